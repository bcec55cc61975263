//! What the player is told before a battle, and may read again during it.

use engine::{Chart, Foe, Squadron};
use leptos::{either::Either, prelude::*};

use crate::{
    components::{
        Button, Card, Confirm, Crest, Dialog, FleetStatus, GoalLine, Icon, Keyed, LinkButton,
        Picture, Screen,
    },
    platform::navigation::use_navigation,
    routes,
    session::play::new_battle,
    store::use_store,
    text::{self, t},
};

#[component]
pub fn Briefing(squadron: Squadron) -> impl IntoView {
    let (store, navigation, is_asking) = (use_store(), use_navigation(), RwSignal::new(false));
    let start = move || {
        let game = new_battle(squadron);
        let path = routes::voyage_battle(game.id());
        store.voyage.set(Some(game));
        navigation.redirect(path);
    };
    let begun = move || store.battle_under_way();
    let on_press = move || {
        if untrack(begun).is_some() {
            is_asking.set(true);
        } else {
            start();
        }
    };
    let controls = move |begun| match begun {
        Some((its, id)) if its == squadron => Either::Left(view! {
            <Button label=t!("start-over") on_press />
            <LinkButton label=t!("resume-match") class="primary" to=routes::voyage_battle(id) />
        }),
        _ => Either::Right(view! { <Button label=t!("to-battle") class="primary" on_press /> }),
    };
    let question = move || {
        let question = match untrack(begun) {
            Some((other, _)) if other != squadron => t!("voyage-abandon", number = other.number()),
            _ => t!("start-over-question"),
        };
        view! { <Confirm question on_confirm=start on_close=move || is_asking.set(false) /> }
    };
    let (orders, foe) = (squadron.orders(), Foe::Squadron(squadron));
    view! {
        <Screen
            title=t!("voyage-battle", number = squadron.number())
            class="briefing scrolling wide"
        >
            <div class="column">
                <div class="squadron">
                    <Crest foe />
                    <div>
                        <h2>{t!("squadron-title", name = text::foe(foe))}</h2>
                        <FleetStatus of=Picture::of_chart(
                            Chart::new(orders.fleet, orders.spacing),
                        ) />
                        <p class="detail">{text::board_rules(orders.rules())}</p>
                    </div>
                </div>
                <Card title=t!("voyage-scouts")>
                    <Scouts squadron />
                </Card>
            </div>
            <div class="column">
                <Card title=t!("voyage-goals")>
                    <Goals squadron />
                </Card>
                <p class="tip">{text::chapter_idea(squadron.chapter())}</p>
            </div>
            <div class="actions guarded">
                <Keyed by=begun children=controls />
            </div>
            <Show when=move || is_asking.get()>{question()}</Show>
        </Screen>
    }
}

/// Opens the same during the match.
#[component]
pub fn OrdersButton(squadron: Squadron, class: &'static str) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let label = t!("voyage-orders", number = squadron.number());
    view! {
        <Button label class icon=Icon::STAR on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=text::battle_against(squadron) on_close=move || is_open.set(false)>
                <Scouts squadron />
                <Goals squadron />
            </Dialog>
        </Show>
    }
}

/// The hint at its habit, and how it searches.
#[component]
fn Scouts(squadron: Squadron) -> impl IntoView {
    view! {
        <p class="rumour">{t!("squadron-hint", number = squadron.number())}</p>
        <p class="detail">{text::search(squadron.orders().search)}</p>
    }
}

#[component]
fn Goals(squadron: Squadron) -> impl IntoView {
    let (orders, stars) = (
        squadron.orders(),
        use_store().archive.ledger().stars(squadron),
    );
    let line = |(goal, is_earned)| view! { <GoalLine goal orders is_earned /> };
    view! { <ul class="goals">{orders.goals.into_iter().zip(stars).map(line).collect_view()}</ul> }
}
