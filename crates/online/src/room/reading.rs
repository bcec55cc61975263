//! How a room takes in the referee's log. The referee is trusted with nothing but the time.

use engine::{BySide, Person, Side};
use serde::{Deserialize, Serialize};

use super::{Friend, Room};
use crate::{
    crypto::{Bytes, Cipher, derive, is_signed},
    json::json,
    play::{CallOff, Journal, Lapse, Message, Refereed, SealedChart, Slots},
    referee::{BookId, Deed, Entry, Hello, Key, Page, Receipt, Tags, Verdict},
};

/// A referee that loses its folder has a new key. Its earlier receipts still hold.
const REFEREE_KEYS: usize = 4;

/// What a [`Deed::Seal`] carries, encrypted.
#[derive(Serialize, Deserialize)]
pub struct Note {
    pub commit: String,
    pub chart: SealedChart,
    pub name: String,
    pub person: Option<Person>,
}

impl Room {
    pub(crate) fn ticket(&self) -> Bytes<16> {
        derive(&self.saved.secret.0, "referee ticket")
    }

    pub(crate) fn book(&self) -> BookId {
        let stranger = self.saved.guest.filter(|_| self.is_with_stranger());
        Hello::book(self.ticket(), self.saved.host, stranger)
    }

    /// The host seals a chart before there is a guest, so the invite alone gives this cipher.
    pub(crate) fn note_cipher(&self, author: Bytes) -> (Cipher, String) {
        let cipher = Cipher::new(derive(&self.saved.secret.0, "note"));
        (cipher, json(&(author, self.saved.round.number)))
    }

    pub(crate) fn refereed(&self) -> Option<&Refereed> {
        self.saved.round.refereed.as_ref()
    }

    pub(crate) fn refereed_mut(&mut self) -> &mut Refereed {
        (self.saved.round.refereed.as_mut()).expect("only a refereed room has a referee")
    }

    pub(crate) fn note_referee_key(&mut self, key: Bytes) {
        let keys = &mut self.saved.referee_keys;
        if !keys.contains(&key) {
            keys.insert(0, key);
            keys.truncate(REFEREE_KEYS);
        }
    }

    /// Keeps the referee's word on a side's time, wherever it has come from. Returns whether it is that.
    pub(crate) fn take_receipt(&mut self, receipt: Receipt) -> bool {
        let Verdict {
            late, had_sealed, ..
        } = receipt.verdict;
        let of = (self.book(), self.saved.guest, self.round());
        // A winner who has shown the fleet in a letter owes nothing more.
        let is_void = late == self.here() && !had_sealed && self.game.winner() == Some(late);
        let Some(Refereed { receipts, .. }) = &mut self.saved.round.refereed else {
            return false;
        };
        let is_true = receipts[late] == Some(receipt)
            || (self.saved.referee_keys.iter()).any(|&key| receipt.is_signed(of, key));
        if is_true && !is_void {
            receipts[late].get_or_insert(receipt);
        }
        is_true
    }

    /// Takes the page that follows what has been read. `signed` is the hash that this tab has just
    /// signed, and the signature, which needs no check.
    pub(crate) fn take_page(
        &mut self,
        page: &Page,
        signed: Option<(Bytes, Bytes<64>)>,
        now: u64,
    ) -> Result<(), Lapse> {
        let read = self.read(page, signed, now);
        if read.is_err() {
            let refereed = self.refereed_mut();
            (refereed.journal, refereed.has_lapsed) = (Journal::default(), true);
        }
        if !page.entries.is_empty() {
            self.play(now);
        }
        read
    }

    fn read(
        &mut self,
        page: &Page,
        signed: Option<(Bytes, Bytes<64>)>,
        now: u64,
    ) -> Result<(), Lapse> {
        if page.before != Some(self.refereed_mut().journal.timeline.digest) {
            return Err(Lapse);
        }
        let authors = BySide::new(Some(self.saved.host), self.saved.guest.or(page.guest));
        if authors[Side::P1] == authors[Side::P2] {
            return Err(Lapse);
        }
        if page.entries.is_empty() {
            return Ok(());
        }
        let (fleet, targets) = (
            self.saved.round.rules.fleet,
            self.slots(self.here().other()),
        );
        for (entry, keys) in &page.entries {
            let author = authors[entry.seat].ok_or(Lapse)?;
            self.check(entry, author, signed)?;
            if entry.seat == self.here() {
                self.take_own_entry(entry, keys, &targets, now)?;
            } else {
                self.take_friends_entry(entry, author)?;
            }
            let Refereed { journal, told, .. } = self.refereed_mut();
            if let Deed::Resign { after } = entry.deed {
                told.resigned_after[entry.seat].get_or_insert(after);
            }
            journal.timeline.add(entry);
            journal.read_chart(told, fleet, &targets)?;
        }
        Ok(())
    }

    fn check(
        &mut self,
        entry: &Entry,
        author: Bytes,
        signed: Option<(Bytes, Bytes<64>)>,
    ) -> Result<(), Lapse> {
        let Entry {
            seat,
            at,
            ref deed,
            signature,
            receipt,
        } = *entry;
        let timeline = self.refereed_mut().journal.timeline.clone();
        let hash = deed.hash(self.book(), self.saved.round.number, timeline.digest);
        let is_own = seat == self.here() && signed == Some((hash, signature));
        let is_sound = timeline.admits(seat, deed)
            && (self.is_with_stranger() || !deed.is_for_strangers())
            && (is_own || is_signed(hash, author, signature))
            && receipt.map(|it| it.verdict) == timeline.verdict(seat, deed, at)
            && receipt.is_none_or(|receipt| self.take_receipt(receipt));
        is_sound.then_some(()).ok_or(Lapse)
    }

