use serde::{Deserialize, Serialize};

use crate::{Day, Level, named};

named! {
    /// One of the two sides. A lone player is always `P1`.
    pub enum Side {
        P1 = "p1",
        P2 = "p2",
    }
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::P1 => Self::P2,
            Self::P2 => Self::P1,
        }
    }

    /// The side's place in a pair of anything.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// `P2` is the computer, playing this version of its strategy.
    Computer { level: Level, strategy: u16 },
    /// Two people share the device. While it lies on the table, the battle shows neither fleet.
    Friends { starter: Side, on_table: bool },
    /// `P1` hunts the fleet of the day.
    Daily(Day),
    /// `P1` hunts a fleet that a friend placed.
    Challenge,
}

impl Mode {
    /// Whether `P1` has no fleet, and nobody fires back.
    pub const fn is_solo(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge)
    }

    pub const fn is_friends(self) -> bool {
        matches!(self, Self::Friends { .. })
    }

    pub const fn is_on_table(self) -> bool {
        matches!(self, Self::Friends { on_table: true, .. })
    }

    /// The computer's level, if it plays.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer { level, .. } => Some(level),
            _ => None,
        }
    }

    /// The sides that fire.
    pub const fn shooters(self) -> &'static [Side] {
        if self.is_solo() {
            &[Side::P1]
        } else {
            Side::ALL
        }
    }

    pub(crate) const fn starter(self) -> Side {
        match self {
            Self::Friends { starter, .. } => starter,
            _ => Side::P1,
        }
    }
}
