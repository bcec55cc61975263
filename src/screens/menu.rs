use engine::{Game, Mode, Side};
use leptos::prelude::*;

use super::{form::LanguageChoice, rules_form::RulesForm};
use crate::{
    components::{Button, Confirm, Icon, LinkButton, ShipClass, redrawn},
    platform::{clock, page},
    route::{Route, navigation},
    state::state,
    text::text,
};

#[component]
pub fn Menu() -> impl IntoView {
    let (text, table) = (text(), state().main);
    page::set_title(text.game);
    let is_locked = Memo::new(move |_| table.is_in_progress());
    let match_part = redrawn(move || {
        Effect::new(|| page::focus("h1"));
        let locked = is_locked.get().then(|| table.peek()).flatten();
        let buttons = if locked.is_some() {
            view! { <Resume /> }.into_any()
        } else {
            view! { <Start /> }.into_any()
        };
        view! {
            <div class="modes">{buttons} {redrawn(more_modes)}</div>
            <RulesForm locked />
        }
    });
    let page = |label, icon, route: Route| view! { <LinkButton label class="stacked quiet" icon to=route.path() /> };
    view! {
        <main class="screen menu scrolling">
            <div class="content">
                <div class="masthead">
                    <h1 tabindex="-1">{text.game}</h1>
                    <div class="emblem">{ShipClass::Battleship.view()}</div>
                </div>
                {match_part}
                <div class="pages">
                    {page(text.stats, Icon::Stats, Route::Stats)}
                    {page(text.help, Icon::Help, Route::Help)}
                    {page(text.settings, Icon::Settings, Route::Settings)}
                </div>
                <LanguageChoice />
            </div>
        </main>
    }
}

#[component]
fn Start() -> impl IntoView {
    let (state, text, navigation) = (state(), text(), navigation());
    let start = move |with_friend: bool| {
        let settings = state.settings.get_untracked();
        let (mode, names) = if with_friend {
            (
                Mode::Friends {
                    starter: Side::P1,
                    on_table: settings.on_table,
                },
                settings.names.map(|name| name.trim().to_owned()),
            )
        } else {
            (
                Mode::Computer {
                    level: settings.level,
                    strategy: ai::STRATEGY,
                },
                Default::default(),
            )
        };
        navigation.go(Route::Play.path());
        state.main.set(Some(
            Game::new(clock::new_ticket(), settings.rules, mode).with_names(names),
        ));
    };
    view! {
        <Button label=text.against_computer class="primary wide" on_press=move || start(false) />
        <Button label=text.with_friend class="wide" on_press=move || start(true) />
    }
}

#[component]
fn Resume() -> impl IntoView {
    let (table, text, navigation) = (state().main, text(), navigation());
    let is_asking = RwSignal::new(false);
    view! {
        <Button label=text.resume class="primary wide" on_press=move || navigation.go(Route::Play.path()) />
        <Button label=text.start_over class="wide" on_press=move || is_asking.set(true) />
        {redrawn(move || {
            is_asking.get().then(|| view! { <Confirm question=text.start_over_question on_confirm=move || table.set(None) on_close=move || is_asking.set(false) /> })
        })}
    }
}

fn more_modes() -> impl IntoView {
    let (state, text) = (state(), text());
    // The menu may have been left open overnight.
    state.is_watched.track();
    let daily = match state.archive.ledger.read().daily(clock::today()) {
        _ if state.daily.has_shots_at_stake() => text.in_progress.to_owned(),
        Some(score) => (text.shots)(score.shots.into()),
        None => text.day(clock::today()),
    };
    let hunt = state.hunt.is_in_progress().then(
        || view! { <LinkButton label=text.resume_hunt class="wide quiet" to=Route::Hunt.path() /> },
    );
    view! {
        <LinkButton label=text.daily detail=daily class="tile" icon=Icon::Calendar to=Route::Daily.path() />
        <LinkButton label=text.challenge detail=text.by_link class="tile" icon=Icon::Letter to=Route::Challenge.path() />
        {hunt}
    }
}
