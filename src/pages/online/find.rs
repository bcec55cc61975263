//! «Найти соперника»: the fleet is placed, and then waits, under a strip that tells of the search.

use engine::Game;
use leptos::prelude::*;
use online::{Progress, Room, queue::Company};

use super::{
    clock::{minutes_and_seconds, use_seconds_until},
    waiting::OwnFleet,
};
use crate::{
    components::{Button, DeadEnd, Keyed, LinkButton, Redirect, TabTitle},
    phases::{MatchScreen, Phases},
    platform::navigation::use_navigation,
    routes,
    session::{
        online::{Connection, Finder, LiveRoom, use_online},
        play::{Session, new_computer_match},
    },
    store::{MatchKind, use_store},
    text::{self, Names, t},
};

#[component]
pub fn Find() -> impl IntoView {
    let online = use_online();
    let finder = online.finder;
    if !online.relays().has_referee() {
        return view! {
            <DeadEnd title=t!("find-opponent") cause=t!("find-no-queue")>
                <LinkButton label=t!("online-new") class="primary" to=routes::new_room() />
            </DeadEnd>
        }
        .into_any();
    }
    let page = move |(under_way, is_unsaved): (Option<String>, bool)| {
        if let Some(id) = under_way {
            return view! { <Redirect to=routes::room(&id) /> }.into_any();
        }
        match (!is_unsaved && finder.begin().is_ok())
            .then(|| finder.search())
            .flatten()
        {
            Some(search) => view! { <Looking finder search /> }.into_any(),
            None => {
                view! { <DeadEnd title=t!("find-opponent") cause=t!("cant-save") /> }.into_any()
            }
        }
    };
    let under_way = move || finder.match_under_way()?.with(Room::id);
    view! { <Keyed by=move || (under_way(), finder.is_unsaved()) children=page /> }.into_any()
}

#[component]
fn Looking(finder: Finder, search: LiveRoom) -> impl IntoView {
    provide_context(TabTitle(t!("find-opponent")));
    let is_ready =
        Memo::new(move |_| search.with(|room| *room.progress() == Progress::Ready) == Some(true));
    let wait = use_seconds_until(move || finder.wait_ends());
    let status = move || match (wait.get(), finder.outlook()) {
        (Some(_), _) => t!("find-paused"),
        (_, Err(connection)) => connection.told(),
        (_, Ok(Company::Ready)) if !is_ready.get() => t!("find-company-ready"),
        (_, Ok(Company::Nobody | Company::Ready)) => t!("find-looking"),
        (_, Ok(Company::Placing)) => t!("find-company-placing"),
        (_, Ok(Company::Aside)) => t!("find-company-aside"),
    };
    let is_alone =
        move || finder.is_long() && finder.outlook() == Ok(Company::Nobody) && !is_ready.get();
    let held = move |_, game| view! { <Waiting finder search game /> }.into_any();
    view! {
        <section class="online-bar" aria-label=t!("online")>
            <p
                class:here=move || finder.outlook().is_ok_and(|it| it != Company::Nobody)
                class:broken=move || finder.outlook().is_err_and(|it| it != Connection::Connecting)
                role="status"
                prop:textContent=status
            ></p>
            <Show when=move || wait.get().is_some()>
                <p class="time-left" role="timer">
                    <b prop:textContent=move || minutes_and_seconds(wait.get().unwrap_or(0))></b>
                </p>
            </Show>
            <Show when=move || is_alone() && wait.get().is_none()>
                <ComputerButton class="quiet" />
            </Show>
        </section>
        <Phases session=Session::start(search) held />
    }
}

#[component]
fn Waiting(finder: Finder, search: LiveRoom, game: Game) -> impl IntoView {
    let line = move || match finder.wait_ends() {
        Some(_) => t!("find-paused-note"),
        None if finder
            .outlook()
            .is_err_and(|it| it != Connection::Connecting) =>
        {
            t!("find-unreachable-note")
        }
        None if finder.is_second_try() => t!("find-again-note"),
        None => t!("find-waiting-note"),
    };
    let stand_down = move || _ = search.change(|room| room.stand_down(search.now()));
    view! {
        <MatchScreen title=t!("online-fleet-ready") class="summary online guarded scrolling">
            <p class="centred" role="status" prop:textContent=line></p>
            <Keyed by=move || finder.is_long() is_surprise=true let:is_long>
                {is_long
                    .then(|| {
                        view! {
                            <div class="card">
                                <p>{t!("find-meanwhile")}</p>
                                <ComputerButton class="primary" />
                            </div>
                        }
                    })}
            </Keyed>
            <OwnFleet game />
            <p class="centred detail">{t!("find-terms")}</p>
            <div class="actions">
                <Button label=t!("find-back-to-fleet") on_press=stand_down />
            </div>
        </MatchScreen>
    }
}

/// Leads to the match with the computer that is in progress, or to a new one.
#[component]
fn ComputerButton(class: &'static str) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let in_progress = move || store.matches.in_progress(MatchKind::AgainstComputer);
    let name = in_progress().and_then(|slot| slot.with(|game| Names::of(game).foe())?);
    let name = name.map_or_else(|| text::level(store.settings.read().level), text::foe);
    let on_press = move || {
        let new = || {
            store
                .matches
                .start(new_computer_match(&store.settings.get_untracked()))
        };
        if let Some(slot) = in_progress().or_else(new) {
            navigation.go(routes::play(store.matches.number(slot)));
        }
    };
    view! { <Button label=t!("find-computer", name = name) class on_press /> }
}

/// For a player who has gone on to another page while the search runs.
#[component]
pub fn CompanyNotice(finder: Finder) -> impl IntoView {
    view! {
        <div class="notice online-offer over-header guarded">
            <p role="alert">{t!("find-company-found")}</p>
            <LinkButton label=t!("clock-to-match") class="quiet" to=routes::find_opponent() />
            <Button label=t!("find-stop") class="quiet" on_press=move || finder.stop() />
        </div>
    }
}
