//! The controls of the fleet and the spacing, which must go together.

use engine::{Fleet, Rules, Spacing};
use leptos::prelude::*;

use crate::{
    components::{
        controls::{Choice, Switch, options},
        screen::{Keyed, tap_gate},
    },
    text::{self, t},
};

/// Takes a fleet and a spacing if the fleet then fits, and says whether it does.
type TryFleet = Callback<(Fleet, Spacing), bool>;

/// The rules as they stand, and the custom fleet that is on offer. Tracked.
type Chosen = Callback<(), (Rules, Option<Fleet>)>;

/// What the controls share.
#[derive(Clone, Copy)]
pub struct FleetPicker {
    chosen: Chosen,
    try_fleet: TryFleet,
    /// The last change, if the fleet had no room under it.
    pub(super) refused: RwSignal<Option<(Fleet, Spacing)>>,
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
        self.chosen.run(()).0
    }

    /// Asks for another fleet, and says whether it was taken.
    pub fn pick(self, fleet: Fleet) -> bool {
        self.ask(fleet, untrack(|| self.rules()).spacing)
    }

    pub(super) fn ask(self, fleet: Fleet, spacing: Spacing) -> bool {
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
    let own = move || picker.chosen.run(()).1;
    let hint = Signal::derive(move || match picker.rules().fleet {
        Fleet::Classic => t!("fleet-hint-classic"),
        Fleet::Quick => t!("fleet-hint-quick"),
        Fleet::Notebook => t!("fleet-hint-notebook"),
        custom @ Fleet::Custom(_) => text::fleet_name(custom),
    });
    // «Свой» is `None`: it is one option, whatever its ships are.
    let named = |fleet| Fleet::ALL.contains(&fleet).then_some(fleet);
    let selected = Signal::derive(move || named(picker.rules().fleet));
    let on_change = move |fleet: Option<Fleet>| {
        if let Some(fleet) = fleet.or(untrack(own)) {
            picker.pick(fleet);
        }
    };
    let choice = move |has_own: bool| {
        let mut fleets: Vec<_> = Fleet::ALL.iter().copied().map(Some).collect();
        fleets.extend(has_own.then_some(None));
        let name = |fleet: Option<_>| fleet.map_or_else(|| t!("custom-fleet"), text::fleet_name);
        let options = options(&fleets, name);
        view! { <Choice label=t!("fleet-choice") options hint selected on_change /> }
    };
    view! { <Keyed by=move || own().is_some() children=choice /> }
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
    view! { <Switch label=t!("ships-may-touch") is_on on_change /> }
}
