//! Whose an event is, and what it changes in the room. A relay is trusted with nothing.

use engine::Side;

use super::event::Event;
use crate::{
    crypto::{Bytes, Cipher, Random, Signer, derive},
    room::{Friend, Letter, Room, Seat, Taken},
};

/// In place of a guest's pass: the author has left.
const NOBODY: &str = "nobody";
/// A player who is here says so more than twice as often.
const SILENCE_MS: u64 = 60_000;

/// Whether the friend has the match on their screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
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
    /// The friend's latest letter, its date, and when it came.
    friends: Option<(Letter, u64, u64)>,
    /// This seat's latest.
    own: Option<(Letter, u64)>,
    is_behind: bool,
}

/// Names a guest, and shows that its maker has the invite.
fn pass(room: &Room, guest: Bytes) -> String {
    derive::<12>(&room.saved.secret.0, &["pass ", &guest.hex()].concat()).text()
}

/// What this seat's events tell everyone who has the invite.
pub fn guest_tag(room: &Room) -> Option<String> {
    match room.seat() {
        Seat::Left => Some(NOBODY.to_owned()),
        _ => Some(pass(room, room.saved.guest?)),
    }
}

fn friends_key(room: &Room) -> Option<Bytes> {
    match room.here() {
        Side::P1 => room.saved.guest,
        Side::P2 => Some(room.saved.host),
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
        }
    }

    /// Returns the event if it is this seat's own. `is_live` says that it was not a stored one.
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
            let letter = self.open(room, friends_key(room)?, event)?;
            if (self.own.as_ref()).is_none_or(|(_, date)| *date <= created_at) {
                self.own = Some((letter.clone(), created_at));
            }
            room.take_own(&letter, now);
            let guest = guest.to_owned();
            return Some(Posted {
                created_at,
                guest,
                letter,
            });
        }
        let is_claim = guest == pass(room, author);
        if friends_key(room).map_or(is_claim, |friend| friend == author)
            && let Some(letter) = self.open(room, author, event)
        {
            room.saved.guest.get_or_insert(author);
            room.saved.friend = match room.friend() {
                _ if guest == NOBODY => Friend::Left,
                Friend::Awaited => Friend::Joined,
                known => known,
            };
            room.take_friends(&letter, now);
            if (self.friends.as_ref()).is_none_or(|(_, date, _)| *date < created_at) {
                // A stored event is as old as it says. The friend's clock may be wrong.
                let dated = created_at.saturating_mul(1000).min(now);
                self.friends = Some((letter, created_at, if is_live { now } else { dated }));
            }
        } else if room.here() == Side::P2 && room.friend() == Friend::Awaited {
            // Another's claim turns a visitor away, but only the host turns away a guest.
            let is_verdict = author == room.saved.host && event.tag("d") == Some(&room.id());
            if (is_verdict || is_claim && room.seat() == Seat::Offered)
                && event.is_signed_by(author)
            {
                room.saved.friend = match guest {
                    NOBODY => Friend::Left,
                    _ => Friend::ChoseAnother,
                };
            }
        }
        None
    }

    /// Takes the two latest letters again: each may hold what the other needed, and so may the
    /// room, once another tab has saved it.
    pub fn settle(&mut self, room: &mut Room, now: u64) {
        let mut is_ahead = [false; 2];
        for _ in 0..2 {
            if let Some((letter, _)) = &self.own {
                is_ahead[0] = room.take_own(letter, now) == Taken::Ahead;
            }
            if let Some((letter, ..)) = &self.friends {
                is_ahead[1] = room.take_friends(letter, now) == Taken::Ahead;
            }
        }
        // Without a link there is no other browser, whatever the friend says.
        self.is_behind = is_ahead[0] || is_ahead[1] && room.saved.linked;
    }

    /// Whether another browser has played this seat further than this one can follow.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn friends_letter(&self) -> Option<&Letter> {
        self.friends.as_ref().map(|(letter, ..)| letter)
    }

    pub fn presence(&self, now: u64) -> Presence {
        let Some((letter, _, came)) = &self.friends else {
            return Presence::Away(None);
        };
        match letter.away {
            None if now < came + SILENCE_MS => Presence::Here,
            None => Presence::Away(Some(*came)),
            Some(since) => Presence::Away(Some(since.saturating_mul(1000).min(*came))),
        }
    }

    /// A host who has no guest yet has nobody to encrypt for, and sends only the tags.
    pub fn event(&mut self, room: &Room, posted: &Posted, random: Random) -> Event {
        let author = self.signer.public_key();
        let mut event = Event::draft(author, posted.created_at, &room.id(), &posted.guest);
        if let Some(cipher) = friends_key(room).and_then(|friend| self.cipher(room, friend)) {
            event.content = cipher.seal(&posted.letter.json(), &event.context(), random);
        }
        event.sign(&self.signer);
        event
    }

    fn open(&mut self, room: &Room, friend: Bytes, event: &Event) -> Option<Letter> {
        let json = (self.cipher(room, friend)?).open(&event.content, &event.context())?;
        Letter::parse(&json)
    }

    fn cipher(&mut self, room: &Room, friend: Bytes) -> Option<&Cipher> {
        if (self.cipher.as_ref()).is_none_or(|(known, _)| *known != friend) {
            self.cipher = Some((friend, self.signer.cipher_with(friend, room.saved.secret)?));
        }
        self.cipher.as_ref().map(|(_, cipher)| cipher)
    }
}
