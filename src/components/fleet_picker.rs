//! The controls of the fleet and the spacing, which must go together.

use engine::{Fleet, Rules, Spacing};
use leptos::{html::Div, prelude::*};

use super::{
    announcer::announce,
    button::Button,
    controls::{Choice, Switch},
    icon::Icon,
    remounted::remounted,
    tap_gate::tap_gate,
};
use crate::{platform::document::focus, text::text};

/// Takes a fleet and a spacing if the fleet then fits, and says whether it does.
type TryFleet = Callback<(Fleet, Spacing), bool>;

/// The rules as they stand, and the custom fleet that is on offer.
type Chosen = Signal<(Rules, Option<Fleet>)>;

/// What the controls share.
#[derive(Clone, Copy)]
pub struct FleetPicker {
    chosen: Chosen,
    try_fleet: TryFleet,
    /// The last change, if the fleet had no room under it.
    refused: RwSignal<Option<(Fleet, Spacing)>>,
}

impl FleetPicker {
    pub fn new(chosen: Chosen, try_fleet: TryFleet) -> Self {
        Self {
            chosen,
            try_fleet,
            refused: RwSignal::new(None),
        }
    }

    /// Also tracks a refusal, after which a native input must be put back.
    pub fn rules(self) -> Rules {
        self.refused.track();
        self.chosen.get().0
    }

    /// Asks for another fleet, and says whether it was taken.
    pub fn pick(self, fleet: Fleet) -> bool {
        self.ask(fleet, untrack(|| self.rules()).spacing)
    }

    fn ask(self, fleet: Fleet, spacing: Spacing) -> bool {
        let is_taken = self.try_fleet.run((fleet, spacing));
        if !is_taken {
            // A remedy may come to lie under the finger.
            tap_gate().shut();
        }
        self.refused.set((!is_taken).then_some((fleet, spacing)));
        is_taken
    }
}

/// The named fleets, and the player's own if there is one.
#[component]
pub fn FleetChoice(picker: FleetPicker) -> impl IntoView {
    let text = text();
    let own = move || picker.chosen.get().1;
    let has_own = Memo::new(move |_| own().is_some());
    let hint = Signal::derive(move || {
        let fleet = picker.rules().fleet;
        let named = fleet.index().map(|index| text.fleet_hints[index]);
        named.map_or_else(|| text.fleet_name(fleet), str::to_owned)
    });
    let selected = Signal::derive(move || picker.rules().fleet.index().unwrap_or(Fleet::ALL.len()));
    let on_change = move |index: usize| {
        if let Some(fleet) = Fleet::ALL.get(index).copied().or(untrack(own)) {
            picker.pick(fleet);
        }
    };
    remounted(move || {
        let mut options = text.fleets.to_vec();
        options.extend(has_own.get().then_some(text.custom_fleet));
        view! { <Choice label=text.fleet options=&options hint selected on_change /> }
    })
}

#[component]
pub fn TouchingSwitch(picker: FleetPicker) -> impl IntoView {
    let on_change = move |is_on: bool| {
        let spacing = if is_on {
            Spacing::Touching
        } else {
            Spacing::Apart
        };
        picker.ask(untrack(|| picker.rules()).fleet, spacing);
    };
    let is_on = Signal::derive(move || picker.rules().spacing == Spacing::Touching);
    view! { <Switch label=text().touching is_on on_change /> }
}

/// Why the last change was refused, with a button for each change that would let it through.
#[component]
pub fn NoRoom(picker: FleetPicker) -> impl IntoView {
    let (text, place) = (text(), NodeRef::<Div>::new());
    // The pressed button is about to go, and another control to come under the finger.
    let leave = move || {
        tap_gate().shut();
        _ = place.get_untracked().map(|place| focus(&place));
    };
    let remedy = move |label: String, fleet: Fleet, spacing: Spacing| {
        let on_press = move || {
            leave();
            announce(&text.rules(fleet, spacing));
            picker.ask(fleet, spacing);
        };
        // To undo the change that was asked for is no remedy.
        let now = untrack(|| picker.rules());
        ((fleet, spacing) != (now.fleet, now.spacing))
            .then(|| view! { <Button label on_press /> }.into_any())
    };
    let refusal = remounted(move || {
        let (fleet, spacing) = picker.refused.get()?;
        let misfit = fleet.misfit(spacing)?;
        let larger = misfit.smallest_size.and_then(|size| {
            let fleet = Fleet::custom(size, fleet.lengths()).ok()?;
            remedy((text.take_board)(size), fleet, spacing)
        });
        let touching = (misfit.fits_touching)
            .then(|| remedy(text.let_touch.to_owned(), fleet, Spacing::Touching));
        let remedies: Vec<_> = larger.into_iter().chain(touching.flatten()).collect();
        let mut cause = (text.no_room)(&text.fleet_name(fleet), misfit);
        if remedies.is_empty() {
            cause.extend([" ", text.take_fewer]);
        }
        Some(view! {
            <div class="cause">
                <p role="alert">{cause}</p>
                <Button
                    label=text.close
                    class="round"
                    icon=Icon::Close
                    on_press=move || {
                        leave();
                        picker.refused.set(None);
                    }
                />
            </div>
            <div class="pair">{remedies}</div>
        })
    });
    view! {
        <div node_ref=place class="no-room" tabindex="-1">
            {refusal}
        </div>
    }
}
