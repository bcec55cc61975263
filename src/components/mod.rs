//! The parts that screens are made of. None of them knows a rule of the game.

mod banner;
mod board;
mod button;
mod controls;
mod dialog;
mod fleet_status;
mod icon;
mod line_chart;
mod notices;
mod picture;
mod screen;
mod share_button;
mod ship;
mod square;

use leptos::{either::Either, prelude::*};

pub use banner::Banner;
pub use board::{Board, Sketch, focus_cell, focused_cell};
pub use button::{Button, LinkButton};
pub use controls::{Choice, Switch};
pub use dialog::{Confirm, Dialog};
pub use fleet_status::FleetStatus;
pub use icon::Icon;
pub use line_chart::LineChart;
pub use notices::Notices;
pub use picture::Picture;
pub use screen::{Card, Figures, Headline, Screen};
pub use share_button::ShareButton;
pub use ship::{Figure, Look, ShipClass, ShipOnBoard};

/// A view that is drawn from scratch whenever a signal that it reads changes.
///
/// With type-erased views a plain closure would patch one screen's elements into the next one's,
/// carrying focus, scroll and animations over.
pub fn redrawn<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    fn alternate(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let mut is_left = false;
        let side = move || {
            is_left = !is_left;
            if is_left {
                Either::Left(draw())
            } else {
                Either::Right(draw())
            }
        };
        side.into_any()
    }
    alternate(Box::new(move || draw().into_any()))
}
