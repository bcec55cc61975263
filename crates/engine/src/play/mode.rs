use serde::{Deserialize, Serialize};

use super::{Computer, Day, Level, Seat, Seats, Side, Target};

/// A short way to write the four kinds of [`Seats`] that version 1 of the formats knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Computer { level: Level, strategy: u16 },
    Friends { starter: Side, on_table: bool },
    Daily(Day),
    Challenge,
}

impl Mode {
    /// These seats, less the computer's plan and where a person sits.
    pub(crate) fn nearest(seats: Seats) -> Self {
        match seats.opponent() {
            Seat::Computer(Computer {
                level, strategy, ..
            }) => Self::Computer { level, strategy },
            Seat::Person | Seat::Remote => Self::Friends {
                starter: seats.starter().unwrap_or(Side::P1),
                on_table: seats.is_on_table(),
            },
            Seat::Target(Target::Daily(day)) => Self::Daily(day),
            Seat::Target(Target::Challenge) => Self::Challenge,
        }
    }
}

impl From<Mode> for Seats {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Computer { level, strategy } => Self::against(Computer {
                level,
                strategy,
                plan: 0,
            }),
            Mode::Friends { starter, on_table } => Self::shared(starter, on_table),
            Mode::Daily(day) => Self::solo(Target::Daily(day)),
            Mode::Challenge => Self::solo(Target::Challenge),
        }
    }
}
