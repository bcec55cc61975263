//! What a phone keeps of a refereed match.

use std::mem::discriminant;

use engine::{BySide, Cell, Cells, Fleet, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{Message, Messages, SealedChart, Slots};
use crate::referee::{Call, ENVELOPE, Key, Receipt, Tags, Timeline};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refereed {
    pub here: Side,
    pub journal: Journal,
    pub told: Told,
    /// By the side whose time ran out.
    pub receipts: BySide<Option<Receipt>>,
    /// Whether the referee has lied or forgotten in this match.
    pub has_lapsed: bool,
    /// The step of the match at which this phone is waiting, and since when by its own clock.
    pub wait: (usize, u64),
    /// The count of shots at which the player has asked for a win on time.
    pub claim: Option<usize>,
    /// What the friend was last called for, and after how many of this side's salvos.
    pub called: Option<(Call, usize)>,
    /// How many shots the player has been shown.
    pub shown: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call_off: Option<CallOff>,
}

/// How far this side has got with ending a strangers' match before its first shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// It lapses if a shot gets into the log first.
    Asked,
    Done,
    /// Done, by a player who had no cause.
    WalkedOut,
}

/// How far this phone has read the referee's log. It starts again if the referee lapses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    pub timeline: Timeline,
    /// The friend's.
    pub chart: Option<(Tags, SealedChart)>,
    /// The keys that this side has taken, each with its slot, until the chart has been read by them.
    pub unread: Vec<Vec<(u8, Key)>>,
    hits: Vec<(u8, Key)>,
    answered: u8,
}

/// What has been signed in the log, and what the friend's chart has answered. It outlives the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    /// The friend's messages as they would come in letters, but not in that order.
    pub said: Messages,
    /// For each salvo, how many of this side's came before it.
    pub after: Vec<u8>,
    /// For a side that has resigned in the log: after how many of the other's salvos.
    pub resigned_after: BySide<Option<u8>>,
    /// Each side's count of salvos when the friend opened this side's envelope.
    pub opened: Option<BySide<u8>>,
    /// Whether their chart or envelope is no such thing.
    pub is_garbled: bool,
    /// Whether they have signed two salvos for one turn, or one before this fleet was placed.
    pub is_stray: bool,
    /// This seat's own salvos. Some may be another browser's, or of writes that were lost.
    pub own: Messages,
    /// Whether the log has moves of this seat that this browser has made differently.
    pub is_outdated: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_called_off: bool,
}

/// The referee has said what can't be true, or has lost what it had said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lapse;

impl Refereed {
    pub fn new(here: Side) -> Self {
        Self {
            here,
            journal: Journal::default(),
            told: Told::default(),
            receipts: BySide::default(),
            has_lapsed: false,
            wait: (0, 0),
            claim: None,
            called: None,
            shown: 0,
            call_off: None,
        }
    }

    /// Whether this side has called the match off for good.
    pub fn has_withdrawn(&self) -> bool {
        self.call_off >= Some(CallOff::Done)
    }
}

impl Journal {
    /// Whether a log could have given it. A saved one may be damaged.
    pub fn is_sound(&self) -> bool {
        let are_cells = |keys: &[(u8, Key)]| keys.iter().all(|&(slot, _)| slot < ENVELOPE);
        are_cells(&self.hits)
            && (self.unread.iter())
                .all(|keys| are_cells(keys) || matches!(keys[..], [(ENVELOPE, _)]))
    }

    /// Reads the friend's chart by the keys that have come. `slots` are that chart's.
    pub fn read_chart(
        &mut self,
        told: &mut Told,
        fleet: Fleet,
        slots: &Slots,
    ) -> Result<(), Lapse> {
        let Some((tags, chart)) = &self.chart else {
            return Ok(());
        };
        for mut keys in std::mem::take(&mut self.unread) {
            if !keys.iter().all(|&(slot, key)| tags.fits(slot, key)) {
                return Err(Lapse);
            }
            if let [(ENVELOPE, key)] = keys[..] {
                match chart.open(key) {
                    Some(reveal) => told.add(reveal),
                    None => told.is_garbled = true,
                }
                continue;
            }
            keys.sort_by_key(|&(slot, _)| slots.cell(slot).index());
            let answer = |(slot, key)| {
                if !chart.is_hit(slot, key) {
                    return Outcome::Miss;
                }
                self.hits.push((slot, key));
                let hits: Vec<(Cell, _)> = self
                    .hits
                    .iter()
                    .map(|&(slot, key)| (slots.cell(slot), key))
                    .collect();
                chart.outcome(fleet, slots.cell(slot), &hits)
            };
            let outcomes = keys.into_iter().map(answer).collect();
            if usize::from(self.answered) == told.said.answers().count() {
                told.said.0.push(Message::Answer(outcomes));
            }
            self.answered = self.answered.saturating_add(1);
        }
        Ok(())
    }
}

impl Told {
    /// For what is said once in a match.
    pub fn add(&mut self, message: Message) {
        let is_alike = |known: &Message| discriminant(known) == discriminant(&message);
        if !self.said.0.iter().any(is_alike) {
            self.said.0.push(message);
        }
    }

    /// Takes the friend's salvo of this number. A log that was lost may bring it twice.
    pub fn add_salvo(&mut self, number: usize, cells: Cells, after: u8) {
        let known = self.said.salvos().nth(number);
        match known {
            Some(known) => self.is_stray |= known != cells,
            None => {
                self.said.0.push(Message::Fire(cells));
                self.after.push(after);
            }
        }
    }
}
