//! «Свои правила»: the rules that the menu keeps out of sight until they are on.

mod fleet_editor;
mod stepper;

use engine::Fleet;
use leptos::prelude::*;

use self::fleet_editor::FleetEditor;
use crate::{
    components::{
        Button, Confirm, FleetChoice, FleetPicker, Icon, NoRoom, Screen, Switch, TouchingSwitch,
    },
    platform::navigation::use_navigation,
    store::use_store,
    text::{self, t},
};

#[component]
pub fn HouseRules() -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let settings = store.settings;
    let chosen = Callback::new(move |()| {
        let next = &settings.read().next;
        let own = match next.own_fleets() {
            [] => Vec::from_iter(first_own_fleet()),
            own => own.to_vec(),
        };
        (next.rules(), own)
    });
    let picker = FleetPicker::new(chosen, settings.fleet_setter());
    let is_asking = RwSignal::new(false);
    let can_delete = move || {
        let next = &settings.read().next;
        next.own_fleets().len() > 1 && next.own_fleets().contains(&next.rules().fleet)
    };
    let delete = move || {
        is_asking.set(false);
        settings.edit(|all| all.next.delete_own_fleet());
    };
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
                <Show when=can_delete>
                    <Button
                        label=t!("house-rules-delete")
                        class="quiet"
                        icon=Icon::BIN
                        on_press=move || is_asking.set(true)
                    />
                </Show>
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
            <Show when=move || is_asking.get()>
                <Confirm
                    question=t!("house-rules-delete-question")
                    warning=text::fleet_name(untrack(|| picker.rules()).fleet)
                    label=t!("stats-delete-confirm")
                    on_confirm=delete
                    on_close=move || is_asking.set(false)
                />
            </Show>
            <Button label=t!("done") class="primary" on_press=move || navigation.back() />
        </Screen>
    }
}

/// What «Свой» is until the player has built one.
fn first_own_fleet() -> Option<Fleet> {
    Fleet::custom(6, &[3, 2, 2, 1]).ok()
}
