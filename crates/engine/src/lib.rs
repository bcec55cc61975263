//! The rules of Battleship, free of any interface.
//!
//! A [`Game`] is a [`Log`] of answered turns between two [`Seats`]. It takes an [`Action`] or
//! refuses it, and shows one [`Scene`] at a time. A finished game has a [`Record`], from which
//! statistics, replays and [`link`]s derive.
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

mod board;
mod format;
mod named;
mod play;
mod rules;
mod stats;

pub use board::{Cell, Cells, Heading, Ship};
pub use format::{SavedLayouts, link, save};
pub use play::{
    Action, BattleView, ChallengeDraft, Chart, Computer, ComputerTurn, Day, Game, Level, Log, Mark,
    Mode, Outcome, Position, PositionError, Record, Refusal, Scene, Seat, Seats, Shot, Side,
    Status, Tally, Target, Ticket, Turn, breaks_a_name, friends_name,
};
pub use rules::{
    CustomFleet, Dealer, Edit, Firing, Fleet, FleetError, Layout, LayoutError, Misfit, Rules,
    Setup, ShipClass, Spacing,
};
pub use stats::{Answer, History, Ledger, Opponent, Score, Theme, Training};
