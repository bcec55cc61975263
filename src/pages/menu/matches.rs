//! The match against the computer and the match for two: how each starts, or where it stands.

use engine::{Chart, Game, Level, Seats, Side};
use leptos::{either::Either, prelude::*};

use crate::{
    components::{Button, Choice, Confirm, FleetStatus, Keyed, Picture, Switch, options},
    platform::navigation::use_navigation,
    routes,
    session::play::{new_computer, new_ticket},
    store::{MatchKind, Slot, Store, use_store},
    text::{self, Names, t},
};

#[component]
pub fn MatchCard(kind: MatchKind) -> impl IntoView {
    let contents = match use_store().matches.in_progress(kind) {
        Some(slot) => Either::Left(view! { <Resume of=slot /> }),
        None => Either::Right(view! { <Start kind /> }),
    };
    view! {
        <div class="card mode guarded" role="group" aria-label=kind_name(kind)>
            {contents}
        </div>
    }
}

#[component]
fn Start(kind: MatchKind) -> impl IntoView {
    let navigation = use_navigation();
    let Store {
        matches, settings, ..
    } = use_store();
    let on_press = move || {
        let settings = settings.get_untracked();
        let game = |seats: Seats| Game::new(new_ticket(), settings.rules(), seats);
        let slot = matches.start(match kind {
            MatchKind::AgainstComputer => game(Seats::against(new_computer(
                settings.level,
                settings.fresh_plans,
            ))),
            MatchKind::ForTwo => game(Seats::shared(Side::P1, settings.on_table))
                .with_names(settings.names.clone().map(|name| name.trim().to_owned())),
        });
        if let Some(slot) = slot {
            navigation.go(routes::play(matches.number(slot)));
        }
    };
    // The card below then shows the other match's rules, which are not the ones that start here.
    let other_rules = move || {
        let next = settings.read().rules();
        let locked = matches
            .in_progress(kind.other())
            .and_then(|slot| slot.with(Game::rules));
        match locked {
            Some(locked) if locked != next => text::rules(next.fleet, next.spacing),
            _ => String::new(),
        }
    };
    let rules = view! { <p class="detail next-rules" prop:textContent=other_rules></p> };
    if kind == MatchKind::ForTwo {
        return view! {
            <Button label=t!("two-players") on_press />
            {rules}
            <Switch
                label=t!("on-table")
                hint=t!("on-table-hint")
                is_on=settings.getter(|all| all.on_table)
                on_change=settings.setter(|all, is_on| all.on_table = is_on)
            />
        }
        .into_any();
    }
    view! {
        <Button label=t!("against-computer") class="primary" on_press />
        {rules}
        <Choice
            label=t!("level-choice")
            options=options(Level::ALL, text::level)
            hint=Signal::derive(move || level_hint(settings.read().level))
            selected=settings.getter(|all| all.level)
            on_change=settings.setter(|all, level| all.level = level)
        />
    }
    .into_any()
}

#[component]
fn Resume(of: Slot) -> impl IntoView {
    let (matches, navigation) = (use_store().matches, use_navigation());
    let is_asking = RwSignal::new(false);
    view! {
        <Keyed by=move || of.with(Game::clone) let:game>
            {game.as_ref().map(standing)}
        </Keyed>
        <div class="pair">
            <Button
                label=t!("resume-match")
                class="primary"
                on_press=move || navigation.go(routes::play(matches.number(of)))
            />
            <Button label=t!("start-over") on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <Confirm
                question=t!("start-over-question")
                on_confirm=move || of.set(None)
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}

/// Whose turn it is, and each side's ships.
fn standing(game: &Game) -> AnyView {
    let (names, rules) = (Names::of(game), game.rules());
    let side = |side: Side| {
        let chart = game.log().map(|log| log.chart(side.other()));
        let chart = chart
            .cloned()
            .unwrap_or_else(|| Chart::new(rules.fleet, rules.spacing));
        view! {
            <span class="name" dir="auto">
                {names.name(side).to_owned()}
            </span>
            <FleetStatus of=Picture::of_chart(chart) />
        }
    };
    view! {
        <div class="standing">
            <h2>{kind_name(MatchKind::of(game))}</h2>
            <p>{names.whose_turn(game)}</p>
        </div>
        <div class="sides">{Vec::from(Side::BOTH.map(side))}</div>
    }
    .into_any()
}

fn level_hint(level: Level) -> String {
    match level {
        Level::Cadet => t!("level-hint-cadet"),
        Level::Midshipman => t!("level-hint-midshipman"),
        Level::Admiral => t!("level-hint-admiral"),
    }
}

pub fn kind_name(kind: MatchKind) -> String {
    match kind {
        MatchKind::AgainstComputer => t!("match-against-computer"),
        MatchKind::ForTwo => t!("match-for-two"),
    }
}
