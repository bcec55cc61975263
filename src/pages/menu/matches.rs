//! The match against the computer and the match for two: how each starts, or where it stands.

use engine::{Chart, Game, Seats, Side};
use leptos::{either::Either, prelude::*};

use crate::{
    components::{Button, Confirm, Crest, FleetStatus, Icon, Keyed, Picture},
    platform::{history::LATER_ENTRY, navigation::use_navigation},
    routes::{self, Page},
    session::play::{new_computer_match, new_ticket},
    store::{MatchKind, Slot, Store, use_store},
    text::{self, Names, t},
};

#[component]
pub fn MatchCard(kind: MatchKind) -> impl IntoView {
    let slot = use_store().matches.in_progress(kind);
    let contents = match slot {
        Some(slot) => Either::Left(view! { <Resume of=slot /> }),
        None => Either::Right(view! { <Start kind /> }),
    };
    view! {
        <div class="mode guarded" class:card=slot.is_some() role="group" aria-label=kind_name(kind)>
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
        let slot = matches.start(match kind {
            MatchKind::AgainstComputer => new_computer_match(&settings),
            MatchKind::ForTwo => Game::new(
                new_ticket(),
                settings.rules(),
                Seats::shared(Side::P1, settings.on_table),
            )
            .with_names(settings.names.clone().map(|name| name.trim().to_owned())),
        });
        if let Some(slot) = slot {
            navigation.go(routes::play(matches.number(slot)));
        }
    };
    match kind {
        MatchKind::AgainstComputer => {
            view! { <Button label=t!("against-computer") class="primary" on_press /> }
        }
        MatchKind::ForTwo => view! { <Button label=t!("two-players") on_press /> },
    }
}

/// The next match's level and rules in one line, which opens all of them.
#[component]
pub fn RulesLine() -> impl IntoView {
    let settings = use_store().settings;
    let line = move || {
        let settings = settings.read();
        let rules = if settings.is_as_at_school() {
            t!("as-at-school")
        } else {
            text::rules_in_brief(settings.rules())
        };
        let plans = settings.fresh_plans.then(|| t!("stats-with-plan"));
        text::facts([
            text::level(settings.level),
            text::list([rules].into_iter().chain(plans)),
        ])
    };
    view! {
        <a href=Page::Rules.path() prop:state=LATER_ENTRY class="button quiet next-rules">
            <Keyed by=move || settings.read().level let:level>
                <Crest foe=level />
            </Keyed>
            <span class="label">
                <span class="detail">{t!("rules-of-next")}</span>
                " "
                <span prop:textContent=line></span>
            </span>
            {Icon::NEXT.view()}
        </a>
    }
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

/// Whose turn it is, each side's ships, and the rules, which can't be changed.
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
        <p class="detail locked">{t!("rules-locked", rules = text::rules_of_game(game))}</p>
    }
    .into_any()
}

pub fn kind_name(kind: MatchKind) -> String {
    match kind {
        MatchKind::AgainstComputer => t!("match-against-computer"),
        MatchKind::ForTwo => t!("match-for-two"),
    }
}
