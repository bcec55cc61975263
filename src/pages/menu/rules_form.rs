//! The menu's rules: the remembered ones, or those of a match in progress, read-only.

use engine::{Game, Side};
use leptos::prelude::*;

use super::matches::kind_name;
use crate::{
    components::{
        Choice, FleetChoice, FleetPicker, Icon, Keyed, LinkButton, NoRoom, Switch, TouchingSwitch,
        options,
    },
    routes::Page,
    store::{MatchKind, Settings, Slot, use_store},
    text::t,
};

/// While a match is in progress, each kind of match has a tab. The other's can still be changed.
#[component]
pub fn RulesCard(in_progress: Vec<MatchKind>) -> impl IntoView {
    let (matches, first) = (use_store().matches, in_progress.first().copied());
    let kind = RwSignal::new(first.unwrap_or(MatchKind::AgainstComputer));
    let tabs = first.map(|_| {
        view! {
            <Choice
                label=t!("rules-title")
                class="kinds"
                options=options(&MatchKind::BOTH, kind_name)
                selected=kind
                on_change=move |chosen| kind.set(chosen)
            />
        }
    });
    view! {
        <div class="card rules guarded">
            {tabs} <Keyed by=move || kind.get() let:kind>
                <RulesForm locked=matches.in_progress(kind) />
            </Keyed>
        </div>
    }
}

#[component]
fn RulesForm(locked: Option<Slot>) -> impl IntoView {
    let (settings, is_locked) = (use_store().settings, locked.is_some());
    let shown = move || {
        let game = locked.and_then(|slot| slot.with(settings_of));
        game.unwrap_or_else(|| settings.get())
    };
    let flag = |get: fn(&Settings) -> bool| Signal::derive(move || get(&shown()));
    let picker = FleetPicker::new(
        Callback::new(move |()| (shown().rules(), shown().next.own_fleets().to_vec())),
        settings.fleet_setter(),
    );
    // A house rule is in sight while it is on. Switched off here, it stays under the finger.
    let house_rule = |label: String, get, set| {
        let (is_on, on_change) = (flag(get), settings.setter(set));
        let was_on = Memo::new(move |was_on| is_on.get() || was_on == Some(&true));
        view! {
            <Show when=move || was_on.get()>
                <Switch label=label.clone() is_on on_change />
            </Show>
        }
    };

    let has_salvo = flag(|all| all.next.salvo);
    let has_extra_shot = flag(|all| all.next.extra_shot);
    let set_extra_shot = settings.setter(|all, is_on| all.next.extra_shot = is_on);
    let house_rules = if is_locked {
        view! { <p class="detail">{t!("rules-locked")}</p> }.into_any()
    } else {
        view! {
            <LinkButton
                label=t!("house-rules")
                class="tile quiet"
                icon=Icon::NEXT
                to=Page::HouseRules.path()
            />
        }
        .into_any()
    };
    let title = if is_locked {
        t!("rules-locked")
    } else {
        t!("rules-title")
    };
    view! {
        <fieldset aria-label=title disabled=is_locked>
            <FleetChoice picker />
            <TouchingSwitch picker />
            <NoRoom picker />
            {house_rule(t!("salvo"), |all| all.next.salvo, |all, is_on| all.next.salvo = is_on)}
            <Show when=move || !has_salvo.get()>
                <Switch label=t!("extra-shot") is_on=has_extra_shot on_change=set_extra_shot />
            </Show>
            {house_rule(
                t!("fresh-plans"),
                |all| all.fresh_plans,
                |all, is_on| all.fresh_plans = is_on,
            )}
            {house_rules}
        </fieldset>
    }
}

/// The settings from which this match would have started.
fn settings_of(game: &Game) -> Settings {
    let computer = game.seats().computer(Side::P2);
    Settings {
        next: game.rules().into(),
        fresh_plans: computer.is_some_and(|computer| computer.plan != 0),
        ..Settings::default()
    }
}
