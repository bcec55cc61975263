//! Which matches the records and the habits are of.

use engine::{Firing, Fleet, Rules};
use leptos::prelude::*;

use crate::{
    components::{Choice, Switch, options},
    routes::StatsQuery,
    text::{self, t},
};

#[derive(Clone, Copy)]
pub struct Filter {
    pub fleet: RwSignal<Fleet>,
    pub salvo: RwSignal<bool>,
}

impl Filter {
    /// The one in the address, or else that of the rules most played, the latest first, or else the menu's.
    pub fn asked_or_usual(query: &StatsQuery, played: &[Rules], in_menu: Rules) -> Self {
        let kind = |rules: &Rules| (rules.fleet, rules.firing == Firing::Salvo);
        let times = |rules: &&Rules| {
            played
                .iter()
                .filter(|other| kind(other) == kind(rules))
                .count()
        };
        let usual = played.iter().rev().max_by_key(times).unwrap_or(&in_menu);
        let (fleet, salvo) = match query.fleet {
            Some(fleet) => (fleet, query.salvo.is_some()),
            None => kind(usual),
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

/// House rules are on offer once they have been played.
#[component]
pub fn FilterControls(filter: Filter, played: Vec<Rules>) -> impl IntoView {
    let Filter { fleet, salvo } = filter;
    let (mut fleets, mut has_salvos) = (Fleet::ALL.to_vec(), salvo.get_untracked());
    for rules in played {
        has_salvos |= rules.firing == Firing::Salvo;
        if !fleets.contains(&rules.fleet) {
            fleets.push(rules.fleet);
        }
    }
    if !fleets.contains(&fleet.get_untracked()) {
        fleets.push(fleet.get_untracked());
    }
    let salvo = has_salvos.then(|| {
        view! { <Switch label=t!("salvo") is_on=salvo on_change=move |is_on| salvo.set(is_on) /> }
    });
    view! {
        <Choice
            label=t!("fleet-choice")
            options=options(&fleets, text::fleet_name)
            selected=fleet
            on_change=move |chosen: Fleet| fleet.set(chosen)
        />
        {salvo}
    }
}
