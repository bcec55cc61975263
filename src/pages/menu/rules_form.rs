//! The menu's rules: the remembered ones, or those of the match in progress, read-only.

use engine::{Firing, Fleet, Game, Level, Side, Spacing};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    components::{Choice, Switch},
    platform::intl,
    store::{Settings, use_store},
    text::{Names, text},
};

const NAME_CHARACTERS: usize = 20;

#[component]
pub fn RulesForm(locked: Option<Game>) -> impl IntoView {
    let (text, settings) = (text(), use_store().settings);
    let (is_locked, is_shared) = (
        locked.is_some(),
        locked.as_ref().map(|game| game.seats().is_shared()),
    );
    let locked = locked.map(|game| settings_of(&game, settings.get_untracked()));
    let index = |get: fn(&Settings) -> usize| {
        locked
            .as_ref()
            .map_or_else(|| settings.getter(get), |all| get(all).into())
    };
    let flag = |get: fn(&Settings) -> bool| {
        locked
            .as_ref()
            .map_or_else(|| settings.getter(get), |all| get(all).into())
    };

    let level = (is_shared != Some(true)).then(|| {
        view! {
            <Choice
                label=text.level
                options=&text.levels
                hints=text.level_hints.to_vec()
                selected=index(|all| all.level as usize)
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
    let set_touching = settings.setter(|all, is_on| {
        all.rules.spacing = if is_on {
            Spacing::Touching
        } else {
            Spacing::Apart
        };
    });
    let set_extra_shot = settings.setter(|all, is_on| {
        all.rules.firing = if is_on {
            Firing::ExtraShot
        } else {
            Firing::Single
        };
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
            <Choice
                label=text.fleet
                options=&text.fleets
                hints=text.fleet_hints.to_vec()
                selected=index(|all| all.rules.fleet.index().unwrap_or(Fleet::ALL.len()))
                on_change=settings.setter(|all, index: usize| all.rules.fleet = Fleet::ALL[index])
            />
            {level}
            <Switch
                label=text.touching
                is_on=flag(|all| all.rules.spacing == Spacing::Touching)
                on_change=set_touching
            />
            <Switch
                label=text.extra_shot
                is_on=flag(|all| all.rules.firing == Firing::ExtraShot)
                on_change=set_extra_shot
            />
            {for_two}
        </fieldset>
    }
}

fn settings_of(game: &Game, rest: Settings) -> Settings {
    Settings {
        rules: game.rules(),
        level: game
            .seats()
            .computer(Side::P2)
            .map_or(rest.level, |computer| computer.level),
        names: game.names().clone(),
        on_table: game.seats().is_on_table(),
        ..rest
    }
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
