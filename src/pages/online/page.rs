use engine::link::{Link, LinkError};
use leptos::{either::Either, prelude::*};
use online::{Room, Seating};

use super::{
    find::Find,
    join::Join,
    move_seat::{OpenSealedSeat, TakeSeat},
    play::Play,
};
use crate::{
    components::{DeadEnd, Keyed, LinkButton, Loading, OtherLink, Redirect},
    platform::random,
    routes::{self, OnlineQuery, Page, use_asked, use_link},
    session::online::{Relays, last_game_of, use_online},
    store::use_settings,
    text::t,
};

#[component]
pub fn Online() -> impl IntoView {
    let asked = use_asked::<OnlineQuery>();
    let page = |asked: OnlineQuery| match (use_link(), asked.room) {
        (Ok(Link::Invite(invite)), _) => view! {
            <WithRelays>
                <Join invite=invite.clone() />
            </WithRelays>
        }
        .into_any(),
        (Ok(Link::Seat(saved)), _) => view! { <TakeSeat saved /> }.into_any(),
        (Ok(Link::SealedSeat(bytes)), _) => view! {
            <WithRelays>
                <OpenSealedSeat bytes=bytes.clone() />
            </WithRelays>
        }
        .into_any(),
        (Err(LinkError::Missing), Some(id)) => view! { <KnownRoom id /> }.into_any(),
        (Err(LinkError::Missing), None) if asked.new.is_some() => view! {
            <WithRelays>
                <NewRoom />
            </WithRelays>
        }
        .into_any(),
        (Err(LinkError::Missing), None) if asked.find.is_some() => view! {
            <WithRelays>
                <Find />
            </WithRelays>
        }
        .into_any(),
        (link, _) => view! { <OtherLink link /> }.into_any(),
    };
    view! { <Keyed by=move || asked.get() children=page /> }
}

/// Draws once the site is known to have a relay, and the time is known too.
#[component]
fn WithRelays(children: ChildrenFn) -> impl IntoView {
    let online = use_online();
    let dead_end = |cause| {
        view! {
            <DeadEnd title=t!("online") cause>
                <LinkButton
                    label=t!("challenge-a-friend")
                    detail=t!("challenge-detail")
                    class="primary"
                    to=Page::Challenge.path()
                />
            </DeadEnd>
        }
        .into_any()
    };
    let page = move |relays| match relays {
        Relays::Asking => view! { <Loading /> }.into_any(),
        Relays::Unknown => dead_end(t!("online-no-host")),
        Relays::Listed(listed) if listed.relays.is_empty() => dead_end(t!("online-no-relays")),
        Relays::Listed(_) => children(),
    };
    view! { <Keyed by=move || online.relays() children=page /> }
}

#[component]
fn KnownRoom(id: String) -> impl IntoView {
    let (online, id) = (use_online(), StoredValue::new(id));
    let room = move || online.room(&id.read_value());
    let is_here = move || {
        let seating = room().and_then(|room| room.with(Room::seating));
        seating.is_some_and(|seating| seating != Seating::Left)
    };
    if let Some(game) = last_game_of(&id.read_value()).filter(|_| !untrack(is_here)) {
        return Either::Left(view! { <Redirect to=routes::summary(game) /> });
    }
    let gone = || view! { <DeadEnd title=t!("online") cause=t!("online-no-such-room") /> };
    Either::Right(view! {
        <Show when=is_here fallback=gone>
            {untrack(room).map(|room| view! { <Play room /> })}
        </Show>
    })
}

/// A room that nobody was invited to is taken up again, if it has these rules.
#[component]
fn NewRoom() -> impl IntoView {
    let (online, settings) = (use_online(), use_settings().get());
    let lead_to = |id: &str| Either::Left(view! { <Redirect to=routes::room(id) /> });
    let rules = settings.rules();
    let is_draft = |room: &Room| !room.is_shared() && !room.is_search();
    let suiting = |room: &Room| (is_draft(room) && room.game().rules() == rules).then(|| room.id());
    let clock = online.relays().has_referee().then_some(settings.clock);
    if let Some((draft, id)) =
        (online.rooms().into_iter()).find_map(|draft| Some((draft, draft.with(suiting)??)))
    {
        draft.change(|room| room.set_clock(clock));
        return lead_to(&id);
    }
    let mut room = Room::host(rules, &settings.own_name, random::bytes(), online.now());
    room.set_clock(clock);
    match online.add(&room) {
        Ok(()) => lead_to(&room.id()),
        Err(_) => Either::Right(view! { <DeadEnd title=t!("online") cause=t!("cant-save") /> }),
    }
}
