//! The sending end of «Вызов другу».

use engine::{
    Challenge as OwnChallenge, DuelId, Fleet, FleetError, Game, Layout, Level, Record, Seat,
    Sender, Spacing,
    link::{Duel, Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{Card, DeadEnd, LinkButton, OtherLink, Picture, Screen, ShareButton, Sketch},
    phases::{OwnNameField, Placement},
    platform::{history, navigation::use_navigation, random, share::ToShare},
    routes::{self, ChallengeQuery, Page, use_asked, use_link},
    session::{play::own_person, review::shots_of},
    store::{Refused, use_store},
    text::{self, t},
};

#[component]
pub fn Challenge() -> impl IntoView {
    let asked = use_asked::<ChallengeQuery>().get();
    let reply = asked.reply;
    let (link, challenges) = (use_link(), use_store().challenges.get_untracked());
    if let Ok(Link::Challenge(layout)) = &link
        && let Some(challenge) = challenges.named(asked.duel.map(DuelId), layout).cloned()
    {
        return view! { <SendLink challenge reply /> }.into_any();
    }
    match link {
        Err(LinkError::Missing) => match asked_fleet(asked) {
            Ok((fleet, spacing)) => view! { <Compose fleet spacing reply /> }.into_any(),
            Err(cause) => view! { <DeadEnd title=t!("link-wont-open") cause /> }.into_any(),
        },
        // The sender's own address, passed on by hand, must not show the friend the fleet.
        link => view! { <OtherLink link /> }.into_any(),
    }
}

/// What the address asks for, and otherwise what the menu has; or else why there is no such fleet.
fn asked_fleet(asked: ChallengeQuery) -> Result<(Fleet, Spacing), String> {
    let usual = use_store().settings.read_untracked().rules();
    let fleet = match asked.fleet.map(|fleet| fleet.parse()) {
        Some(Ok(fleet)) => fleet,
        None | Some(Err(FleetError::Unknown)) => usual.fleet,
        Some(Err(error)) => return Err(text::with_fleet_error(&t!("link-impossible"), error)),
    };
    let spacing = asked.spacing.unwrap_or(usual.spacing);
    match fleet.misfit(spacing) {
        Some(misfit) => Err(text::no_room(fleet, misfit)),
        None => Ok((fleet, spacing)),
    }
}

/// If this challenge is the reply to a friend's, makes that game wait for the score, and returns it
/// with the player's own result.
fn reply_with(id: u64, layout: &Layout) -> Option<(Game, Record)> {
    let store = use_store();
    let game = store.finished_game(id)?;
    let record = game.record().filter(|it| it.is_challenge_like(layout))?;
    store.archive.edit(id, |game| game.note_reply(layout));
    Some((game, record))
}

/// Whether somebody may have seen these ships: in another duel, or at the end of an online match.
fn is_known(challenge: &OwnChallenge) -> bool {
    let (store, layout) = (use_store(), &challenge.layout);
    let has_shown_it = |game: &Game| match game.record() {
        Some(record) if game.seats().opponent() == Seat::Remote => {
            (record.layout(game.seats().here())).is_some_and(|own| own.lies_as(layout))
        }
        _ => game.rival().is_some() && game.has_replied_with(layout) && !challenge.is_sent,
    };
    store.challenges.read_untracked().has_sent_before(challenge)
        || store.archive.games_with(layout).iter().any(has_shown_it)
}

/// Goes on with the latest challenge under these rules, unless it has been sent and the player has
/// come for a new one.
#[component]
fn Compose(fleet: Fleet, spacing: Spacing, reply: Option<u64>) -> impl IntoView {
    let (store, navigation) = (use_store(), use_navigation());
    let stored = store.challenges;
    let latest = move || stored.read().latest(fleet, spacing).cloned();
    let new = |layout| OwnChallenge::new(DuelId::drawn(random::number()), layout);
    let is_wanted = |latest: &OwnChallenge| {
        !latest.is_sent || history::is_return() || store.drafts.of(latest.id.0).is_some()
    };
    let first = untrack(latest).filter(is_wanted).unwrap_or_else(|| {
        let dealt = new(Layout::dealt(fleet, spacing, random::number()));
        stored.edit(|all| all.put(dealt.clone()));
        dealt
    });
    // It follows another tab's edits.
    let challenge = Memo::new(move |_| latest().unwrap_or_else(|| first.clone()));
    let layout = Memo::new(move |_| challenge.get().layout);
    let on_edit = move |edit| {
        let before = challenge.get_untracked();
        let layout =
            (before.layout.edited(edit)).map_err(|error| Refused::ByRules(error.into()))?;
        let edited = if before.is_sent {
            store.drafts.keep(before.id.0, None);
            new(layout)
        } else {
            OwnChallenge { layout, ..before }
        };
        stored.edit(|all| all.put(edited));
        Ok(())
    };
    let on_ready = move || {
        let OwnChallenge { id, layout, .. } = challenge.get_untracked();
        navigation.go(routes::own_challenge(id, layout, reply));
    };
    let name = store.settings.get_untracked().own_name;
    let name_field = Some(view! { <OwnNameField name /> }.into_any());
    view! {
        <Placement
            title=t!("challenge-a-friend")
            layout
            draft_id=Signal::derive(move || challenge.read().id.0)
            name_field
            ready_label=t!("done")
            on_edit
            on_ready
        />
    }
}

#[component]
fn SendLink(mut challenge: OwnChallenge, reply: Option<u64>) -> impl IntoView {
    let (store, layout) = (use_store(), challenge.layout.clone());
    let admiral = shots_of(Level::Admiral, layout.clone());
    let (picture, rules) = (
        Picture::of_layout(&layout),
        text::rules(layout.fleet(), layout.spacing()),
    );
    let warning = is_known(&challenge).then(|| {
        view! {
            <p class="card warning" role="alert">
                {t!("summary-fleet-is-known")}
            </p>
        }
    });
    let (answered, result) = reply.and_then(|id| reply_with(id, &layout)).unzip();
    let reply_to = answered.as_ref().map(Game::id);
    if challenge.reply_to != reply_to && (reply_to.is_some() || !challenge.is_sent) {
        challenge.reply_to = reply_to;
        store.challenges.edit(|all| all.put(challenge.clone()));
    }
    let (message, note) = match &result {
        Some(result) => (
            t!("summary-reply-message", count = result.shots().len()),
            t!("summary-reply-note"),
        ),
        None => (
            t!("summary-challenge-message"),
            t!("summary-challenge-note"),
        ),
    };
    let link = ToShare::Link {
        message: Some(message),
        link: routes::shared(&Link::Duel(Duel {
            sender: Sender {
                person: Some(own_person(store.identity)),
                name: store.settings.get_untracked().own_name,
            },
            id: Some(challenge.id),
            answers: answered.and_then(|game| game.duel_id()),
            layout,
            result,
            is_score: false,
        })),
    };
    let on_shared = move || {
        store.drafts.keep(challenge.id.0, None);
        store.challenges.edit(|all| all.note_sent(challenge.id));
    };
    view! {
        <Screen title=t!("challenge-a-friend") class="summary wide scrolling">
            <div class="column">
                <div class="headline">
                    <p
                        class="verdict"
                        role="status"
                        prop:textContent=move || text::admiral(admiral.get())
                    ></p>
                    <p>{note}</p>
                </div>
                {warning}
            </div>
            <Card title=rules>
                <Sketch label=t!("own-board") picture />
            </Card>
            <div class="actions">
                <LinkButton label=t!("menu") to=Page::Menu.path() />
                <ShareButton
                    label=t!("summary-send-challenge")
                    class="primary"
                    to_share=move || link.clone()
                    on_shared
                />
            </div>
        </Screen>
    }
}
