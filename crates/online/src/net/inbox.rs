//! Whose an event is, and what it changes in the room. A relay is trusted with nothing.

use engine::Side;

use super::{connection::SLOW_HEARTBEAT_MS, event::Event};
use crate::{
    crypto::{Bytes, Cipher, Random, Signer, derive},
    json::json,
    room::{Friend, Letter, Room, Saved, Seating, Taken},
};

/// In place of a guest's pass: the author has left.
const NOBODY: &str = "nobody";
/// A player who is here says so more than twice as often.
const SILENCE_MS: u64 = 60_000;
/// So many of the latest events made here are known again without their signatures.
const SIGNED_KEPT: usize = 4;
const MOST_APPLICANTS: usize = 8;

/// Whether the friend has the match on their screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// They were a moment ago, but their phone owes a reply and has not sent it.
    Silent,
    /// Since so many milliseconds after 1970, if that is known.
    Away(Option<u64>),
}

/// An event of this seat's.
#[derive(Clone, PartialEq)]
pub struct Posted {
    pub created_at: u64,
    pub guest: String,
    pub letter: Letter,
}

pub struct Inbox {
    signer: Signer,
    /// With the key of the friend that it is for.
    cipher: Option<(Bytes, Cipher)>,
    friends: Option<Latest>,
    own: Option<Latest>,
    is_behind: bool,
    /// Whether the friend's latest letter is the one with which they left, or a later one.
    has_heard_farewell: bool,
    signed: Vec<Bytes>,
    /// What a visitor has seen: the pass of the guest whom the host has seated, and those of all
    /// who have left.
    seated: Option<String>,
    leavers: Vec<String>,
    /// The latest event of each who asks a refereed room's host for the seat, and whether it was live.
    applicants: Vec<(Bytes, Event, bool)>,
}

/// How a room takes a letter: as the friend's, or as its own.
type Take = fn(&mut Room, &Letter, u64) -> Taken;

/// A seat's latest letter.
struct Latest {
    letter: Letter,
    created_at: u64,
    /// When it came, by this phone's clock.
    came: u64,
    /// The room as the letter left it, and what came of that.
    applied: Option<(Saved, Taken)>,
}

impl Latest {
    fn new(letter: Letter, created_at: u64, came: u64) -> Self {
        Self {
            letter,
            created_at,
            came,
            applied: None,
        }
    }

    /// Gives the room the letter, unless it is just as the letter left it.
    fn apply(&mut self, room: &mut Room, take: Take, now: u64) -> Taken {
        match &self.applied {
            Some((saved, taken)) if *saved == room.saved => *taken,
            _ => {
                let taken = take(room, &self.letter, now);
                self.applied = Some((room.saved.clone(), taken));
                taken
            }
        }
    }
}

/// Names a guest, and shows that its maker has the invite.
fn pass(room: &Room, guest: Bytes) -> String {
    derive::<12>(&room.saved.secret.0, &format!("pass {}", guest.hex())).text()
}

/// What this seat's events tell everyone who has the invite.
pub fn guest_tag(room: &Room) -> Option<String> {
    match room.seating() {
        Seating::Left => Some(NOBODY.to_owned()),
        _ => Some(pass(room, room.saved.guest?)),
    }
}

impl Inbox {
    pub fn new(room: &Room) -> Self {
        Self {
            signer: Signer::of(room.saved.key),
            cipher: None,
            friends: None,
            own: None,
            is_behind: false,
            has_heard_farewell: false,
            signed: Vec::new(),
            seated: None,
            leavers: Vec::new(),
            applicants: Vec::new(),
        }
    }

    pub fn signer(&self) -> &Signer {
        &self.signer
    }

