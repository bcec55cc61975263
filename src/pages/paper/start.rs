//! What to draw in the exercise book, and the way into the battle.

use engine::{Chart, Game, Level, Seats};
use leptos::{either::Either, prelude::*};

use crate::{
    components::{
        Button, Choice, Confirm, FleetStatus, Icon, Keyed, LinkButton, Picture, Screen, options,
    },
    platform::navigation::use_navigation,
    routes::{self, Page},
    session::play::{new_computer, new_ticket},
    store::{Store, use_store},
    text::{self, t},
};

#[component]
pub(super) fn Start() -> impl IntoView {
    let (
        Store {
            paper, settings, ..
        },
        navigation,
    ) = (use_store(), use_navigation());
    let current = move || paper.with(Game::clone).filter(|game| !game.is_finished());
    let start = move || {
        let settings = settings.get_untracked();
        let seats = Seats::on_paper(new_computer(settings.level, settings.fresh_plans));
        let game = Game::new(new_ticket(), settings.rules(), seats);
        let path = routes::paper(game.id());
        paper.set(Some(game));
        navigation.go(path);
    };
    let is_asking = RwSignal::new(false);
    let contents = move |(id, rules): (Option<u64>, engine::Rules)| {
        let lengths = text::list(rules.fleet.lengths().iter().map(u8::to_string));
        let controls = match id {
            Some(id) => Either::Left(view! {
                <div class="pair guarded">
                    <LinkButton label=t!("resume-match") class="primary" to=routes::paper(id) />
                    <Button label=t!("start-over") on_press=move || is_asking.set(true) />
                </div>
            }),
            None => Either::Right(view! {
                <LinkButton
                    label=t!("rules-title")
                    class="tile quiet"
                    icon=Icon::NEXT
                    to=Page::Rules.path()
                />
                <Choice
                    label=t!("level-choice")
                    options=options(Level::ALL, text::level)
                    selected=settings.getter(|all| all.level)
                    on_change=settings.setter(|all, level| all.level = level)
                />
                <Button label=t!("to-battle") class="primary guarded" on_press=start />
            }),
        };
        view! {
            <div class="card">
                <p>{t!("paper-draw", size = rules.fleet.size(), lengths = lengths)}</p>
                <FleetStatus of=Picture::of_chart(Chart::new(rules.fleet, rules.spacing)) />
                <p class="detail">{text::match_rules(rules)}</p>
                {controls}
            </div>
        }
    };
    let key = move || match current() {
        Some(game) => (Some(game.id()), game.rules()),
        None => (None, settings.read().rules()),
    };
    view! {
        <Screen title=t!("paper") class="paper wide scrolling">
            <p>{t!("help-paper-text")}</p>
            <Keyed by=key children=contents />
            <Show when=move || is_asking.get()>
                <Confirm
                    question=t!("start-over-question")
                    on_confirm=move || {
                        paper.set(None);
                        is_asking.set(false);
                    }
                    on_close=move || is_asking.set(false)
                />
            </Show>
        </Screen>
    }
}
