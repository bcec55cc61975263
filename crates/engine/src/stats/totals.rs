//! Wins and losses. Each is kept under its game's id, so no game can count twice or be missed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::earlier::{Earlier, add, greater};
use crate::play::{Game, Level, Person, Seat};

/// Whom wins and losses are counted against.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// `P2`, when two people share the device.
    Friend,
    Computer(Level),
    /// Someone at another device who is known only by name, from an earlier release.
    Named(String),
    Remote(Person),
}

/// What a game has added to the totals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Counted {
    Nothing,
    Against {
        opponent: Opponent,
        is_won: bool,
        /// Until the opponent's fleet is checked, a later copy of the game takes its place.
        is_final: bool,
    },
}

impl Counted {
    fn of(game: &Game) -> Self {
        let here = game.seats().here();
        let named = || Opponent::Named(game.names()[here.other()].clone());
        Self::Against {
            opponent: match game.seats().opponent() {
                Seat::Person => Opponent::Friend,
                Seat::Remote => game.friend().map_or_else(named, Opponent::Remote),
                _ if let Some(level) = game.seats().level() => Opponent::Computer(level),
                Seat::Computer(_) | Seat::Target(_) => return Self::Nothing,
            },
            is_won: game.winner() == Some(here),
            is_final: game.is_finished(),
        }
    }

    fn is_final(&self) -> bool {
        !matches!(
            self,
            Self::Against {
                is_final: false,
                ..
            }
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub games: BTreeMap<u64, Counted>,
    /// The name that each person last gave, and in which game.
    pub names: BTreeMap<Person, (u64, String)>,
    pub earlier: Vec<Earlier>,
}

impl Totals {
    pub fn count(&mut self, game: &Game) {
        if !self.games.get(&game.id()).is_some_and(Counted::is_final) {
            self.games.insert(game.id(), Counted::of(game));
        }
        let name = &game.names()[game.seats().here().other()];
        if let Some(friend) = game.friend().filter(|_| !name.is_empty()) {
            self.note_name(friend, (game.id(), name.clone()));
        }
    }

    pub fn note_name(&mut self, person: Person, given: (u64, String)) {
        if self.names.get(&person) < Some(&given) {
            self.names.insert(person, given);
        }
    }

    pub fn knows(&self, game: u64) -> bool {
        self.games.contains_key(&game) || self.earlier_with(game).is_some()
    }

    fn earlier_with(&self, game: u64) -> Option<usize> {
        (self.earlier.iter()).position(|earlier| earlier.games.contains(&game))
    }

    /// A checked result stands over an unchecked one, and its annulment over both.
    pub fn note_result(&mut self, game: u64, counted: Counted) {
        let weight = |it: &Counted| (*it == Counted::Nothing, it.is_final(), it.clone());
        if (self.games.get(&game)).is_none_or(|known| weight(known) < weight(&counted)) {
            self.games.insert(game, counted);
        }
    }

    pub fn note_earlier(&mut self, theirs: Earlier) {
        let mut joined = theirs.clone();
        for ours in self.earlier.extract_if(.., |ours| ours.overlaps(&theirs)) {
            joined.merge(&ours);
        }
        self.earlier.push(joined);
        self.earlier
            .sort_by(|a, b| (&a.rows, &a.games).cmp(&(&b.rows, &b.games)));
    }

    pub fn wins(&self, against: &Opponent) -> [u32; 2] {
        let (mut own, mut of_earlier) = ([0; 2], vec![[0; 2]; self.earlier.len()]);
        for (&game, counted) in &self.games {
            if let Counted::Against {
                opponent, is_won, ..
            } = counted
                && opponent == against
            {
                let sum = (self.earlier_with(game)).map_or(&mut own, |at| &mut of_earlier[at]);
                *sum = add(*sum, [(*is_won).into(), (!is_won).into()]);
            }
        }
        // An old count may have missed a game, and may have some that are gone.
        let earlier = self.earlier.iter().zip(of_earlier);
        (earlier.map(|(earlier, seen)| greater(earlier.wins(against), seen))).fold(own, add)
    }

    pub fn opponents(&self) -> BTreeSet<&Opponent> {
        let counted = self.games.values().filter_map(|counted| match counted {
            Counted::Against { opponent, .. } => Some(opponent),
            Counted::Nothing => None,
        });
        let rows = self.earlier.iter().flat_map(|earlier| earlier.rows.keys());
        counted.chain(rows.map(|(_, opponent)| opponent)).collect()
    }
}
