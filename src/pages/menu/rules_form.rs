//! The menu's rules: the remembered ones, or those of the match in progress, read-only.

use engine::{Firing, Game, Level, Side};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    components::{
        Choice, FleetChoice, FleetPicker, Icon, LinkButton, NoRoom, Switch, TouchingSwitch,
    },
    platform::intl,
    routes::Page,
    store::{Settings, use_store},
    text::{Names, text},
};

const NAME_CHARACTERS: usize = 20;

#[component]
pub fn RulesForm(locked: Option<Game>) -> impl IntoView {
    let (text, settings, slot) = (text(), use_store().settings, use_store().main);
    let (is_locked, is_shared) = (
        locked.is_some(),
        locked.as_ref().map(|game| game.seats().is_shared()),
    );
    let locked = locked.as_ref().map(settings_of);
    let shown = move || {
        let game = is_locked.then(|| slot.with(settings_of)).flatten();
        game.unwrap_or_else(|| settings.get())
    };
    let flag = |get: fn(&Settings) -> bool| Signal::derive(move || get(&shown()));
    let picker = FleetPicker::new(
        Signal::derive(move || (shown().rules(), shown().own_fleet())),
        settings.fleet_setter(),
    );
    // A house rule is in sight while it is on. Switched off here, it stays under the finger.
    let house_rule = |label, get, set| {
        let (is_on, on_change) = (flag(get), settings.setter(set));
        let was_on = Memo::new(move |was_on| is_on.get() || was_on == Some(&true));
        view! {
            <Show when=move || was_on.get()>
                <Switch label is_on on_change />
            </Show>
        }
    };

    let level = (is_shared != Some(true)).then(|| {
        view! {
            <Choice
                label=text.level
                options=&text.levels
                hint=Signal::derive(move || text.level_hints[shown().level as usize].to_owned())
                selected=Signal::derive(move || shown().level as usize)
                on_change=settings.setter(|all, index: usize| all.level = Level::ALL[index])
            />
        }
    });
    let for_two = (is_shared != Some(false)).then(|| {
        view! {
            <details open=is_locked>
                <summary>{text.for_two}</summary>
                <div class="names">{Side::BOTH.map(|side| name_field(side, locked.as_ref()))}</div>
                <Switch
                    label=text.on_table
                    hint=text.on_table_hint
                    is_on=flag(|all| all.on_table)
                    on_change=settings.setter(|all, is_on| all.on_table = is_on)
                />
            </details>
        }
    });
    let has_salvo = flag(|all| all.salvo);
    let has_extra_shot = flag(|all| all.rules().firing == Firing::ExtraShot);
    let set_extra_shot = settings.setter(|all, is_on| {
        all.set_firing(if is_on {
            Firing::ExtraShot
        } else {
            Firing::Single
        });
    });
    let house_rules = (!is_locked).then(|| {
        view! {
            <LinkButton
                label=text.house_rules
                class="tile quiet"
                icon=Icon::Next
                to=Page::HouseRules.path()
            />
        }
    });
    let title = if is_locked {
        text.rules_locked
    } else {
        text.rules_title
    };
    view! {
        <fieldset class="card rules" aria-label=title disabled=is_locked>
            // Not a legend, which WebKit would draw across the border.
            <h2>{title}</h2>
            <FleetChoice picker />
            {level}
            <TouchingSwitch picker />
            <NoRoom picker />
            {house_rule(text.salvo, |all| all.salvo, |all, is_on| all.salvo = is_on)}
            <Show when=move || !has_salvo.get()>
                <Switch label=text.extra_shot is_on=has_extra_shot on_change=set_extra_shot />
            </Show>
            {house_rule(
                text.fresh_plans,
                |all| all.fresh_plans,
                |all, is_on| all.fresh_plans = is_on,
            )}
            {house_rules}
            {for_two}
        </fieldset>
    }
}

/// The settings from which this match would have started.
fn settings_of(game: &Game) -> Settings {
    let (mut settings, rules) = (Settings::default(), game.rules());
    settings.try_fleet(rules.fleet, rules.spacing);
    settings.set_firing(rules.firing);
    if let Some(computer) = game.seats().computer(Side::P2) {
        (settings.level, settings.fresh_plans) = (computer.level, computer.plan != 0);
    }
    settings.names = game.names().clone();
    settings.on_table = game.seats().is_on_table();
    settings
}

fn name_field(side: Side, locked: Option<&Settings>) -> AnyView {
    let (settings, default) = (use_store().settings, Names::default_for(side));
    let locked = locked.map(|all| all.names[side.index()].clone());
    let name = move || {
        locked
            .clone()
            .unwrap_or_else(|| settings.read().names[side.index()].clone())
    };
    let on_input = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let typed = input.value();
        let name = intl::first_characters(&typed.replace(is_control, ""), NAME_CHARACTERS);
        if name != typed {
            input.set_value(&name);
        }
        settings.edit(|all| all.names[side.index()] = name);
    };
    view! {
        <input
            type="text"
            autocomplete="off"
            aria-label=(text().name_of)(default)
            placeholder=default
            prop:value=name
            on:input=on_input
        />
    }
    .into_any()
}

/// These would break a line, or turn round the words that follow the name.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
