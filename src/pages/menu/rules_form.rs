//! The menu's rules: the remembered ones, or those of a match in progress, read-only.

use engine::{Firing, Game, Side};
use leptos::prelude::*;

use crate::{
    components::{
        Choice, FleetChoice, FleetPicker, Icon, LinkButton, NoRoom, Switch, TouchingSwitch,
        remounted,
    },
    routes::Page,
    store::{Settings, Slot, use_store},
    text::{self, t},
};

/// While a match is in progress, each kind of match has a tab. The other's can still be changed.
#[component]
pub fn RulesCard(in_progress: [bool; 2]) -> impl IntoView {
    let matches = use_store().matches;
    let is_shared = RwSignal::new(in_progress == [false, true]);
    let tabs = in_progress.contains(&true).then(|| {
        view! {
            <Choice
                label=t!("rules-title")
                class="kinds"
                options=vec![text::match_kind(false), text::match_kind(true)]
                selected=Signal::derive(move || usize::from(is_shared.get()))
                on_change=move |index: usize| is_shared.set(index == 1)
            />
        }
    });
    let form = remounted(move || {
        let is_shared = is_shared.get();
        view! { <RulesForm locked=untrack(|| matches.in_progress(is_shared)) /> }
    });
    view! { <div class="card rules">{tabs} {form}</div> }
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
        Callback::new(move |()| (shown().rules(), shown().own_fleet())),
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

    let has_salvo = flag(|all| all.salvo);
    let has_extra_shot = flag(|all| all.rules().firing == Firing::ExtraShot);
    let set_extra_shot = settings.setter(|all, is_on| {
        all.set_firing(if is_on {
            Firing::ExtraShot
        } else {
            Firing::Single
        });
    });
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
            {house_rule(t!("salvo"), |all| all.salvo, |all, is_on| all.salvo = is_on)}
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
    let (mut settings, rules) = (Settings::default(), game.rules());
    settings.try_fleet(rules.fleet, rules.spacing);
    settings.set_firing(rules.firing);
    if let Some(computer) = game.seats().computer(Side::P2) {
        settings.fresh_plans = computer.plan != 0;
    }
    settings
}
