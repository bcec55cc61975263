//! Which matches the records and the habits are of.

use engine::{Firing, Fleet, Rules};
use leptos::prelude::*;

use crate::{
    components::{Choice, Switch, remounted},
    routes::query,
    text::text,
};

#[derive(Clone, Copy)]
pub struct Filter {
    pub fleet: RwSignal<Fleet>,
    pub salvo: RwSignal<bool>,
}

impl Filter {
    /// The one in the address, or else that of these rules.
    pub fn asked_or(usual: Rules) -> Self {
        let (fleet, salvo) = match query("fleet").and_then(|fleet| fleet.parse().ok()) {
            Some(fleet) => (fleet, query("salvo").is_some()),
            None => (usual.fleet, usual.firing == Firing::Salvo),
        };
        Self {
            fleet: RwSignal::new(fleet),
            salvo: RwSignal::new(salvo),
        }
    }

    /// Tracked.
    pub fn admits(self, rules: Rules) -> bool {
        rules.fleet == self.fleet.get() && (rules.firing == Firing::Salvo) == self.salvo.get()
    }
}

/// What there is to choose besides the named fleets.
#[derive(Clone, Default, PartialEq)]
struct Extras {
    fleets: Vec<Fleet>,
    has_salvos: bool,
}

/// House rules are on offer once they have been played, the latest first.
#[component]
pub fn FilterControls(filter: Filter, played: Signal<Vec<Rules>>) -> impl IntoView {
    let (Filter { fleet, salvo }, text) = (filter, text());
    let first = (fleet.get_untracked(), salvo.get_untracked());
    let extras = Memo::new(move |_| {
        let mut extras = Extras::default();
        let played = played.get().into_iter();
        let played = played.map(|rules| (rules.fleet, rules.firing == Firing::Salvo));
        for (fleet, is_salvo) in [first].into_iter().chain(played) {
            extras.has_salvos |= is_salvo;
            if fleet.index().is_none() && !extras.fleets.contains(&fleet) {
                extras.fleets.push(fleet);
            }
        }
        extras
    });
    let own = move |index: usize| extras.read_untracked().fleets.get(index).copied();
    let choose = move |chosen: Option<Fleet>| _ = chosen.map(|chosen| fleet.set(chosen));
    let selected = Signal::derive(move || fleet.get().index().unwrap_or(Fleet::ALL.len()));
    remounted(move || {
        let Extras { fleets, has_salvos } = extras.get();
        let options = text.fleet_options(!fleets.is_empty());
        let option = move |&one: &Fleet| {
            view! { <option prop:selected=move || fleet.get() == one>{text.fleet_name(one)}</option> }
        };
        let on_select = move |event| {
            let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
            choose(own(index as usize));
        };
        let salvo = has_salvos.then(|| {
            view! { <Switch label=text.salvo is_on=salvo on_change=move |is_on| salvo.set(is_on) /> }
        });
        view! {
            <Choice
                label=text.fleet
                options=&options
                selected
                on_change=move |index: usize| choose(Fleet::ALL.get(index).copied().or(own(0)))
            />
            <select
                aria-label=text.statistics().own_fleet
                prop:hidden=move || fleet.get().index().is_some()
                on:change=on_select
            >
                {fleets.iter().map(option).collect_view()}
            </select>
            {salvo}
        }
    })
}
