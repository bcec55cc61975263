//! The rules of Battleship, free of any interface.
//!
//! A [`Game`] takes an [`Action`] or refuses it, and shows one [`Scene`] at a time. A finished
//! game is a [`Record`], from which statistics, replays and [`link`]s derive.
//!
//! ```
//! use engine::{Action, Cell, Game, Level, Mode, Refusal, Rules, Scene, Side, Ticket};
//!
//! let mode = Mode::Computer { level: Level::Cadet, strategy: 1 };
//! let mut game = Game::new(Ticket { id: 1, seed: 7 }, Rules::default(), mode);
//! let shot = Action::Fire { side: Side::P1, cell: Cell::A1 };
//!
//! assert_eq!(game.apply(shot), Err(Refusal::WrongPhase));
//! game.apply(Action::Ready)?;
//! game.apply(shot)?;
//!
//! let Scene::Battle(view) = game.scene() else { panic!() };
//! assert!(!view.enemy.untried().contains(Cell::A1));
//! # Ok::<(), Refusal>(())
//! ```

mod battle;
mod cell;
mod cells;
mod chart;
mod day;
mod game;
mod history;
mod layout;
mod ledger;
pub mod link;
mod mode;
mod named;
mod numeral;
mod phase;
mod position;
mod record;
mod rules;
pub mod save;
mod scene;
mod ship;
mod written;

pub use battle::{Refusal, Shot};
pub use cell::Cell;
pub use cells::Cells;
pub use chart::{Chart, Mark, Outcome};
pub use day::Day;
pub use game::{Action, Game, Ticket};
pub use history::History;
pub use layout::{Edit, Layout, LayoutError};
pub use ledger::{Ledger, Score};
pub use mode::{Mode, Side};
pub use position::{Position, PositionError};
pub use record::{Record, Tally};
pub use rules::{Fleet, Level, Rules, Spacing};
pub use scene::{BattleView, Scene};
pub use ship::{Heading, Ship};
