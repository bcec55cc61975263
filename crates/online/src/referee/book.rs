//! What a referee keeps of a room, and how it answers from that.

use std::collections::{BTreeMap, BTreeSet};

use engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::{
    Answer, Ask, BookId, Call, Deed, Entry, Hello, Key, Page, Refusal, Subscription, Timeline,
    keys::SLOTS,
};
use crate::{
    crypto::{Bytes, Random, Signer, derive, is_signed},
    json::json,
};

/// Some networks stall a connection after about 16 kB.
const ENTRIES_IN_PAGE: usize = 24;
/// A seat may have entries in so many of a book's matches.
const OPEN_MATCHES: usize = 2;
const LONGEST_ENDPOINT: usize = 1000;
const ROOM_DIGITS: usize = 32;

/// A room's logs, and where its pushes go.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    guest: Option<Bytes>,
    /// By the number of the match.
    pub(crate) logs: BTreeMap<u16, Vec<Entry>>,
    subscriptions: BySide<Option<Subscription>>,
    /// What each player has been told since they were last at the match.
    told: BySide<Option<Call>>,
}

/// A socket's seat, as its [`Hello`] has proved it.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    pub book: BookId,
    pub seat: Side,
    key: Bytes,
    host: Bytes,
    are_strangers: bool,
}

/// The referee's secrets.
pub struct Referee {
    secret: Random,
    signer: Signer,
    push_key: Bytes<65>,
}

impl Visitor {
    pub fn of(hello: &Hello) -> Result<Self, Refusal> {
        let key = match hello.seat {
            Side::P1 => Some(hello.host),
            Side::P2 => hello.guest.filter(|&guest| guest != hello.host),
        };
        let key = key.filter(|&key| is_signed(hello.hash(), key, hello.signature));
        let stranger = hello.guest.filter(|_| hello.are_strangers);
        Ok(Self {
            book: Hello::book(hello.ticket, hello.host, stranger),
            seat: hello.seat,
            key: key.ok_or(Refusal::Unsigned)?,
            host: hello.host,
            are_strangers: stranger.is_some(),
        })
    }
}

impl Book {
    /// Where to push this, unless the player has had as much since they were last at the match.
    pub fn take_push(&mut self, seat: Side, call: Call) -> Option<Subscription> {
        let is_new = self.told[seat].is_none_or(|told| told < call);
        let subscription = self.subscriptions[seat].clone().filter(|_| is_new)?;
        self.told[seat] = Some(call);
        Some(subscription)
    }

    /// For an address that its push service no longer knows.
    pub fn unsubscribe(&mut self, seat: Side, endpoint: &str) {
        self.subscriptions[seat].take_if(|known| known.endpoint == endpoint);
    }

    /// All but its logs. A server keeps those apart, since they only grow, or go whole.
    pub fn cover(&self) -> Self {
        Self {
            logs: BTreeMap::new(),
            subscriptions: self.subscriptions.clone(),
            ..*self
        }
    }

    /// Each with the number of its match.
    pub fn logs(&self) -> impl Iterator<Item = (u16, &[Entry])> {
        self.logs.iter().map(|(&round, log)| (round, &log[..]))
    }

    pub fn with_logs(self, logs: BTreeMap<u16, Vec<Entry>>) -> Self {
        Self { logs, ..self }
    }

    fn log(&self, round: u16) -> &[Entry] {
        self.logs.get(&round).map_or(&[], Vec::as_slice)
    }

    fn matches_of(&self, seat: Side) -> impl DoubleEndedIterator<Item = u16> {
        let has_entries = move |log: &[Entry]| log.iter().any(|entry| entry.seat == seat);
        (self.logs.iter()).filter_map(move |(&round, log)| has_entries(log).then_some(round))
    }

    /// A log goes once both seats have gone on, so neither can erase what it did there.
    fn add(&mut self, round: u16, entry: Entry) -> Result<(), Refusal> {
        let seat = entry.seat;
        let own = BTreeSet::from_iter(self.matches_of(seat).chain([round]));
        let oldest = (own.last().copied()).min(self.matches_of(seat.other()).next_back());
        let stays = |round: &u16| Some(*round) >= oldest;
        if !stays(&round) || own.into_iter().filter(stays).count() > OPEN_MATCHES {
            return Err(Refusal::Full);
        }
        self.logs.retain(|round, _| stays(round));
        self.logs.entry(round).or_default().push(entry);
        Ok(())
    }
}

impl Referee {
    /// `push_key` is the public half of the server's VAPID key.
    pub fn new(secret: Random, push_key: [u8; 65]) -> Self {
        Self {
            secret,
            signer: Signer::of(derive(&secret, "referee")),
            push_key: Bytes(push_key),
        }
    }

