//! Why a change of the rules was refused, with a button for each change that would let it through.

use engine::{Fleet, Spacing};
use leptos::{html::Div, prelude::*};

use super::{
    announcer::announce, button::Button, fleet_picker::FleetPicker, icon::Icon, lazy::lazy,
    remounted::remounted, tap_gate::tap_gate,
};
use crate::{
    platform::document::focus,
    text::{self, t},
};

/// The props of [`Refusal`], as a context.
#[derive(Clone, Copy)]
struct Props {
    picker: FleetPicker,
    place: NodeRef<Div>,
}

#[component]
pub fn NoRoom(picker: FleetPicker) -> impl IntoView {
    let place = NodeRef::new();
    // Only a custom fleet is ever refused, so its editor has fetched this code before.
    let refusal = remounted(move || {
        provide_context(Props { picker, place });
        picker.refused.get().map(|_| lazy!(Refusal).part())
    });
    view! {
        <div node_ref=place class="no-room" tabindex="-1">
            {refusal}
        </div>
    }
}

#[component]
fn Refusal() -> impl IntoView {
    let Props { picker, place } = expect_context();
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
        ((fleet, spacing) != (now.fleet, now.spacing))
            .then(|| view! { <Button label on_press /> }.into_any())
    };
    let (fleet, spacing) = picker.refused.get_untracked()?;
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
