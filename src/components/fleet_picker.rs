//! The controls of the fleet and the spacing, which must go together.

use engine::{Fleet, Rules, Spacing};
use leptos::prelude::*;

use super::{
    controls::{Choice, Switch},
    remounted::remounted,
    tap_gate::tap_gate,
};
use crate::text::{self, t};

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
    let has_own = Memo::new(move |_| own().is_some());
    let hint = Signal::derive(move || match picker.rules().fleet {
        Fleet::Classic => t!("fleet-hint-classic"),
        Fleet::Quick => t!("fleet-hint-quick"),
        Fleet::Notebook => t!("fleet-hint-notebook"),
        custom @ Fleet::Custom(_) => text::fleet_name(custom),
    });
    let selected = Signal::derive(move || picker.rules().fleet.index().unwrap_or(Fleet::ALL.len()));
    let on_change = move |index: usize| {
        if let Some(fleet) = Fleet::ALL.get(index).copied().or(untrack(own)) {
            picker.pick(fleet);
        }
    };
    remounted(move || {
        let mut options: Vec<_> = Fleet::ALL.iter().copied().map(text::fleet_name).collect();
        options.extend(has_own.get().then(|| t!("custom-fleet")));
        view! { <Choice label=t!("fleet-choice") options hint selected on_change /> }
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
    view! { <Switch label=t!("ships-may-touch") is_on on_change /> }
}
