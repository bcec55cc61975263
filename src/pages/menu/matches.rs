//! The match against the computer and the match for two: how each starts, or where it stands.

use engine::{Chart, Game, Level, Seats, Side};
use leptos::prelude::*;

use crate::{
    components::{Button, Choice, Confirm, FleetStatus, Picture, Switch, remounted},
    platform::navigation::use_navigation,
    session::{new_computer, new_ticket},
    store::{Slot, Store, use_store},
    text::{self, Names, t},
};

#[component]
pub fn MatchCard(is_shared: bool) -> impl IntoView {
    let contents = match use_store().matches.in_progress(is_shared) {
        Some(slot) => view! { <Resume of=slot is_shared /> }.into_any(),
        None => view! { <Start is_shared /> }.into_any(),
    };
    view! {
        <div class="card mode" role="group" aria-label=text::match_kind(is_shared)>
            {contents}
        </div>
    }
}

#[component]
fn Start(is_shared: bool) -> impl IntoView {
    let navigation = use_navigation();
    let Store {
        matches, settings, ..
    } = use_store();
    let on_press = move || {
        let settings = settings.get_untracked();
        let game = |seats: Seats| Game::new(new_ticket(), settings.rules(), seats);
        navigation.go(matches.start(if is_shared {
            game(Seats::shared(Side::P1, settings.on_table))
                .with_names(settings.names.clone().map(|name| name.trim().to_owned()))
        } else {
            game(Seats::against(new_computer(
                settings.level,
                settings.fresh_plans,
            )))
        }));
    };
    // The card below then shows the other match's rules, which are not the ones that start here.
    let other_rules = move || {
        let next = settings.read().rules();
        let locked = matches
            .in_progress(!is_shared)
            .and_then(|slot| slot.with(Game::rules));
        match locked {
            Some(locked) if locked != next => text::rules(next.fleet, next.spacing),
            _ => String::new(),
        }
    };
    let rules = view! { <p class="detail next-rules" prop:textContent=other_rules></p> };
    if is_shared {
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
            options=Level::ALL.iter().copied().map(text::level).collect()
            hint=Signal::derive(move || level_hint(settings.read().level))
            selected=settings.getter(|all| all.level as usize)
            on_change=settings.setter(|all, index: usize| all.level = Level::ALL[index])
        />
    }
    .into_any()
}

#[component]
fn Resume(of: Slot, is_shared: bool) -> impl IntoView {
    let (matches, navigation) = (use_store().matches, use_navigation());
    let is_asking = RwSignal::new(false);
    view! {
        {remounted(move || of.with(standing))}
        <div class="pair">
            <Button
                label=t!("resume-match")
                class="primary"
                on_press=move || navigation.go(matches.path(is_shared))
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
            <span class="name" dir="auto">{names.name(side).to_owned()}</span>
            <FleetStatus of=Picture::memo(move || Picture::of_chart(chart.clone())) />
        }
    };
    view! {
        <div class="standing">
            <h2>{text::match_kind(game.seats().is_shared())}</h2>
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
