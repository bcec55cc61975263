//! The strip over every screen of an online match: the connection, and what else can be done.

use leptos::prelude::*;
use online::{Friend, Presence, Room, Stage};

use super::{
    actions::{PutAwayDialog, ResignDialog},
    invite::{InviteButton, InviteCode},
    move_seat::SeatLinkDialog,
    phrases::{Bubble, PhrasesDialog},
    play::Shown,
    stopped::Stop,
};
use crate::{
    components::{Button, Dialog, Icon, remounted},
    platform::{intl, task::effect},
    session::{Connection, LiveRoom},
    text::{self, t},
};

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Code,
    Phrases,
    Resign,
    More,
    SeatLink,
    PutAway,
}

#[component]
pub fn Bar(room: LiveRoom, shown: Memo<Option<Shown>>) -> impl IntoView {
    let opened = RwSignal::new(None);
    let friend = Memo::new(move |_| room.with(|room| (room.friend(), room.awaits_guest())));
    // A dialog belongs to the screen on which it was opened, and the code to the wait for a guest.
    effect(move || {
        drop((shown.read(), friend.read()));
        opened.set(None);
    });
    let button = move |label, icon, dialog| {
        view! { <Button label class="round" icon on_press=move || opened.set(Some(dialog)) /> }
    };
    let bar = remounted(move || {
        let (shown, (friend, awaits_guest)) = shown.get().zip(friend.get())?;
        if matches!(&shown, Shown::Stopped(stop) if *stop != Stop::Arriving) {
            return None;
        }
        let is_arriving = matches!(shown, Shown::Stopped(_));
        let invite = (awaits_guest && shown == Shown::Placement).then(|| {
            view! {
                <InviteButton room />
                {button(t!("online-qr-code"), Icon::CODE, Opened::Code)}
            }
        });
        let tools = [
            (
                friend == Friend::Joined,
                t!("online-say"),
                Icon::SPEECH,
                Opened::Phrases,
            ),
            (
                shown == Shown::Battle,
                t!("online-resign"),
                Icon::FLAG,
                Opened::Resign,
            ),
            (true, t!("online-more"), Icon::MORE, Opened::More),
        ]
        .map(|(is_of_use, label, icon, dialog)| {
            (is_of_use && !is_arriving).then(|| button(label, icon, dialog))
        });
        let part = move |part: usize| {
            Memo::new(move |_| {
                room.with(|saved| status(saved, room.connection())[part].clone())
                    .unwrap_or_default()
            })
        };
        let (class, words) = (part(0), part(1));
        Some(view! {
            <section class="online-bar" aria-label=t!("online")>
                <p class=move || class.get() role="status" prop:textContent=move || words.get()></p>
                {invite}
                {Vec::from(tools)}
            </section>
        })
    });
    view! {
        {bar}
        <Bubble room />
        {remounted(move || opened.get().map(|dialog| untrack(|| draw(dialog, room, opened))))}
    }
}

/// A class and the words.
fn status(room: &Room, connection: Connection) -> [String; 2] {
    let (class, words) = match connection {
        _ if room.friend() == Friend::Left => ("away", t!("online-friend-left")),
        Connection::Offline => ("broken", t!("online-offline")),
        Connection::NoRelay => ("broken", t!("online-no-relay")),
        Connection::Refused => ("broken", t!("online-refused")),
        Connection::Connecting => ("away", t!("online-connecting")),
        Connection::Friend(_) if room.awaits_guest() => ("away", t!("online-awaiting-guest")),
        Connection::Friend(Presence::Here) if room.game().is_finished() && room.is_our_turn() => {
            ("here", t!("online-friend-asks-again"))
        }
        Connection::Friend(Presence::Here) => ("here", t!("online-friend-here")),
        Connection::Friend(Presence::Away(None)) => ("away", t!("online-friend-away")),
        Connection::Friend(Presence::Away(Some(time))) => (
            "away",
            t!(
                "online-friend-away-since",
                time = intl::time_at(time, &text::language())
            ),
        ),
    };
    [class.to_owned(), words]
}

fn draw(dialog: Opened, room: LiveRoom, opened: RwSignal<Option<Opened>>) -> AnyView {
    let on_close = Callback::new(move |()| opened.set(None));
    match dialog {
        Opened::Code => view! {
            <Dialog title=t!("online-invitation") close_label=t!("close") on_close>
                <InviteCode room />
            </Dialog>
        }
        .into_any(),
        Opened::Phrases => view! { <PhrasesDialog room on_close /> }.into_any(),
        Opened::Resign => view! { <ResignDialog room on_close /> }.into_any(),
        Opened::SeatLink => view! { <SeatLinkDialog room on_close /> }.into_any(),
        Opened::PutAway => view! { <PutAwayDialog room on_close /> }.into_any(),
        Opened::More => view! {
            <Dialog title=t!("online") close_label=t!("close") on_close>
                <Button label=t!("online-move-seat") on_press=move || opened.set(Some(Opened::SeatLink)) />
                {way_out(room, opened)}
            </Dialog>
        }
        .into_any(),
    }
}

/// One who keeps a friend waiting may only resign. One who is kept waiting need not: a cheat could
/// stall until they did.
fn way_out(room: LiveRoom, opened: RwSignal<Option<Opened>>) -> AnyView {
    let stage = room.with(|room| room.stage().clone());
    let is_awaited = room.connection() == Connection::Friend(Presence::Here)
        && room.with(Room::is_our_turn) == Some(true);
    let (label, dialog) = match stage {
        Some(Stage::Finished { .. }) => (t!("online-end-series"), Opened::PutAway),
        Some(Stage::Battle) if is_awaited => (t!("online-resign"), Opened::Resign),
        _ => (t!("online-put-away"), Opened::PutAway),
    };
    view! { <Button label on_press=move || opened.set(Some(dialog)) /> }.into_any()
}
