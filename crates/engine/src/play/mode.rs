use super::{Computer, Day, Level, Seats, Side, Target};

/// A short way to write the [`Seats`] of a game that one device plays with the usual plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer { level: Level, strategy: u16 },
    Friends { starter: Side, on_table: bool },
    Daily(Day),
    Challenge,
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
