//! What a seat's one event holds. Each takes the place of the last, so a lost one costs nothing.

use engine::{Person, Side};
use serde::{Deserialize, Serialize};

use super::{Room, Seating};
use crate::{
    crypto::Bytes,
    play::{Message, Messages},
    referee::Receipt,
};

/// So many acknowledged messages are sent again. A browser that is killed may lose its last
/// writes, and gets them back from here.
const REPEATED: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub round: u16,
    /// The number of the first of `said`.
    pub from: u8,
    pub said: Messages,
    /// How many of the other side's messages the writer has, and their digest.
    pub heard: (u8, Bytes<8>),
    pub name: String,
    pub phrase: (u32, u8),
    pub moves: u32,
    /// `None` while the match is on the writer's screen; or else when it last was, in seconds.
    pub away: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    /// Whether the writer's relay has asked for fewer events, so that heartbeats are rare.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slowed: bool,
    /// The referee's word that a side's time has run out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub receipts: Vec<Receipt>,
}

/// What came of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Yes,
    /// It speaks of messages from this seat that this browser has not got.
    Ahead,
}

impl Letter {
    /// The number of its match, and of the writer's messages in it.
    pub fn end(&self) -> (u16, usize) {
        (self.round, usize::from(self.from) + self.said.0.len())
    }

    /// Whether the friend would learn nothing of the match from that one after this one.
    pub fn covers(&self, wanted: &Self) -> bool {
        (self.end(), &self.name, self.person) == (wanted.end(), &wanted.name, wanted.person)
            && (self.phrase, self.moves) == (wanted.phrase, wanted.moves)
            && self.receipts == wanted.receipts
            && self.from <= wanted.from
            // A count that is too high keeps the friend from sending what this browser lacks.
            && self.heard.0 <= wanted.heard.0
    }
}

impl Room {
    /// `last` is the friend's latest letter.
    pub(crate) fn letter(&self, last: Option<&Letter>, away: Option<u64>) -> Letter {
        let (round, here) = (&self.saved.round, self.here());
        let (ours, theirs) = (&round.said[here], &round.said[here.other()]);
        // The browser that opens a seat's link catches up from this letter, so it has them all.
        let acknowledged = last
            .filter(|last| last.round == round.number && !self.saved.linked)
            .map_or(0, |last| usize::from(last.heard.0));
        let from = acknowledged.min(ours.0.len()).saturating_sub(REPEATED);
        Letter {
            round: round.number,
            from: from as u8,
            said: Messages(ours.0[from..].to_vec()),
            heard: (theirs.0.len() as u8, theirs.digest()),
            name: round.names[here].clone(),
            phrase: self.saved.phrases[here],
            moves: self.saved.moves,
            away,
            person: self.saved.people[here],
            is_slowed: false,
            receipts: self.receipts(),
        }
    }

    fn receipts(&self) -> Vec<Receipt> {
        let receipts = self
            .refereed()
            .into_iter()
            .flat_map(|it| it.receipts.iter());
        receipts.flatten().copied().collect()
    }

    pub(crate) fn take_friends(&mut self, letter: &Letter, now: u64) -> Taken {
        let (here, there) = (self.here(), self.here().other());
        // One who has left before the battle is not drawn into it.
        if self.seating() == Seating::Left && self.game.log().is_none() {
            return Taken::Yes;
        }
        if letter.round > self.saved.round.number && self.has_asked_again(here) {
            self.add_again(there, now);
        }
        let (round, (count, digest)) = (&self.saved.round, letter.heard);
        if letter.round < round.number {
            return Taken::Yes;
        }
        // Answers to other shots than ours would pass for lies.
        if letter.round > round.number || !round.said[here].start_with(count.into(), digest) {
            return Taken::Ahead;
        }
        self.take(there, letter, now);
        Taken::Yes
    }

    /// Takes what this seat has said from another tab or browser, or before its last writes were
    /// lost.
    pub(crate) fn take_own(&mut self, letter: &Letter, now: u64) -> Taken {
        if letter.moves > self.saved.moves {
            self.saved.moves = letter.moves;
            if self.seating() != Seating::Arriving {
                self.saved.seat = Seating::Moved;
            }
        }
        if letter.round > self.saved.round.number {
            for side in Side::BOTH {
                self.add_again(side, now);
            }
        }
        let is_past = letter.round < self.saved.round.number || letter.moves < self.saved.moves;
        let fits = letter.round == self.saved.round.number && self.take(self.here(), letter, now);
        if fits || is_past {
            Taken::Yes
        } else {
            Taken::Ahead
        }
    }

    fn has_asked_again(&self, side: Side) -> bool {
        self.progress.wants_again().is_some_and(|wants| wants[side])
    }

    /// A letter of the next match implies it: nobody begins that before both have asked.
    pub(super) fn add_again(&mut self, side: Side, now: u64) {
        let said = &mut self.saved.round.said[side].0;
        // In a match without a referee it counts only right after the fleet.
        let has_place =
            self.saved.clock.is_some() || matches!(said.last(), Some(Message::Reveal { .. }));
        if has_place
            && self
                .progress
                .wants_again()
                .is_some_and(|wants| !wants[side])
        {
            said.push(Message::Again);
            self.play(now);
        }
    }

    fn take(&mut self, side: Side, letter: &Letter, now: u64) -> bool {
        self.take_phrase(side, letter.phrase, now);
        if let (None, Some(person)) = (self.saved.people[side], letter.person) {
            self.saved.people[side] = Some(person);
            self.game = (self.game.clone()).with_friend(self.saved.people[self.here().other()]);
        }
        let (receipts, had_committed) = (self.receipts(), self.saved.round.has_committed(side));
        for &receipt in letter.receipts.iter().take(Side::BOTH.len()) {
            self.take_receipt(receipt);
        }
        let is_arriving = side == self.here() && self.seating() == Seating::Arriving;
        let said = &mut self.saved.round.said[side];
        if is_arriving
            && self.saved.clock.is_some()
            && letter.from == 0
            && !said.clone().extend(0, &letter.said)
        {
            // What the log has given may be in another order, if a resignation crossed a shot.
            said.0.clear();
        }
        let known = said.0.len();
        let fits = said.extend(letter.from.into(), &letter.said);
        let has_news = said.0.len() > known;
        // The name that comes with the fleet is the one in the history.
        if !had_committed && (has_news || side != self.here()) {
            self.set_name(side, &letter.name);
        }
        if has_news || receipts != self.receipts() {
            self.play(now);
        }
        fits
    }
}
