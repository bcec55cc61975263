//! The controls of the fleet and the spacing, which must go together.

use engine::{Fleet, Layout, Rules, Spacing};
use leptos::prelude::*;

use crate::{
    components::{
        board::{Picture, Sketch},
        controls::{Choice, Switch, options},
        screen::{Keyed, tap_gate},
    },
    text::{self, t},
};

/// Takes a fleet and a spacing if the fleet then fits, and says whether it does.
type TryFleet = Callback<(Fleet, Spacing), bool>;

/// The rules as they stand, and the custom fleets that are on offer. Tracked.
type Chosen = Callback<(), (Rules, Vec<Fleet>)>;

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

/// The named fleets, and the player's own.
#[component]
pub fn FleetChoice(picker: FleetPicker) -> impl IntoView {
    let own = move || picker.chosen.run(()).1;
    let hint = Signal::derive(move || match picker.rules().fleet {
        Fleet::Classic => t!("fleet-hint-classic"),
        Fleet::Quick => t!("fleet-hint-quick"),
        Fleet::Notebook => t!("fleet-hint-notebook"),
        custom @ Fleet::Custom(_) => text::fleet_name(custom),
    });
    // An option is a place in this list, so «Свой» stays one option while its ships change.
    let fleets = move || [Fleet::ALL, &own()].concat();
    let selected = Signal::derive(move || {
        let chosen = picker.rules().fleet;
        fleets()
            .iter()
            .position(|&fleet| fleet == chosen)
            .unwrap_or(0)
    });
    let on_change = move |place: usize| _ = untrack(fleets).get(place).map(|&it| picker.pick(it));
    let name = |place: usize| match place.checked_sub(Fleet::ALL.len()) {
        None => text::fleet_name(Fleet::ALL[place]),
        Some(0) => t!("custom-fleet"),
        Some(earlier) => t!("custom-fleet-numbered", number = earlier + 1),
    };
    let picture = Some(Callback::new(move |place: usize| {
        let sketch = move || {
            let fleet = *fleets().get(place)?;
            let layout = Spacing::ALL
                .iter()
                .find_map(|&spacing| Layout::packed(fleet, spacing))?;
            Some(view! { <Sketch label="" picture=Picture::of_layout(&layout) /> })
        };
        sketch.into_any()
    }));
    let choice = move |count: usize| {
        let options = options(&Vec::from_iter(0..count), name);
        view! {
            <Choice
                label=t!("fleet-choice")
                class="pictured"
                options
                hint
                selected
                picture
                on_change
            />
        }
    };
    view! { <Keyed by=move || fleets().len() children=choice /> }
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
    let picture = move || {
        let ships = if is_on.get() {
            "A2-C2 D2-D3"
        } else {
            "A2-C2 E2-E3"
        };
        let layout = Layout::parse(Fleet::custom(5, &[3, 2]).ok()?, Spacing::Touching, ships);
        Some(view! { <Sketch label="" picture=Picture::of_layout(&layout.ok()?) /> })
    };
    view! {
        <Switch label=t!("ships-may-touch") is_on on_change>
            {picture}
        </Switch>
    }
}
