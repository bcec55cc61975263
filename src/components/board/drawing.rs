//! What is drawn on the sea: the marks and the ships.

use engine::{Cells, Fleet, Outcome};
use leptos::prelude::*;

use super::{
    layers::{self, Layer, UNIT},
    picture::Picture,
    ship::{Look, ShipFigure, ShipOnBoard},
};
use crate::platform::task::set_if_changed;

/// A signal for each layer and each ship, set only when it differs.
#[derive(Clone)]
pub(super) struct Drawing {
    fleet: Fleet,
    under_ships: Vec<RwSignal<Layer>>,
    ships: Vec<RwSignal<Option<ShipFigure>>>,
    over_ships: Vec<RwSignal<Layer>>,
}

impl Drawing {
    pub fn of(picture: &Picture) -> Self {
        let fleet = picture.chart.fleet();
        let signals = |layers: Vec<Layer>| layers.into_iter().map(RwSignal::new).collect();
        let ship = |place| RwSignal::new(picture.ships.get(place).copied().flatten());
        Self {
            fleet,
            under_ships: signals(layers::under_ships(picture, Cells::NONE)),
            ships: (0..fleet.lengths().len()).map(ship).collect(),
            over_ships: signals(layers::over_ships(picture)),
        }
    }

    /// `wave` and `landed` are what the viewer has just seen happen.
    pub fn draw(&self, picture: &Picture, wave: Cells, landed: Option<Outcome>) {
        let under = (self.under_ships.iter()).zip(layers::under_ships(picture, wave));
        let over = self.over_ships.iter().zip(layers::over_ships(picture));
        for (&signal, layer) in under.chain(over) {
            set_if_changed(signal, layer);
        }
        for (place, &ship) in self.ships.iter().enumerate() {
            let mut figure = picture.ships.get(place).copied().flatten();
            if let Some(figure) = &mut figure
                && landed == Some(Outcome::Sunk(figure.ship))
            {
                figure.look = Look::Sinking;
            }
            set_if_changed(ship, figure);
        }
    }

    pub fn view(&self) -> impl IntoView + use<> {
        let side = u16::from(self.fleet.size()) * UNIT;
        let path = |&layer: &RwSignal<Layer>| {
            let (class, strokes, _) = layer.get_untracked();
            view! { <path class=class d=move || layers::path(strokes, layer.get().2) /> }
        };
        let marks = |layers: &[RwSignal<Layer>]| {
            view! {
                <svg class="marks" viewBox=format!("0 0 {side} {side}") aria-hidden="true">
                    {layers.iter().map(path).collect_view()}
                </svg>
            }
        };
        let ship = |&ship: &RwSignal<Option<ShipFigure>>| {
            move || ship.get().map(|figure| view! { <ShipOnBoard figure /> })
        };
        view! {
            {marks(&self.under_ships)}
            <div class="ships">{self.ships.iter().map(ship).collect_view()}</div>
            {marks(&self.over_ships)}
        }
    }
}
