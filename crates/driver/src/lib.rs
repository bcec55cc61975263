//! Which screen of a match is up, and what happens next: one state machine for every opponent.
//!
//! A [`Driver`] takes an [`Input`], the [`Situation`] and the time, and may give an
//! [`Output`]. It has no clock, storage or signal, and it never changes the game itself.
//!
//! An opponent is one of two kinds to it. One that plays on this device, as the computer or a
//! script does, is put a [question](Driver::question). One whose shots and answers come from
//! outside, by a relay, a referee or a person's hand, only changes the game, and says when it
//! [holds](Hold) the match up.
//!
//! ```
//! use driver::{Driver, Input, Scene, Situation};
//! use engine::{Action, Game, Rules, Seats, Side, Ticket};
//!
//! let friends = Seats::shared(Side::P1, false);
//! let mut game = Game::new(Ticket { id: 1, seed: 7 }, Rules::default(), friends);
//! let mut driver = Driver::new(Situation::of(&game));
//! assert_eq!(driver.scene(), Scene::Placement(Side::P1));
//!
//! game.apply(Action::Ready)?;
//! driver.step(Input::Changed, Situation::of(&game), 0);
//! assert_eq!(driver.scene(), Scene::Cover(Side::P2));
//! # Ok::<(), engine::Refusal>(())
//! ```

mod driver;
mod pace;
mod scene;
mod situation;

pub use self::{
    driver::{Driver, Input, Output},
    pace::Pace,
    scene::{Arrival, Scene},
    situation::{Hold, Situation},
};