    /// If the book changes, it must be on the disk before the answer is sent.
    pub fn answer(&self, book: &mut Book, visitor: Visitor, ask: &Ask, now: u64) -> Answer {
        let seat = visitor.seat;
        if seat == Side::P2 && book.guest.is_some_and(|guest| guest != visitor.key) {
            return Answer::Refused(Refusal::Taken);
        }
        match *ask {
            Ask::Hello(ref hello) => {
                if seat == Side::P1 {
                    book.guest = book.guest.or(hello.guest);
                }
                Answer::Welcome {
                    key: self.signer.public_key(),
                    push_key: self.push_key,
                }
            }
            Ask::Read {
                round,
                from,
                is_here,
            } => {
                book.told[seat].take_if(|_| is_here);
                self.page(book, visitor, round, from, now)
            }
            Ask::Keys { round } => Answer::Keys(self.own_keys(visitor, round)),
            Ask::Append {
                round,
                number,
                ref deed,
                signature,
            } => {
                let is_next = book.log(round).len() == usize::from(number);
                match is_next.then(|| self.append(book, visitor, round, deed, signature, now)) {
                    Some(Err(refusal)) => Answer::Refused(refusal),
                    _ => self.page(book, visitor, round, number, now),
                }
            }
            Ask::Subscribe(Some(ref it))
                if it.endpoint.len() > LONGEST_ENDPOINT || it.room.len() > ROOM_DIGITS =>
            {
                Answer::Refused(Refusal::Invalid)
            }
            Ask::Subscribe(ref subscription) => {
                if subscription.is_some() {
                    seat_guest(book, visitor);
                }
                book.subscriptions[seat].clone_from(subscription);
                Answer::Done
            }
            Ask::Call(_) => Answer::Done,
        }
    }

    fn append(
        &self,
        book: &mut Book,
        visitor: Visitor,
        round: u16,
        deed: &Deed,
        signature: Bytes<64>,
        now: u64,
    ) -> Result<(), Refusal> {
        let (log, seat) = (book.log(round), visitor.seat);
        let timeline = Timeline::of(log);
        let fits = match deed {
            Deed::Seal { tags, .. } => (0..)
                .zip(self.own_keys(visitor, round))
                .all(|(slot, key)| tags.fits(slot, key)),
            _ if deed.is_for_strangers() => visitor.are_strangers,
            _ => seat == Side::P2 || book.guest.is_some(),
        };
        if !fits || !timeline.admits(seat, deed) {
            return Err(Refusal::Invalid);
        }
        if !is_signed(
            deed.hash(visitor.book, round, timeline.digest),
            visitor.key,
            signature,
        ) {
            return Err(Refusal::Unsigned);
        }
        // The clock is set back a little at each start.
        let at = log.last().map_or(now, |last| last.at.max(now));
        let guest = BySide::new(book.guest, Some(visitor.key))[seat];
        let verdict = timeline.verdict(seat, deed, at);
        let entry = Entry {
            seat,
            at,
            deed: deed.clone(),
            signature,
            receipt: verdict
                .map(|verdict| verdict.signed((visitor.book, guest, round), &self.signer)),
        };
        book.add(round, entry)?;
        book.told[seat] = None;
        seat_guest(book, visitor);
        Ok(())
    }

    fn page(&self, book: &Book, visitor: Visitor, round: u16, from: u16, now: u64) -> Answer {
        let parts = book.log(round).split_at_checked(from.into());
        let rest = parts.map_or(&[][..], |(_, rest)| rest);
        let other = BySide::new(book.guest, Some(visitor.host))[visitor.seat];
        let with_keys = |entry: &Entry| {
            let owner = other.filter(|_| entry.seat == visitor.seat);
            let key = |&slot| Some(self.key(visitor.book, round, owner?, slot));
            (
                entry.clone(),
                entry.deed.slots().iter().filter_map(key).collect(),
            )
        };
        Answer::Page(Page {
            round,
            from,
            before: parts.map(|(before, _)| Timeline::of(before).digest),
            entries: rest.iter().take(ENTRIES_IN_PAGE).map(with_keys).collect(),
            has_more: rest.len() > ENTRIES_IN_PAGE,
            guest: book.guest,
            now,
        })
    }

    fn own_keys(&self, visitor: Visitor, round: u16) -> Vec<Key> {
        let key = |slot| self.key(visitor.book, round, visitor.key, slot);
        (0..SLOTS as u8).map(key).collect()
    }

    fn key(&self, book: BookId, round: u16, owner: Bytes, slot: u8) -> Key {
        derive(&self.secret, &json(&("key", book, round, owner, slot)))
    }
}

/// The first guest to leave something in the book has the seat, unless the host has named one.
fn seat_guest(book: &mut Book, visitor: Visitor) {
    if visitor.seat == Side::P2 {
        book.guest = Some(visitor.key);
    }
}
