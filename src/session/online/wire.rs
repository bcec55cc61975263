//! A room's client and its sockets.

use leptos::prelude::*;
use online::{Client, Command, Network, Presence, Room};

use super::{
    host::Host,
    live_room::{Connection, LiveRoom},
};
use crate::platform::{
    clock::sleep,
    network::{Socket, SocketEvent, is_online},
    random,
    task::{effect, set_if_changed, spawn},
};

const TICK_MS: u32 = 500;
/// A relay that refuses may mind the date, and one that is gone may have been replaced.
const TICKS_BETWEEN_CHECKS: u32 = 30;

#[derive(Clone, Copy)]
pub struct Wire {
    room: LiveRoom,
    host: Host,
    client: StoredValue<Client>,
    /// Each relay's address and socket.
    sockets: StoredValue<Vec<(String, Option<Socket>)>, LocalStorage>,
}

impl Wire {
    /// Runs until the calling effect runs again.
    pub fn start(room: LiveRoom, host: Host, client: Client, relays: Vec<String>) -> Self {
        let wire = Self {
            room,
            host,
            client: StoredValue::new(client),
            sockets: StoredValue::new_local(relays.into_iter().map(|one| (one, None)).collect()),
        };
        let mut has_run = false;
        effect(move || {
            host.woken.track();
            if std::mem::replace(&mut has_run, true) {
                wire.client.write_value().reconnect();
                wire.poll();
            }
        });
        // Another tab's change is heard here too.
        effect(move || {
            _ = (room.with(|_| ()), room.is_on_screen());
            wire.settle();
        });
        spawn(async move {
            for tick in 1_u32.. {
                sleep(TICK_MS).await;
                let is_failing = wire.client.read_value().network() < Network::Connecting;
                if tick % TICKS_BETWEEN_CHECKS > 0 {
                    wire.poll();
                    continue;
                }
                if is_failing && untrack(|| room.is_on_screen()) {
                    host.ask_again();
                }
                // What could not be saved may have room by now.
                wire.settle();
            }
        });
        wire
    }

    fn settle(self) {
        let now = self.host.now();
        (self.room).change(|room| self.client.write_value().settle(room, now));
        self.poll();
    }

    fn take(self, relay: usize, event: SocketEvent) {
        let (mut client, now) = (self.client.write_value(), self.host.now());
        match event {
            SocketEvent::Opened => client.opened(relay, now),
            SocketEvent::Closed => client.closed(relay, now),
            SocketEvent::Text(text) => {
                (self.room).change(|room| client.received(room, relay, &text, now));
            }
        }
        drop(client);
        self.poll();
    }

    /// Sends what is due, from the room as it is saved.
    pub fn poll(self) {
        untrack(|| self.room.with(|room| self.poll_for(room)));
    }

    fn poll_for(self, room: &Room) {
        let (Some(mut client), Some(mut sockets)) = (
            self.client.try_write_value(),
            self.sockets.try_write_value(),
        ) else {
            return;
        };
        let now = self.host.now();
        for command in client.poll(room, self.room.is_on_screen(), now, &mut random::bytes) {
            match command {
                Command::Connect(relay) => {
                    let (address, socket) = &mut sockets[relay];
                    *socket = Socket::open(address, move |event| self.take(relay, event));
                    if socket.is_none() {
                        client.closed(relay, now);
                    }
                }
                Command::Send(relay, text) => {
                    _ = sockets[relay].1.as_ref().map(|socket| socket.send(&text));
                }
                Command::Close(relay) => sockets[relay].1 = None,
            }
        }
        let connection = match client.network() {
            Network::Connected => Connection::Friend(match client.presence(now) {
                Presence::Away(time) => {
                    Presence::Away(time.map(|time| self.host.on_own_clock(time)))
                }
                here => here,
            }),
            Network::Refusing => Connection::Refused,
            _ if !is_online() => Connection::Offline,
            Network::Connecting => Connection::Connecting,
            Network::Unreachable => Connection::NoRelay,
        };
        set_if_changed(self.room.connection, connection);
        set_if_changed(self.room.is_outdated, client.is_outdated(room));
        if client.has_said_farewell(room) {
            self.room.delete();
        }
    }
}
