//! Steppers for the board and the ships, beside a picture of the fleet.

use engine::{Cell, Fleet, FleetError, Layout, Ship, ShipClass};
use leptos::prelude::*;

use super::stepper::Stepper;
use crate::{
    components::{FleetPicker, Picture, Silhouette, Sketch},
    store::use_store,
    text::{self, t},
};

/// It starts from the chosen fleet, whether named or custom.
#[component]
pub fn FleetEditor(picker: FleetPicker) -> impl IntoView {
    let fleet = move || picker.rules().fleet;
    // What the last step led to, if that needs saying. It holds until the fleet changes again.
    let remark = RwSignal::new(None::<(Fleet, String)>);
    let settings = use_store().settings;
    // The rules as they were before this run of steps, and where it has led.
    let next = move || settings.get_untracked().next;
    let (start, last_built) = (StoredValue::new(next()), StoredValue::new(None));
    let build = move |size: u8, lengths: &[u8]| {
        if last_built.get_value() != Some(next()) {
            start.set_value(next());
        }
        let said = match Fleet::custom(size, lengths) {
            Ok(built) => (picker.pick(built) && built.index().is_some())
                .then(|| t!("house-rules-is-named", name = text::fleet_name(built))),
            Err(FleetError::ShipCount) if lengths.is_empty() => Some(t!("house-rules-too-few")),
            Err(_) => Some(t!("house-rules-too-many")),
        };
        settings.edit(|all| all.next.note_built_from(&start.read_value()));
        last_built.set_value(Some(next()));
        remark.set(said.map(|said| (untrack(fleet), said)));
    };

    let ships = (1..=Ship::LONGEST).rev().map(move |length| {
        let count = move || {
            fleet()
                .lengths()
                .iter()
                .filter(|&&one| one == length)
                .count()
        };
        let on_change = move |count: usize| {
            let fleet = untrack(fleet);
            let mut lengths = fleet.lengths().to_vec();
            lengths.retain(|&one| one != length);
            lengths.resize(lengths.len() + count, length);
            build(fleet.size(), &lengths);
        };
        let class = ShipClass::of_each(Fleet::default(), [length].into_iter());
        view! {
            <div class="ship-kind" aria-hidden="true">
                {class.map(|class| view! { <Silhouette class /> }).collect_view()}
                {t!("house-rules-cells", count = length)}
            </div>
            <Stepper
                label=t!("house-rules-ships-of", length = length)
                steps=[
                    t!("house-rules-remove-ship", length = length),
                    t!("house-rules-add-ship", length = length),
                ]
                value=Signal::derive(count)
                range=0..=usize::MAX
                show=|count| count.to_string()
                on_change
            />
        }
    });
    let picture = move || {
        let rules = picker.rules();
        let picture = Picture::of_layout(&Layout::packed(rules.fleet, rules.spacing)?);
        Some(view! { <Sketch label=t!("house-rules-picture") picture /> })
    };
    let summary = move || match (remark.get(), fleet()) {
        (Some((of, remark)), fleet) if of == fleet => remark,
        (_, fleet) => {
            let decks: u8 = fleet.lengths().iter().sum();
            t!(
                "house-rules-fleet-size",
                ships = fleet.lengths().len(),
                decks = decks,
                board = fleet.size().pow(2)
            )
        }
    };
    view! {
        <div class="fleet-editor">
            <div class="board-side">
                {picture}
                <Stepper
                    label=t!("house-rules-board")
                    steps=[t!("house-rules-board-smaller"), t!("house-rules-board-larger")]
                    value=Signal::derive(move || fleet().size().into())
                    range=Fleet::SMALLEST_SIZE.into()..=Cell::SIDE.into()
                    show=|size| t!("board-size", size = size)
                    on_change=move |size: usize| build(size as u8, untrack(fleet).lengths())
                />
            </div>
            <div class="ship-kinds">{ships.collect_view()}</div>
        </div>
        <p class="centred" role="status" prop:textContent=summary></p>
    }
}
