//! The sending end of «Вызов другу».

use engine::{
    Action, Fleet, Game, Layout, Level, Mode, Rules, Scene, Spacing,
    link::{Link, LinkError},
};
use leptos::prelude::*;

use super::{bad_link::BadLink, placement::Placement, review::Review};
use crate::{
    components::{Card, LinkButton, Picture, Screen, ShareButton, Sketch, redrawn},
    platform::{clock, page, share::Parcel},
    route::{Place, Route, navigation},
    state::{admiral_shots, state},
    text::text,
};

/// The path to a new challenge under these rules, whatever the menu's are.
pub fn path(rules: Rules) -> String {
    format!(
        "{}?fleet={}&spacing={}",
        Route::Challenge.path(),
        rules.fleet.name(),
        rules.spacing.name()
    )
}

#[component]
pub fn Challenge(place: Place) -> impl IntoView {
    match place.link() {
        Err(LinkError::Missing) => view! { <Compose place /> }.into_any(),
        Ok(Link::Challenge(layout)) if draft().or_else(sent).as_ref() == Some(&layout) => {
            view! { <Dispatch layout /> }.into_any()
        }
        // The sender's own address, passed on by hand, must not show the friend the fleet.
        Ok(Link::Challenge(_)) => view! { <super::Hunt place /> }.into_any(),
        Ok(Link::Review(_)) => view! { <Review place /> }.into_any(),
        Err(error) => view! { <BadLink error /> }.into_any(),
    }
}

fn draft() -> Option<Layout> {
    match state().challenge.peek()?.scene() {
        Scene::Placement { layout, .. } => Some(layout),
        _ => None,
    }
}

fn sent() -> Option<Layout> {
    match state().challenge.peek()?.scene() {
        Scene::Battle(view) => view.fleet,
        _ => None,
    }
}

/// The draft is kept as a match against Адмирал. Sending it ends its placement, so that the next
/// challenge starts from a new fleet.
#[component]
fn Compose(place: Place) -> impl IntoView {
    let (state, text, navigation) = (state(), text(), navigation());
    let (table, usual) = (state.challenge, state.settings.read_untracked().rules);
    let rules = Rules {
        fleet: place
            .parameter("fleet")
            .and_then(Fleet::from_name)
            .unwrap_or(usual.fleet),
        spacing: place
            .parameter("spacing")
            .and_then(Spacing::from_name)
            .unwrap_or(usual.spacing),
        ..usual
    };
    if draft().is_none_or(|draft| (draft.fleet(), draft.spacing()) != (rules.fleet, rules.spacing))
    {
        table.set(Some(Game::new(
            clock::new_ticket(),
            rules,
            Mode::Computer {
                level: Level::Admiral,
                strategy: ai::STRATEGY,
            },
        )));
    }
    let on_ready = move || {
        if let Some(layout) = draft() {
            navigation.go(Route::Challenge.carrying(&Link::Challenge(layout)));
        }
    };
    let id = Memo::new(move |_| table.with(Game::id));
    redrawn(move || {
        id.get().and_then(|_| draft())?;
        Some(
            view! { <Placement table title=text.challenge.to_owned() ready_label=text.results().done on_ready /> },
        )
    })
}

#[component]
fn Dispatch(layout: Layout) -> impl IntoView {
    let text = text();
    let admiral = admiral_shots(layout.clone());
    let (picture, rules) = (
        Picture::of_layout(&layout),
        text.rules(layout.fleet(), layout.spacing()),
    );
    let link = page::address_of(&Route::Hunt.carrying(&Link::Challenge(layout)));
    let table = state().challenge;
    let parcel = move || {
        _ = table.act(Action::Ready);
        Parcel {
            message: Some(text.results().challenge_message.to_owned()),
            link: link.clone(),
        }
    };
    view! {
        <Screen title=text.challenge.to_owned() class="summary scrolling">
            <div class="headline">
                <p class="verdict" role="status">{move || text.admiral(admiral.get())}</p>
                <p>{text.results().challenge_note}</p>
            </div>
            <Card title=rules><Sketch label=text.own_board picture /></Card>
            <div class="actions">
                <LinkButton label=text.menu to=Route::Menu.path() />
                <ShareButton label=text.results().send_challenge class="primary" parcel />
            </div>
        </Screen>
    }
}