    /// Returns the event if it is this seat's own. `is_live` says that it was not a stored one.
    /// A seat's latest letter is kept for [`Self::settle`], which must follow.
    pub fn take(
        &mut self,
        room: &mut Room,
        event: &Event,
        is_live: bool,
        now: u64,
    ) -> Option<Posted> {
        let (author, guest) = (Bytes::from_hex(&event.pubkey)?, event.tag("guest")?);
        let created_at = event.created_at;
        if author == self.signer.public_key() {
            // The friend has the same cipher, and a relay may check no signature.
            if !self.signed.contains(&event.hash()) && !event.is_signed_by(author) {
                return None;
            }
            let letter = self.open(room, room.friends_key()?, event)?;
            match &self.own {
                Some(latest) if latest.letter == letter && latest.created_at >= created_at => {}
                // An older letter may fill a gap before the latest.
                Some(latest) if latest.created_at > created_at => _ = room.take_own(&letter, now),
                _ => self.own = Some(Latest::new(letter.clone(), created_at, now)),
            }
            let guest = guest.to_owned();
            return Some(Posted {
                created_at,
                guest,
                letter,
            });
        }
        let is_claim = guest == pass(room, author);
        if room
            .friends_key()
            .map_or(is_claim, |friend| friend == author)
            && let Some(letter) = self.open(room, author, event)
        {
            if room.awaits_guest() && room.clock().is_some() {
                self.note_applicant(author, event, is_live);
                return None;
            }
            room.saved.guest.get_or_insert(author);
            room.saved.friend = match room.friend() {
                _ if guest == NOBODY => Friend::Left,
                Friend::Awaited => Friend::Joined,
                known => known,
            };
            match &self.friends {
                Some(latest) if latest.created_at >= created_at => {
                    if latest.letter != letter {
                        room.take_friends(&letter, now);
                    }
                }
                _ => {
                    // A stored event is as old as it says. The friend's clock may be wrong.
                    let dated = created_at.saturating_mul(1000).min(now);
                    let came = if is_live { now } else { dated };
                    self.friends = Some(Latest::new(letter, created_at, came));
                    self.has_heard_farewell = guest == NOBODY;
                }
            }
        } else if room.here() == Side::P2 && event.tag("d") == Some(&room.id()) {
            self.take_as_outsider(room, event, author, guest);
        }
        None
    }

    fn note_applicant(&mut self, author: Bytes, event: &Event, is_live: bool) {
        let applicant = (author, event.clone(), is_live);
        match self.applicants.iter_mut().find(|known| known.0 == author) {
            Some(known) if known.1.created_at < event.created_at => *known = applicant,
            Some(_) => {}
            None => self.applicants.push(applicant),
        }
        self.applicants.truncate(MOST_APPLICANTS);
    }

    /// The guest, or else the first who has asked to be.
    pub fn guest(&self, room: &Room) -> Option<Bytes> {
        (room.saved.guest).or(self.applicants.first().map(|first| first.0))
    }

    /// Seats the first applicant who is admitted, unless the referee's log has seated one.
    pub fn seat(&mut self, room: &mut Room, admits: impl Fn(Bytes) -> bool, now: u64) {
        let mut authors = self.applicants.iter().map(|applicant| applicant.0);
        room.saved.guest = room
            .saved
            .guest
            .or_else(|| authors.find(|&author| admits(author)));
        if !room.awaits_guest() {
            for (_, event, is_live) in std::mem::take(&mut self.applicants) {
                self.take(room, &event, is_live, now);
            }
        }
    }

    /// Learns from the tags alone why the guest's seat is not to be had. Another's claim turns a
    /// visitor away, but only the host turns away a guest.
    fn take_as_outsider(&mut self, room: &mut Room, event: &Event, author: Bytes, guest: &str) {
        let (is_host, is_visitor) = (
            author == room.saved.host,
            room.seating() == Seating::Offered,
        );
        let is_undecided =
            room.friend() == Friend::Awaited || is_visitor && room.friend() == Friend::ChoseAnother;
        let is_of_guest = is_visitor && [NOBODY, &pass(room, author)].contains(&guest);
        if !is_undecided || !(is_host || is_of_guest) || !event.is_signed_by(author) {
            return;
        }
        match (is_host, guest) {
            (true, NOBODY) => room.saved.friend = Friend::Left,
            (false, NOBODY) => self.leavers.push(pass(room, author)),
            _ => room.saved.friend = Friend::ChoseAnother,
        }
        if is_host {
            self.seated = Some(guest.to_owned());
        }
        if self
            .seated
            .as_ref()
            .is_some_and(|seated| self.leavers.contains(seated))
        {
            room.saved.friend = Friend::Left;
        }
    }

