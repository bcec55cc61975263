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
    text::text,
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
    let (label, text) = (text().online, text().online_page());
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
                {button(text.qr_code, Icon::CODE, Opened::Code)}
            }
        });
        let tools = [
            (
                friend == Friend::Joined,
                text.say,
                Icon::SPEECH,
                Opened::Phrases,
            ),
            (
                shown == Shown::Battle,
                text.resign,
                Icon::FLAG,
                Opened::Resign,
            ),
            (true, text.more, Icon::MORE, Opened::More),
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
            <section class="online-bar" aria-label=label>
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
    let (language, text) = (text().language.name(), text().online_page());
    let (class, words) = match connection {
        _ if room.friend() == Friend::Left => ("away", text.friend_left),
        Connection::Offline => ("broken", text.offline),
        Connection::NoRelay => ("broken", text.no_relay),
        Connection::Refused => ("broken", text.refused),
        Connection::Connecting => ("away", text.connecting),
        Connection::Friend(_) if room.awaits_guest() => ("away", text.awaiting_guest),
        Connection::Friend(Presence::Here) if room.game().is_finished() && room.is_our_turn() => {
            ("here", text.friend_asks_again)
        }
        Connection::Friend(Presence::Here) => ("here", text.friend_here),
        Connection::Friend(Presence::Away(None)) => ("away", text.friend_away),
        Connection::Friend(Presence::Away(Some(time))) => (
            "away",
            &*(text.friend_away_since)(&intl::time_at(time, language)),
        ),
    };
    [class, words].map(str::to_owned)
}

fn draw(dialog: Opened, room: LiveRoom, opened: RwSignal<Option<Opened>>) -> AnyView {
    let (words, text) = (text(), text().online_page());
    let on_close = Callback::new(move |()| opened.set(None));
    match dialog {
        Opened::Code => view! {
            <Dialog title=text.invitation close_label=words.close on_close>
                <InviteCode room />
            </Dialog>
        }
        .into_any(),
        Opened::Phrases => view! { <PhrasesDialog room on_close /> }.into_any(),
        Opened::Resign => view! { <ResignDialog room on_close /> }.into_any(),
        Opened::SeatLink => view! { <SeatLinkDialog room on_close /> }.into_any(),
        Opened::PutAway => view! { <PutAwayDialog room on_close /> }.into_any(),
        Opened::More => view! {
            <Dialog title=words.online close_label=words.close on_close>
                <Button label=text.move_seat on_press=move || opened.set(Some(Opened::SeatLink)) />
                {way_out(room, opened)}
            </Dialog>
        }
        .into_any(),
    }
}

/// One who keeps a friend waiting may only resign. One who is kept waiting need not: a cheat could
/// stall until they did.
fn way_out(room: LiveRoom, opened: RwSignal<Option<Opened>>) -> AnyView {
    let text = text().online_page();
    let stage = room.with(|room| room.stage().clone());
    let is_awaited = room.connection() == Connection::Friend(Presence::Here)
        && room.with(Room::is_our_turn) == Some(true);
    let (label, dialog) = match stage {
        Some(Stage::Finished { .. }) => (text.end_series, Opened::PutAway),
        Some(Stage::Battle) if is_awaited => (text.resign, Opened::Resign),
        _ => (text.put_away, Opened::PutAway),
    };
    view! { <Button label on_press=move || opened.set(Some(dialog)) /> }.into_any()
}
