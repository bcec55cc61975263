//! What is drawn on the sea: the marks and the ships.

use engine::{Cells, Fleet, Outcome};
use leptos::prelude::*;

use super::{
    layers::{self, LAYERS, UNDER_SHIPS, UNIT},
    picture::Picture,
};
use crate::{
    components::ship::{Look, ShipFigure, ShipOnBoard},
    platform::task::set_if_changed,
};

/// A signal for each layer and each ship, set only when it differs.
#[derive(Clone, Copy)]
pub(super) struct Drawing {
    fleet: Fleet,
    layers: [RwSignal<Cells>; LAYERS.len()],
    ships: [RwSignal<Option<ShipFigure>>; Fleet::MOST_SHIPS],
}

impl Drawing {
    pub fn of(picture: &Picture) -> Self {
        let drawing = Self {
            fleet: picture.chart.fleet(),
            layers: Default::default(),
            ships: Default::default(),
        };
        drawing.draw(picture, Cells::NONE, None);
        drawing
    }

    /// `wave` and `landed` are what the viewer has just seen happen.
    pub fn draw(&self, picture: &Picture, wave: Cells, landed: Option<Outcome>) {
        for (&layer, cells) in self.layers.iter().zip(layers::cells(picture, wave)) {
            set_if_changed(layer, cells);
        }
        for (index, &ship) in self.ships.iter().enumerate() {
            let mut figure = picture.ships.get(index).copied().flatten();
            if let Some(figure) = &mut figure
                && landed == Some(Outcome::Sunk(figure.ship))
            {
                figure.look = Look::Sinking;
            }
            set_if_changed(ship, figure);
        }
    }

    pub fn view(self) -> AnyView {
        let side = u16::from(self.fleet.size()) * UNIT;
        let marks = |layers: std::ops::Range<usize>| {
            let layer = |index: usize| {
                let ((class, shape), cells) = (LAYERS[index], self.layers[index]);
                view! { <path class=class d=move || layers::path(shape, cells.get()) /> }
            };
            view! {
                <svg class="marks" viewBox=format!("0 0 {side} {side}") aria-hidden="true">
                    {layers.map(layer).collect_view()}
                </svg>
            }
            .into_any()
        };
        let ship = |&ship: &RwSignal<Option<ShipFigure>>| {
            move || {
                ship.get()
                    .map(|figure| view! { <ShipOnBoard figure /> })
                    .into_any()
            }
        };
        let ships = &self.ships[..self.fleet.lengths().len()];
        view! {
            {marks(0..UNDER_SHIPS)}
            <div class="ships">{ships.iter().map(ship).collect_view()}</div>
            {marks(UNDER_SHIPS..LAYERS.len())}
        }
        .into_any()
    }
}