    /// It may be another browser's, or of this one before its last writes were lost.
    fn take_own_entry(
        &mut self,
        entry: &Entry,
        keys: &[Key],
        targets: &Slots,
        now: u64,
    ) -> Result<(), Lapse> {
        let (here, secrets, slots) = (self.here(), self.secrets(), entry.deed.slots());
        if keys.len() != slots.len() {
            return Err(Lapse);
        }
        let journal = &mut self.refereed_mut().journal;
        let number = journal.timeline.seats[here].salvos.into();
        if !keys.is_empty() {
            journal
                .unread
                .push(slots.iter().copied().zip(keys.iter().copied()).collect());
        }
        let (said, ships) = (&self.saved.round.said[here], &self.saved.round.ships);
        let (fits, missing) = match &entry.deed {
            Deed::Seal { note, .. } => {
                let (commit, note) = (secrets.commit(ships), self.open_note(self.key(), note));
                let fits = note.is_some_and(|note| note.commit == commit.text());
                (fits, said.commit().is_none().then_some(commit))
            }
            Deed::Fire { slots, .. } => {
                let (cells, known) = (targets.cells(slots), said.salvos().nth(number));
                let own = &mut self.refereed_mut().told.own;
                if own.salvos().count() == number {
                    // If this browser lacks it, the ruling says it in its turn.
                    own.0.push(Message::Fire(cells));
                }
                (known.is_none_or(|known| known == cells), None)
            }
            Deed::Resign { .. } => (
                true,
                (!said.0.contains(&Message::Resign)).then_some(Message::Resign),
            ),
            Deed::CallOff => {
                let call_off = &mut self.refereed_mut().call_off;
                *call_off = (*call_off).max(Some(CallOff::Done));
                (true, None)
            }
            _ => (true, None),
        };
        self.refereed_mut().told.is_outdated |= !fits;
        if let Some(message) = missing.filter(|_| fits) {
            // What this side had said by then comes first.
            self.play(now);
            self.saved.round.said[here].0.push(message);
        }
        Ok(())
    }

    fn take_friends_entry(&mut self, entry: &Entry, author: Bytes) -> Result<(), Lapse> {
        let (here, there) = (self.here(), entry.seat);
        let is_unplaced = !self.saved.round.has_committed(here) && !self.has_been_linked();
        if let Deed::Seal { tags, note } = &entry.deed {
            return self.take_seal(tags, note, author);
        }
        // Only a note shows that a new guest has the invite.
        self.saved.guest.ok_or(Lapse)?;
        let slots = self.slots(here);
        let Refereed { journal, told, .. } = self.refereed_mut();
        let salvos = journal.timeline.seats[there].salvos;
        match entry.deed {
            Deed::Fire {
                slots: ref taken,
                after,
            } => {
                told.add_salvo(salvos.into(), slots.cells(taken), after);
                told.is_stray |= is_unplaced;
            }
            Deed::Resign { .. } => told.add(Message::Resign),
            Deed::CallOff => told.has_called_off = true,
            Deed::Open { after } => {
                told.opened.get_or_insert(BySide::from_fn(|side| {
                    if side == here { after } else { salvos }
                }));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_seal(&mut self, tags: &Tags, note: &str, author: Bytes) -> Result<(), Lapse> {
        let read = |note: Note| {
            let commit =
                Message::of_text(&note.commit).filter(|it| matches!(it, Message::Commit { .. }));
            Some((commit?, note))
        };
        let Some((commit, note)) = self.open_note(author, note).and_then(read) else {
            self.saved.guest.ok_or(Lapse)?;
            self.refereed_mut().told.is_garbled = true;
            return Ok(());
        };
        let there = self.here().other();
        self.saved.guest.get_or_insert(author);
        if self.friend() == Friend::Awaited {
            self.saved.friend = Friend::Joined;
        }
        if !self.saved.round.has_committed(there) {
            self.set_name(there, &note.name);
        }
        self.saved.people[there] = self.saved.people[there].or(note.person);
        let refereed = self.refereed_mut();
        refereed.told.add(commit);
        refereed.journal.chart = Some((tags.clone(), note.chart));
        Ok(())
    }

    fn open_note(&self, author: Bytes, sealed: &str) -> Option<Note> {
        let (cipher, context) = self.note_cipher(author);
        serde_json::from_slice(&cipher.open(sealed, &context)?).ok()
    }

    pub(crate) fn slots(&self, defender: Side) -> Slots {
        Slots::of(self.secrets(), defender)
    }

    pub(crate) fn friends_key(&self) -> Option<Bytes> {
        BySide::new(Some(self.saved.host), self.saved.guest)[self.here().other()]
    }

    /// This seat's public key.
    pub(crate) fn key(&self) -> Bytes {
        let guest = self.saved.guest.filter(|_| self.here() == Side::P2);
        guest.unwrap_or(self.saved.host)
    }
}
