//! The seats as they are stored. Version 2 adds the plan, 3 the remote seat and 4 practice,
//! paper and the voyage.

use serde::{Deserialize, Serialize};

use crate::{
    play::{Computer, Day, Foe, Level, Seat, Seats, Side, Target},
    voyage::Squadron,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedSeats {
    Computer {
        level: Level,
        strategy: u16,
        #[serde(default, skip_serializing_if = "is_usual")]
        plan: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        on_paper: bool,
    },
    Voyage {
        battle: Squadron,
        strategy: u16,
        plan: u32,
    },
    Friends {
        starter: Side,
        on_table: bool,
    },
    Daily(Day),
    Practice(Day),
    Challenge,
    Remote {
        here: Side,
        starter: Option<Side>,
    },
}

fn is_usual(plan: &u32) -> bool {
    *plan == 0
}

impl From<Seats> for SavedSeats {
    fn from(seats: Seats) -> Self {
        let starter = seats.starter();
        match seats.opponent() {
            Seat::Computer(Computer {
                foe: Foe::Squadron(battle),
                strategy,
                plan,
            }) => Self::Voyage {
                battle,
                strategy,
                plan,
            },
            Seat::Computer(Computer {
                foe: Foe::Level(level),
                strategy,
                plan,
            }) => Self::Computer {
                level,
                strategy,
                plan,
                on_paper: seats.is_on_paper(),
            },
            Seat::Person => Self::Friends {
                starter: starter.unwrap_or(Side::P1),
                on_table: seats.is_on_table(),
            },
            Seat::Target(Target::Daily(day)) => Self::Daily(day),
            Seat::Target(Target::Practice(day)) => Self::Practice(day),
            Seat::Target(Target::Challenge) => Self::Challenge,
            Seat::Remote => Self::Remote {
                here: seats.here(),
                starter,
            },
        }
    }
}

impl From<SavedSeats> for Seats {
    fn from(saved: SavedSeats) -> Self {
        match saved {
            SavedSeats::Computer {
                level,
                strategy,
                plan,
                on_paper,
            } => {
                let computer = Computer {
                    foe: level.into(),
                    strategy,
                    plan,
                };
                if on_paper {
                    Self::on_paper(computer)
                } else {
                    Self::against(computer)
                }
            }
            SavedSeats::Voyage {
                battle,
                strategy,
                plan,
            } => Self::against(Computer {
                foe: Foe::Squadron(battle),
                strategy,
                plan,
            }),
            SavedSeats::Friends { starter, on_table } => Self::shared(starter, on_table),
            SavedSeats::Daily(day) => Self::solo(Target::Daily(day)),
            SavedSeats::Practice(day) => Self::solo(Target::Practice(day)),
            SavedSeats::Challenge => Self::solo(Target::Challenge),
            SavedSeats::Remote {
                here,
                starter: None,
            } => Self::remote(here),
            SavedSeats::Remote {
                here,
                starter: Some(side),
            } => Self::remote(here).started_by(side),
        }
    }
}
