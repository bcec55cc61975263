//! One seat of a room, connected.

use std::net::Ipv4Addr;

use online::{Client, Room, Servers, referee_for, relays_for};

use super::wires::{Event, Wires};
use super::{now, random};

pub struct Phone {
    pub room: Room,
    pub client: Client,
    pub referee: Option<String>,
    wires: Wires,
}

impl Phone {
    pub async fn open(mut room: Room, list: &Servers, from: Ipv4Addr) -> Self {
        let mut addresses = relays_for(&room.id(), &list.relays);
        let client = Client::new(&room, addresses.len()).with_referee();
        let referee = referee_for(&mut room, &list.referees);
        addresses.extend(referee.clone());
        let mut phone = Self {
            room,
            client,
            referee,
            wires: Wires::new(from, addresses),
        };
        phone.poll().await;
        phone
    }

    /// Dropping it loses nothing.
    pub async fn next(&mut self) -> Option<(usize, Event)> {
        self.wires.next(self.client.deadline()).await
    }

    pub async fn take(&mut self, event: Option<(usize, Event)>) {
        let Self { room, client, .. } = self;
        match event {
            Some((socket, Event::Opened)) => client.opened(socket, now()),
            Some((socket, Event::Closed)) => client.closed(socket, now()),
            Some((socket, Event::Text(text))) => client.received(room, socket, &text, now()),
            None => client.settle(room, now()),
        }
        self.poll().await;
    }

    pub async fn poll(&mut self) {
        let commands = self.client.poll(&self.room, true, now(), &mut random);
        self.wires.obey(commands).await;
    }
}
