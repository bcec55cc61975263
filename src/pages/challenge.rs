//! The sending end of «Вызов другу».

use engine::{
    ChallengeDraft, Fleet, FleetError, Layout, Record, Spacing,
    link::{Duel, Link, LinkError},
};
use leptos::prelude::*;

use crate::{
    components::{Card, DeadEnd, LinkButton, OtherLink, Picture, Screen, ShareButton, Sketch},
    phases::{OwnNameField, Placement},
    platform::{history, navigation::use_navigation, random, share::ToShare, tab},
    routes::{self, ChallengeQuery, Page, use_asked, use_link},
    session::review::admiral_shots,
    store::{Refused, use_store},
    text::{self, t},
};

#[component]
pub fn Challenge() -> impl IntoView {
    let asked = use_asked::<ChallengeQuery>().get();
    let reply = asked.reply;
    match use_link() {
        Err(LinkError::Missing) => match asked_fleet(asked) {
            Ok((fleet, spacing)) => view! { <Compose fleet spacing reply /> }.into_any(),
            Err(cause) => view! { <DeadEnd title=t!("link-wont-open") cause /> }.into_any(),
        },
        Ok(Link::Challenge(layout)) if is_own(&layout) => {
            view! { <SendLink layout reply /> }.into_any()
        }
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

/// If this challenge is the reply to a friend's, makes that game wait for the score, and returns
/// the player's own result.
fn reply_with(id: u64, layout: &Layout) -> Option<Record> {
    let store = use_store();
    let record =
        (store.finished_game(id)?.record()).filter(|record| record.is_challenge_like(layout))?;
    store.archive.edit(id, |game| game.note_reply(layout));
    Some(record)
}

/// The draft, or an earlier one that Back or Forward has led to.
fn is_own(layout: &Layout) -> bool {
    let draft = use_store().challenge_draft.get_untracked();
    draft.is_some_and(|draft| draft.layout == *layout)
        || tab::recall::<()>(&own_key(layout)).is_some()
}

fn own_key(layout: &Layout) -> String {
    format!("challenge/{}", Link::Challenge(layout.clone()).fragment())
}

/// Goes on with the stored draft, unless it is under other rules, or has been sent and the player
/// has come for a new one.
#[component]
fn Compose(fleet: Fleet, spacing: Spacing, reply: Option<u64>) -> impl IntoView {
    let (stored, navigation) = (use_store().challenge_draft, use_navigation());
    let suits = move |draft: &ChallengeDraft| {
        (draft.layout.fleet(), draft.layout.spacing()) == (fleet, spacing)
    };
    let keep = move |layout| stored.edit(|draft| *draft = Some(ChallengeDraft::new(layout)));
    let first = match stored
        .get_untracked()
        .filter(|draft| suits(draft) && (!draft.is_sent || history::is_return()))
    {
        Some(draft) => draft.layout,
        None => {
            let dealt = Layout::dealt(fleet, spacing, random::number());
            keep(dealt.clone());
            dealt
        }
    };
    // It follows another tab's edits, but not its draft under other rules.
    let layout = Memo::new(move |before: Option<&Layout>| {
        stored
            .get()
            .filter(suits)
            .map_or_else(|| before.unwrap_or(&first).clone(), |draft| draft.layout)
    });
    let on_edit = move |edit| {
        let edited = layout.get_untracked().edited(edit);
        edited
            .map(keep)
            .map_err(|error| Refused::ByRules(error.into()))
    };
    let on_ready = move || {
        let layout = layout.get_untracked();
        if !is_own(&layout) {
            keep(layout.clone());
        }
        navigation.go(routes::own_challenge(layout, reply));
    };
    let name = use_store().settings.read_untracked().own_name();
    let name_field = Some(view! { <OwnNameField name /> }.into_any());
    view! {
        <Placement
            title=t!("challenge-a-friend")
            layout
            name_field
            ready_label=t!("done")
            on_edit
            on_ready
        />
    }
}

#[component]
fn SendLink(layout: Layout, reply: Option<u64>) -> impl IntoView {
    let (stored, admiral) = (use_store().challenge_draft, admiral_shots(layout.clone()));
    tab::remember(&own_key(&layout), &());
    let (picture, rules) = (
        Picture::of_layout(&layout),
        text::rules(layout.fleet(), layout.spacing()),
    );
    let result = reply.and_then(|id| reply_with(id, &layout));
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
    let challenge = ToShare::Link {
        message: Some(message),
        link: routes::shared(&Link::Duel(Duel {
            name: use_store().settings.read_untracked().own_name(),
            layout: layout.clone(),
            result,
            is_score: false,
        })),
    };
    let on_shared = move || {
        stored.edit(|draft| {
            if let Some(draft) = draft.as_mut().filter(|draft| draft.layout == layout) {
                draft.is_sent = true;
            }
        });
    };
    view! {
        <Screen title=t!("challenge-a-friend") class="summary scrolling">
            <div class="headline">
                <p
                    class="verdict"
                    role="status"
                    prop:textContent=move || text::admiral(admiral.get())
                ></p>
                <p>{note}</p>
            </div>
            <Card title=rules>
                <Sketch label=t!("own-board") picture />
            </Card>
            <div class="actions">
                <LinkButton label=t!("menu") to=Page::Menu.path() />
                <ShareButton
                    label=t!("summary-send-challenge")
                    class="primary"
                    to_share=move || challenge.clone()
                    on_shared
                />
            </div>
        </Screen>
    }
}
