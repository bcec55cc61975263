//! A room's client, and its sockets.

use leptos::prelude::*;
use online::{
    Barrier, Client, Countdown, Network, Presence, Refereeing, Room, Servers,
    referee::Subscription, referee_for, relays_for,
};

use super::{connection::Connection, host::Host, pushes, sockets::Sockets};
use crate::{
    platform::{
        clock::sleep,
        network::{SocketEvent, is_online},
        random,
        task::{set_if_changed, spawn},
        timer::after,
    },
    store::SavedRoom,
};

/// How often it looks for what may have mended itself outside: the host's list, or full storage.
const CHECK_MS: u32 = 15_000;

/// What a wire is told, and what it tells.
#[derive(Clone, Copy)]
pub struct Ends {
    pub room: SavedRoom,
    pub is_on_screen: Memo<bool>,
    pub connection: RwSignal<Connection>,
    /// Whether the relays show that another browser has played on without this one.
    pub is_outdated: RwSignal<bool>,
    pub referee: RwSignal<RefereeState>,
    pub countdown: RwSignal<Option<Countdown>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct RefereeState {
    /// `None` if the room has no referee.
    pub refereeing: Option<Refereeing>,
    pub push_key: Option<[u8; 65]>,
    pub refuses_pushes: bool,
}

#[derive(Clone, Copy)]
pub struct Wire {
    ends: Ends,
    host: Host,
    client: StoredValue<Client>,
    /// Each relay's, and then the referee's.
    sockets: StoredValue<Sockets, LocalStorage>,
    /// When the client next has something to do by itself.
    deadline: RwSignal<Option<u64>>,
}

impl Wire {
    /// Runs until the calling effect runs again.
    pub fn start(ends: Ends, host: Host, listed: &Servers) -> Option<Self> {
        let referee = (ends
            .room
            .change(|room| referee_for(room, &listed.referees))
            .ok())
        .flatten();
        let (mut client, mut addresses) = ends.room.with(|room| {
            let relays = relays_for(&room.id(), &listed.relays);
            (Client::new(room, relays.len()), relays)
        })?;
        if let Some(referee) = referee {
            client = client.with_referee();
            addresses.push(referee);
        }
        let wire = Self {
            ends,
            host,
            client: StoredValue::new(client),
            sockets: StoredValue::new_local(Sockets::to(addresses)),
            deadline: RwSignal::new(None),
        };
        pushes::keep_subscribed(wire, ends);
        Effect::new(move |has_run: Option<()>| {
            host.woken.track();
            if has_run.is_some() {
                wire.client.write_value().reconnect();
                wire.poll();
            }
        });
        // Another tab's change is heard here too.
        Effect::new(move || {
            ends.room.with(|_| ends.is_on_screen.get());
            wire.settle();
        });
        Effect::new(move || {
            if let Some(deadline) = wire.deadline.get() {
                let wait = deadline.saturating_sub(host.now());
                after(wait as u32, move || wire.settle());
            }
        });
        spawn(async move {
            loop {
                sleep(CHECK_MS).await;
                // A relay that refuses may mind the date, and one that is gone may be replaced.
                let is_failing = wire.client.read_value().network() < Network::Connecting;
                if is_failing && ends.is_on_screen.get_untracked() {
                    host.ask_again();
                }
                wire.settle();
            }
        });
        Some(wire)
    }

    pub fn subscribe(self, subscription: Option<Subscription>) {
        self.client
            .try_update_value(|client| client.subscribe(subscription));
        self.poll();
    }

    fn settle(self) {
        let now = self.host.now();
        _ = (self.ends.room).change(|room| self.client.write_value().settle(room, now));
        self.poll();
    }

    fn take(self, relay: usize, event: SocketEvent) {
        let (mut client, now) = (self.client.write_value(), self.host.now());
        match event {
            SocketEvent::Opened => client.opened(relay, now),
            SocketEvent::Closed => client.closed(relay, now),
            SocketEvent::Text(text) => {
                _ = (self.ends.room).change(|room| client.received(room, relay, &text, now));
            }
        }
        drop(client);
        self.poll();
    }

    /// Sends what is due, from the room as it is saved.
    pub fn poll(self) {
        untrack(|| self.ends.room.with(|room| self.poll_for(room)));
    }

    fn poll_for(self, room: &Room) {
        let (Some(mut client), Some(mut sockets)) = (
            self.client.try_write_value(),
            self.sockets.try_write_value(),
        ) else {
            return;
        };
        let (ends, now) = (self.ends, self.host.now());
        for command in client.poll(room, ends.is_on_screen.get(), now, &mut random::bytes) {
            if let Some(failed) =
                sockets.obey(command, move |socket, event| self.take(socket, event))
            {
                client.closed(failed, now);
            }
        }
        // Even if it is the same: a timer may have rung a moment early.
        self.deadline.set(client.deadline());
        set_if_changed(ends.connection, self.connection(&client, now));
        // The player's own time runs on while it is this phone that has no network.
        let running = ends
            .countdown
            .get()
            .filter(|it| it.side == room.here() && !is_online());
        set_if_changed(ends.countdown, client.countdown(room).or(running));
        let referee = RefereeState {
            refereeing: client.refereeing(),
            push_key: client.push_key(),
            refuses_pushes: client.refuses_pushes(),
        };
        set_if_changed(ends.referee, referee);
        set_if_changed(ends.is_outdated, client.is_outdated(room));
        if client.has_said_farewell(room) {
            ends.room.delete();
        }
    }

    fn connection(self, client: &Client, now: u64) -> Connection {
        match client.network() {
            Network::Connected => Connection::Friend(match client.presence(now) {
                Presence::Away(time) => {
                    Presence::Away(time.map(|time| self.host.on_own_clock(time)))
                }
                here => here,
            }),
            Network::Refusing(barrier) => Connection::Refused(barrier),
            Network::Slowed => Connection::Refused(Barrier::Busy),
            _ if !is_online() => Connection::Offline,
            Network::Connecting => Connection::Connecting,
            Network::Unreachable => Connection::NoRelay,
        }
    }
}