    /// Brings the room up to date with the two latest letters. A letter is taken again only if the
    /// room has changed since: by the other letter, which may hold what it needed, or by another tab.
    pub fn settle(&mut self, room: &mut Room, now: u64) {
        let is_ahead = |latest: &mut Option<Latest>, room: &mut Room, take: Take| {
            (latest.as_mut()).is_some_and(|latest| latest.apply(room, take, now) == Taken::Ahead)
        };
        for _ in 0..2 {
            let is_own_ahead = is_ahead(&mut self.own, room, Room::take_own);
            let is_friends_ahead = is_ahead(&mut self.friends, room, Room::take_friends);
            // Without a link there is no other browser, whatever the friend says.
            self.is_behind = is_own_ahead || is_friends_ahead && room.saved.linked;
        }
        // Only without a referee does it matter which letter was the last.
        let has_left =
            self.has_heard_farewell || room.clock().is_some() && room.friend() == Friend::Left;
        if let Some(last) = self.friends.as_ref().filter(|_| has_left) {
            room.take_farewell(&last.letter, now);
        }
    }

    /// Whether another browser has played this seat further than this one can follow.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn friends_letter(&self) -> Option<&Letter> {
        self.friends.as_ref().map(|latest| &latest.letter)
    }

    pub fn presence(&self, now: u64) -> Presence {
        let Some(Latest { letter, came, .. }) = &self.friends else {
            return Presence::Away(None);
        };
        match letter.away {
            None if Some(now) < self.presence_lapses_at() => Presence::Here,
            None => Presence::Away(Some(*came)),
            Some(since) => Presence::Away(Some(since.saturating_mul(1000).min(*came))),
        }
    }

    /// When a friend who is here, and says nothing more, is taken to be away.
    pub fn presence_lapses_at(&self) -> Option<u64> {
        let latest = self.friends.as_ref()?;
        let slack = if latest.letter.is_slowed {
            SLOW_HEARTBEAT_MS
        } else {
            0
        };
        (latest.letter.away.is_none()).then_some(latest.came + SILENCE_MS + slack)
    }

    /// A host who has no guest yet has nobody to encrypt for, and sends only the tags.
    pub fn event(&mut self, room: &Room, posted: &Posted, random: Random) -> Event {
        let author = self.signer.public_key();
        let mut event = Event::draft(author, posted.created_at, &room.id(), &posted.guest);
        if let Some(cipher) = room
            .friends_key()
            .and_then(|friend| self.cipher(room, friend))
        {
            // A relay that is also the referee knows which letter carries which shot.
            let slack = room.clock().map_or(0, |_| posted.letter.said.slack());
            let text = json(&posted.letter) + &" ".repeat(slack);
            event.content = cipher.seal(&text, &event.context(), random);
        }
        event.sign(&self.signer);
        self.signed.insert(0, event.hash());
        self.signed.truncate(SIGNED_KEPT);
        event
    }

    fn open(&mut self, room: &Room, friend: Bytes, event: &Event) -> Option<Letter> {
        let json = (self.cipher(room, friend)?).open(&event.content, &event.context())?;
        serde_json::from_slice(&json).ok()
    }

    fn cipher(&mut self, room: &Room, friend: Bytes) -> Option<&Cipher> {
        if (self.cipher.as_ref()).is_none_or(|(known, _)| *known != friend) {
            self.cipher = Some((friend, self.signer.cipher_with(friend, room.saved.secret)?));
        }
        self.cipher.as_ref().map(|(_, cipher)| cipher)
    }
}
