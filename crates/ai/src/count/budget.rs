//! The work that one count may take.

use engine::Position;

use super::area::is_tight;

/// A sweep's state, its count and a control byte, in a table that has just doubled and is 7/16 full,
/// beside the table that it has outgrown.
const BYTES_PER_STATE: usize = 17 * 24 / 7 + 1;

/// The most memory that an exact count may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Megabytes(pub u32);

impl Megabytes {
    /// Enough for the empty board of each named fleet, which takes up to 130.
    pub const USUAL: Self = Self(400);
}

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// The most ships to count by the search tree.
    pub few_ships: usize,
    /// The states that a sweep may hold.
    pub states: usize,
    /// The layouts to draw if those don't suffice.
    pub draws: u32,
    /// Whether to use the methods that cope with tight fleets and scattered hits. They would change
    /// the single shots at a named fleet, which stored games are rechecked by.
    pub is_for_crowds: bool,
}

impl Budget {
    /// For the count that a single shot at a named fleet mostly rests on.
    pub const FULL: Self = Self {
        few_ships: 5,
        states: 40_000,
        draws: 8_000,
        is_for_crowds: false,
    };

    /// The same for a salvo or a custom fleet.
    pub(super) const CROWDS: Self = Self {
        draws: 4_000,
        is_for_crowds: true,
        ..Self::FULL
    };

    /// A tight fleet is the hardest to estimate, and has no habits to share the time with.
    const TIGHT: Self = Self {
        states: 120_000,
        draws: 5_000,
        ..Self::CROWDS
    };

    /// The states that fit in so much memory, at the worst load of their tables.
    pub(super) fn within(Megabytes(megabytes): Megabytes) -> Self {
        Self {
            states: (megabytes as usize).saturating_mul(1_000_000) / BYTES_PER_STATE,
            ..Self::CROWDS
        }
    }

    /// For the count that so many shots at once mostly rest on.
    pub fn of_turn(position: &Position, shots: u32) -> Self {
        if shots == 1 && position.fleet().index().is_some() {
            Self::FULL
        } else if is_tight(position.fleet(), position.spacing()) {
            Self::TIGHT
        } else {
            Self::CROWDS
        }
    }

    /// For a count that only adjusts this one.
    pub fn small(self) -> Self {
        Self {
            few_ships: self.few_ships - usize::from(self.is_for_crowds),
            states: self.states / 8,
            draws: self.draws * 3 / 16,
            ..self
        }
    }
}
