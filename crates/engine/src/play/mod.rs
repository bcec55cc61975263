//! A game: a log of answered turns between two seats.

mod action;
mod battle;
mod challenge;
mod chart;
mod day;
mod duel;
mod game;
mod log;
mod name;
mod phase;
mod position;
mod record;
mod rival;
mod seats;
mod side;
mod view;

pub use action::{Action, Refusal};
pub(crate) use battle::Battle;
pub use challenge::ChallengeDraft;
pub use chart::{Chart, Mark, Outcome};
pub use day::Day;
pub use game::{ComputerTurn, Game, Ticket};
pub use log::{Log, Shot, Turn};
pub use name::{breaks_a_name, friends_name};
pub(crate) use phase::{Phase, Placement};
pub(crate) use position::Wrecks;
pub use position::{Position, PositionError};
pub use record::{Record, Tally};
pub(crate) use rival::Rival;
pub use seats::{Computer, Level, Seat, Seats, Target};
pub use side::{BySide, Side};
pub use view::{BattleView, Status};
