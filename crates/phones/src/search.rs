//! A phone's search for a stranger.

use std::net::Ipv4Addr;

use engine::Action;
use online::queue::Stage;
use online::{Room, Search, Servers};

use super::wires::{Event, Wires};
use super::{now, random};

/// The room with whomever the queue finds, and the search's sockets. Closing them ends the pairing.
pub async fn find(list: &Servers, from: Ipv4Addr) -> (Room, Wires) {
    let mut own = Room::search(random(), now());
    own.act(Action::Ready, now()).unwrap();
    let mut search = Search::new(&own, &list.referees, now());
    let mut wires = Wires::new(from, search.addresses());
    // A player is still placing the fleet when the queues have answered.
    let mut unheard = Vec::from_iter(0..search.addresses().len());
    loop {
        let found = search.found(&own, now());
        let stage = match found {
            Some(_) => Stage::Fighting,
            None if unheard.is_empty() => Stage::Ready,
            None => Stage::Placing,
        };
        wires.obey(search.poll(stage, now(), &mut random)).await;
        if let Some(room) = found {
            return (room, wires);
        }
        if let Some((socket, event)) = wires.next(search.deadline()).await {
            unheard.retain(|&other| other != socket || matches!(event, Event::Opened));
            match event {
                Event::Opened => search.opened(socket, now()),
                Event::Closed => search.closed(socket, now()),
                Event::Text(text) => search.received(socket, &text, now()),
            }
        }
    }
}
