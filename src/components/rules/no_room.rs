//! Why a change of the rules was refused, with a button for each change that would let it through.

use engine::{Fleet, Spacing};
use leptos::{html::Div, prelude::*};

use super::fleet_picker::FleetPicker;
use crate::{
    components::{
        controls::{Button, Icon},
        screen::{Keyed, announce, tap_gate},
    },
    platform::document::focus,
    text::{self, t},
};

#[component]
pub fn NoRoom(picker: FleetPicker) -> impl IntoView {
    let place = NodeRef::new();
    let refusal = move |refused: Option<_>| {
        refused.map(|(fleet, spacing)| view! { <Refusal picker place fleet spacing /> })
    };
    view! {
        <div node_ref=place class="no-room guarded" tabindex="-1">
            <Keyed by=move || picker.refused.get() children=refusal />
        </div>
    }
}

#[component]
fn Refusal(
    picker: FleetPicker,
    place: NodeRef<Div>,
    fleet: Fleet,
    spacing: Spacing,
) -> impl IntoView {
    // The pressed button is about to go, and another control to come under the finger.
    let leave = move || {
        tap_gate().shut();
        _ = place.get_untracked().map(|place| focus(&place));
    };
    let remedy = move |label: String, fleet: Fleet, spacing: Spacing| {
        let on_press = move || {
            leave();
            announce(&text::rules(fleet, spacing));
            picker.ask(fleet, spacing);
        };
        // To undo the change that was asked for is no remedy.
        let now = untrack(|| picker.rules());
        ((fleet, spacing) != (now.fleet, now.spacing)).then(|| view! { <Button label on_press /> })
    };
    let misfit = fleet.misfit(spacing)?;
    let larger = misfit.smallest_size.and_then(|size| {
        let fleet = Fleet::custom(size, fleet.lengths()).ok()?;
        remedy(t!("house-rules-take-board", size = size), fleet, spacing)
    });
    let touching = (misfit.fits_touching)
        .then(|| remedy(t!("house-rules-let-touch"), fleet, Spacing::Touching));
    let remedies: Vec<_> = larger.into_iter().chain(touching.flatten()).collect();
    let advice = remedies.is_empty().then(|| t!("house-rules-take-fewer"));
    let cause = text::sentences([text::no_room(fleet, misfit)].into_iter().chain(advice));
    Some(view! {
        <div class="cause">
            <p role="alert">{cause}</p>
            <Button
                label=t!("close")
                class="round"
                icon=Icon::CLOSE
                on_press=move || {
                    leave();
                    picker.refused.set(None);
                }
            />
        </div>
        <div class="pair">{remedies}</div>
    })
}
