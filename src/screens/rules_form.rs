//! The menu's rules: the remembered ones, or those of the match in progress, read-only.

use engine::{Fleet, Game, Level, Mode, Side, Spacing};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::form::Form;
use crate::{
    platform::intl,
    state::{Settings, state},
    text::text,
};

const NAME_CHARACTERS: usize = 20;

#[component]
pub fn RulesForm(locked: Option<Game>) -> impl IntoView {
    let (text, settings) = (text(), state().settings);
    let mode = locked.as_ref().map(Game::mode);
    let form = Form(Signal::derive(move || match &locked {
        Some(game) => settings_of(game, settings.get()),
        None => settings.get(),
    }));

    let level = mode.is_none_or(|mode| !mode.is_friends()).then(|| {
        form.choice(
            text.level,
            &text.levels,
            &text.level_hints,
            |all| all.level as usize,
            |all, index| all.level = Level::ALL[index],
        )
    });
    let for_two = mode.is_none_or(Mode::is_friends).then(|| {
        view! {
            <details open=mode.is_some()>
                <summary>{text.for_two}</summary>
                <div class="names">{[Side::P1, Side::P2].map(|side| name_field(form, side))}</div>
                {form.switch(text.on_table, Some(text.on_table_hint), |all| all.on_table, |all, is_on| all.on_table = is_on)}
            </details>
        }
    });
    let title = if mode.is_some() {
        text.rules_locked
    } else {
        text.rules_title
    };
    view! {
        <fieldset class="card rules" aria-label=title disabled=mode.is_some()>
            // Not a legend, which WebKit would draw across the border.
            <h2>{title}</h2>
            {form.choice(text.fleet, &text.fleets, &text.fleet_hints, |all| all.rules.fleet as usize, |all, index| all.rules.fleet = Fleet::ALL[index])}
            {level}
            {form.switch(text.touching, None, |all| all.rules.spacing == Spacing::Touching, |all, is_on| all.rules.spacing = if is_on { Spacing::Touching } else { Spacing::Apart })}
            {form.switch(text.extra_shot, None, |all| all.rules.extra_shot, |all, is_on| all.rules.extra_shot = is_on)}
            {for_two}
        </fieldset>
    }
}

fn settings_of(game: &Game, rest: Settings) -> Settings {
    Settings {
        rules: game.rules(),
        level: game.mode().level().unwrap_or(rest.level),
        names: game.names().clone(),
        on_table: game.mode().is_on_table(),
        ..rest
    }
}

fn name_field(form: Form, side: Side) -> AnyView {
    let (settings, default) = (state().settings, ["P1", "P2"][side.index()]);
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
            prop:value=move || form.0.read().names[side.index()].clone()
            on:input=on_input
        />
    }
    .into_any()
}

/// These would break a line, or turn round the words that follow the name.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
