//! What the three words mean, when a person says them of a fleet that the game can't see.

use super::{Action, Chart, Game, Mark, Outcome, Shot, Side};
use crate::{
    board::{Cell, Cells},
    named,
};

named! {
    /// An answer as it is said aloud, which names no ship.
    pub enum Word {
        Miss = "miss",
        Hit = "hit",
        Sunk = "sunk",
    }
}

impl From<Outcome> for Word {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Miss,
            Outcome::Hit => Self::Hit,
            Outcome::Sunk(_) => Self::Sunk,
        }
    }
}

/// One way to take a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub outcome: Outcome,
    pub action: Action,
    /// What the computer would then know. No fleet need give it.
    pub chart: Chart,
}

impl Game {
    /// The answers that stand to the computer's shots, in order.
    pub fn answers(&self) -> Vec<Shot> {
        let Some((battle, log)) = self.battle().zip(self.log()) else {
            return Vec::new();
        };
        let side = Side::P2;
        let said = (log.unanswered().iter().zip(battle.said())).map(|(cell, &outcome)| Shot {
            side,
            cell,
            outcome,
        });
        let earlier = log.corrected().into_iter();
        earlier
            .filter(|shot| shot.side == side)
            .chain(said)
            .collect()
    }

    /// The ways to take a word about the cell that is being called, or about an earlier one. A
    /// sinking may have none, or several.
    pub fn readings(&self, cell: Cell, word: Word) -> Vec<Reading> {
        let Some((battle, log)) = self.battle().zip(self.log()) else {
            return Vec::new();
        };
        let side = Side::P2;
        let place = log.unanswered().iter().position(|it| it == cell);
        let before = place.map(|place| battle.chart_while_answering(place));
        let wrecks = log.chart(side).cells(Mark::Sunk);
        let outcomes = match word {
            Word::Miss => vec![Outcome::Miss],
            // At the end of a ship that was said to be sunk, a hit makes that ship longer.
            Word::Hit
                if before.is_none()
                    && log.chart(side).spacing().claim(wrecks).contains(cell)
                    && !wrecks.contains(cell) =>
            {
                let longer = log
                    .sinkable_instead(side, cell)
                    .into_iter()
                    .map(Outcome::Sunk);
                longer.chain([Outcome::Hit]).collect()
            }
            Word::Hit => vec![Outcome::Hit],
            Word::Sunk => {
                let ships = before.as_ref().map(|chart| chart.sinkable(cell));
                let ships = ships.unwrap_or_else(|| log.sinkable_instead(side, cell));
                ships.into_iter().map(Outcome::Sunk).collect()
            }
        };
        let reading = |outcome| {
            let noted = before.clone().map(|mut chart| {
                chart.note(cell, outcome);
                chart
            });
            Some(Reading {
                outcome,
                action: if place == Some(battle.said().len()) {
                    Action::Answer(outcome)
                } else {
                    Action::Correct { cell, outcome }
                },
                chart: noted.or_else(|| {
                    log.chart_with(Shot {
                        side,
                        cell,
                        outcome,
                    })
                })?,
            })
        };
        outcomes.into_iter().filter_map(reading).collect()
    }
}

impl Chart {
    /// The marks that keep a shot at this cell from having sunk anything: the hits that it is
    /// joined to, the misses at their ends, and the sunk ships of the length that they would make.
    pub fn against_sinking(&self, cell: Cell) -> Cells {
        let run = self.run_through(cell);
        let ends = [run.left_and_right(), run.above_and_below()].into_iter();
        let ends: Cells = ends
            .filter(|ends| run.len() == 1 || ends.meets(run))
            .collect();
        let wrecks = self.sunk().iter().map(|ship| ship.cells());
        let alike: Cells = wrecks.filter(|wreck| wreck.len() == run.len()).collect();
        (run | alike | ends & self.cells(Mark::Miss)) - cell.into()
    }
}
