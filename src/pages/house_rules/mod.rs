//! «Свои правила»: the rules that the menu keeps out of sight until they are on.

mod fleet_editor;
mod stepper;

use engine::Fleet;
use leptos::prelude::*;

use self::fleet_editor::FleetEditor;
use crate::{
    components::{Button, FleetChoice, FleetPicker, NoRoom, Screen, Switch, TouchingSwitch},
    platform::navigation::use_navigation,
    store::use_store,
    text::t,
};

#[component]
pub fn HouseRules() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let settings = store.settings;
    let chosen = Callback::new(move |()| {
        let next = settings.read().next;
        (next.rules(), next.own_fleet().or_else(first_own_fleet))
    });
    let picker = FleetPicker::new(chosen, settings.fleet_setter());
    view! {
        <Screen title=t!("house-rules") class="house-rules scrolling">
            <Show when=move || store.matches.has_any_in_progress()>
                <p class="centred">{t!("house-rules-for-next-match")}</p>
            </Show>
            <div class="card">
                <FleetChoice picker />
                <FleetEditor picker />
                <TouchingSwitch picker />
                <NoRoom picker />
            </div>
            <div class="card">
                <Switch
                    label=t!("salvo")
                    hint=t!("house-rules-salvo-hint")
                    is_on=settings.getter(|all| all.next.salvo)
                    on_change=settings.setter(|all, is_on| all.next.salvo = is_on)
                />
                <Switch
                    label=t!("fresh-plans")
                    hint=t!("house-rules-fresh-plans-hint")
                    is_on=settings.getter(|all| all.fresh_plans)
                    on_change=settings.setter(|all, is_on| all.fresh_plans = is_on)
                />
            </div>
            <Button label=t!("done") class="primary" on_press=move || navigation.back() />
        </Screen>
    }
}

/// What «Свой» is until the player has built one.
fn first_own_fleet() -> Option<Fleet> {
    Fleet::custom(6, &[3, 2, 2, 1]).ok()
}
