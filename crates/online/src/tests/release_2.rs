//! The rooms, links and events of the second release. Beside each room is that release's own
//! account of it.

use std::collections::BTreeMap;

use base64ct::{Base64UrlUnpadded, Encoding};
use engine::{Side, link::Link, save};
use serde::Deserialize;
use serde_json::{Value, json};

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    net::Inbox,
    play::Progress,
    room::{Room, Seating},
};

#[derive(Deserialize)]
struct Sample {
    saved: String,
    id: String,
    account: String,
}

/// What the relay held when the host had fired, and the guest's phone was off.
#[derive(Deserialize)]
struct Stored {
    now: u64,
    events: Vec<Value>,
}

fn samples() -> BTreeMap<String, Sample> {
    serde_json::from_str(include_str!("samples/release-2/rooms.json")).unwrap()
}

fn room(name: &str) -> Room {
    save::read(&samples()[name].saved).unwrap()
}

fn stored() -> Stored {
    serde_json::from_str(include_str!("samples/release-2/relay.json")).unwrap()
}

fn link(name: &str) -> Link {
    let json = include_str!("samples/release-2/links.json");
    let links: BTreeMap<String, String> = serde_json::from_str(json).unwrap();
    format!("#{}", links[name]).parse().unwrap()
}

fn world_of(rooms: &[&str]) -> World {
    let mut world = World::new(1, QUICK, 1);
    world.phones.clear();
    world.now = stored().now;
    for name in rooms {
        world.add(room(name));
    }
    world
}

fn mid_battle() -> World {
    let mut world = world_of(&["battle-host", "battle-guest"]);
    world.relays[0].events = stored().events;
    world
}

fn account(room: &Room) -> String {
    let progress = match room.progress() {
        Progress::Playing if room.game().placing().is_some() => "Placement".to_owned(),
        Progress::Playing => "Battle".to_owned(),
        Progress::Finished { wants_again } => {
            format!("Finished {:?}", Side::BOTH.map(|side| wants_again[side]))
        }
        Progress::Foul(foul) => format!("{foul:?}"),
        other => format!("{other:?}"),
    };
    let (seating, friend) = (room.seating(), room.friend());
    let (shots, is_our_turn) = (room.game().shots_fired(), room.is_our_turn());
    format!("{seating:?}; friend {friend:?}; {progress}; {shots} shots; our turn: {is_our_turn}")
}

#[test]
fn both_seats_rooms_open_whole_at_every_stage() {
    assert_eq!(samples().len(), 25);
    for (name, sample) in samples() {
        let room = room(&name);
        assert_eq!(
            (room.id(), account(&room)),
            (sample.id, sample.account),
            "{name}"
        );
        let [then, now] = [&sample.saved, &save::write(&room)]
            .map(|text| serde_json::from_str::<Value>(text).unwrap());
        for (field, value) in then["data"].as_object().unwrap() {
            assert_eq!(&now["data"][field], value, "{name}");
        }
    }
}

#[test]
fn a_battle_goes_on_to_its_end_from_the_stored_events() {
    let mut world = mid_battle();
    world.phones[HOST].is_on = false;
    world.settle();
    assert_eq!(world.room(GUEST).game().shots_fired(), 51);
    world.phones[HOST].is_on = true;
    world.settle();
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, GUEST]);
    let then = room("finished-host").game().record().unwrap();
    let now = world.room(HOST).game().record().unwrap();
    assert_eq!(now.shots()[..51], then.shots()[..51]);
}

/// So a phone that has not updated reads ours.
#[test]
fn an_event_is_written_byte_for_byte_as_it_was() {
    let Stored { now, events } = stored();
    for name in ["battle-host", "battle-guest"] {
        let mut room = room(name);
        let mut inbox = Inbox::new(&room);
        let (event, posted) = (events.iter())
            .find_map(|json| {
                let event = serde_json::from_value(json.clone()).unwrap();
                Some((json, inbox.take(&mut room, &event, false, now)?))
            })
            .unwrap();
        // The nonce comes first.
        let sealed = Base64UrlUnpadded::decode_vec(event["content"].as_str().unwrap()).unwrap();
        let random = *sealed.first_chunk().unwrap();
        assert_eq!(&json!(inbox.event(&room, &posted, random)), event);
    }
}

#[test]
fn an_invite_seats_a_guest_at_its_hosts_room() {
    let Link::Invite(invite) = link("invite") else {
        panic!()
    };
    let mut world = world_of(&["invited-host"]);
    world.add(Room::visit(&invite, [7; 32], world.now).unwrap());
    world.room(GUEST).join("Вера");
    world.settle();
    assert_eq!(world.room(HOST).game().names()[Side::P2], "Вера");
}

#[test]
fn a_seats_link_takes_over_its_battle() {
    let mut world = mid_battle();
    world.phones[GUEST].is_on = false;
    let new = world.open_seat_link(&link("seat"));
    world.settle();
    assert_eq!(world.room(new).seating(), Seating::Held);
    world.play([HOST, new], 200);
    world.assert_equal_records([HOST, new]);
}
