//! Others who have the invite, and relays that misbehave.

use engine::{Action, BySide, Person, Side};
use rand::RngExt;
use serde_json::{Value, json};

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    crypto::Signer,
    json::json as to_json,
    net::{Inbox, Posted, guest_tag},
    room::{Friend, Room},
};

#[test]
fn a_visit_takes_nothing() {
    let mut world = World::new(1, QUICK, 1);
    world.visit();
    world.wait(90);
    assert!(world.relays[0].events.is_empty());
    assert_eq!(world.room(HOST).friend(), Friend::Awaited);
}

#[test]
fn the_guest_may_come_while_the_host_is_gone_and_a_third_is_turned_away() {
    let mut world = World::new(2, QUICK, 1);
    world.phones[HOST].is_on = false;
    world.visit();
    world.room(GUEST).join("Боря");
    world.act(GUEST, Action::Ready);
    world.settle();
    world.phones[GUEST].is_on = false;
    let early = world.visit();
    world.settle();
    assert_eq!(world.room(early).friend(), Friend::ChoseAnother);

    world.now += 5 * 3_600_000;
    world.phones[HOST].is_on = true;
    world.settle();
    assert_eq!(world.room(HOST).game().names()[Side::P2], "Боря");
    assert!(world.room(HOST).is_our_turn());
    let late = world.visit();
    world.settle();
    assert_eq!(world.room(late).friend(), Friend::ChoseAnother);
}

#[test]
fn of_two_who_ask_at_once_the_host_seats_one() {
    let mut world = World::new(3, QUICK, 1);
    for _ in 0..2 {
        let guest = world.visit();
        world.room(guest).join("");
    }
    world.settle();
    let friends = [1, 2].map(|guest| world.room(guest).friend());
    assert_eq!(friends, [Friend::Joined, Friend::ChoseAnother]);
}

#[test]
fn an_invite_can_be_withdrawn_and_a_match_left() {
    let mut world = World::new(4, QUICK, 1);
    world.leave(HOST);
    world.settle();
    let host = &world.phones[HOST];
    assert!(host.client.has_said_farewell(&host.room));
    world.visit();
    world.settle();
    assert_eq!(world.room(GUEST).friend(), Friend::Left);

    let mut world = World::seated(4, QUICK);
    world.leave(GUEST);
    world.settle();
    let host = world.room(HOST);
    assert_eq!((host.friend(), host.is_open()), (Friend::Left, false));
    assert_eq!(host.unfiled(), None);
    let again = world.visit();
    world.settle();
    assert_eq!(world.room(again).friend(), Friend::Left);
}

#[test]
fn an_invite_lasts_thirty_days() {
    let mut world = World::new(5, QUICK, 1);
    let now = world.now;
    let invite = world.room(HOST).invite(now);
    let has_expired = [29, 30].map(|days| Room::has_expired(&invite, now + days * 86_400_000));
    assert_eq!(has_expired, [false, true]);
}

#[test]
fn a_third_party_with_the_invite_can_neither_move_nor_read() {
    let mut world = World::in_battle(6, QUICK);
    world.give_turn_to(GUEST);
    let before = [HOST, GUEST].map(|phone| world.room(phone).clone());
    for seat in [HOST, GUEST] {
        // It knows all that the seat knows, but for the seat's key.
        let mut room = before[seat].clone();
        room.act(Action::Resign { side: room.here() }, 0).unwrap();
        room.saved.key.0 = world.rng.random();
        let third = world.add(room);
        world.phones[third].is_on = false;
        for to in [HOST, GUEST] {
            world.post_as(third, to);
        }
    }
    assert_eq!([HOST, GUEST].map(|phone| world.room(phone).clone()), before);

    let spy = world.visit();
    world.settle();
    assert_eq!(world.room(spy).saved.round.said, BySide::default());
}

#[test]
fn rubbish_forgeries_and_old_events_change_nothing() {
    let mut world = World::in_battle(7, QUICK);
    world.play([HOST, GUEST], 200);
    for phone in [HOST, GUEST] {
        world.room(phone).ask_again(0);
    }
    world.settle();
    world.act(HOST, Action::Ready);
    world.act(GUEST, Action::Ready);
    world.settle();
    world.play([HOST, GUEST], 10);
    let before = world.room(HOST).clone();

    let sent = world
        .sent
        .iter()
        .map(|text| serde_json::from_str::<Value>(text).unwrap());
    let events: Vec<_> = sent
        .filter(|sent| sent[0] == "EVENT")
        .map(|sent| sent[1].clone())
        .collect();
    let mut texts: Vec<String> = [
        "",
        "[]",
        "null",
        "[\"EVENT\"]",
        "[\"OK\",1,2]",
        "[\"EVENT\",\"room\",{}]",
    ]
    .map(String::from)
    .into();
    texts.extend([
        "[".repeat(8000),
        "[\"EOSE\",\"room\",".to_owned() + &"[".repeat(8000),
    ]);
    for event in &events {
        let changed = |field: &str, value: Value| {
            let mut event = event.clone();
            event[field] = value;
            event
        };
        let tags = json!([event["tags"][0], ["guest", "nobody"], event["tags"][2]]);
        let forged = [
            event.clone(),
            changed("tags", tags),
            changed("created_at", json!(u64::MAX)),
            changed("content", events[0]["content"].clone()),
            changed("pubkey", events[0]["pubkey"].clone()),
        ];
        texts.extend(forged.map(|event| json!(["EVENT", "room", event]).to_string()));
    }
    let mut huge = events[0].clone();
    huge["content"] = json!("A".repeat(5_000_000));
    texts.push(json!(["EVENT", "room", huge]).to_string());
    for _ in 0..2000 {
        let mut bytes = texts[world.rng.random_range(8..100)].clone().into_bytes();
        let place = world.rng.random_range(0..bytes.len());
        bytes[place] = world.rng.random_range(0..128);
        texts.push(String::from_utf8(bytes).unwrap());
    }
    for text in texts {
        world.tell(HOST, &text);
    }
    world.settle();
    assert_eq!(world.room(HOST), &before);
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn a_relay_cannot_turn_a_guest_away() {
    let mut world = World::seated(8, QUICK);
    let mut forged = world.relays[0].events.pop().unwrap();
    assert_eq!(forged["pubkey"], world.room(HOST).saved.host.hex());
    forged["tags"][1][1] = json!("nobody");
    world
        .phones
        .iter_mut()
        .for_each(|phone| phone.is_on = false);
    world.relays[0].events = vec![forged];
    let visitor = world.visit();
    world.settle();
    assert_eq!(world.room(visitor).friend(), Friend::Awaited);
    assert!(world.is_placing(visitor));
}

#[test]
fn the_friend_cannot_speak_for_us_through_a_relay_that_checks_no_signature() {
    let mut world = World::in_battle(9, QUICK);
    let before = world.room(HOST).clone();
    let mut resigned = before.clone();
    resigned.act(Action::Resign { side: Side::P1 }, 0).unwrap();
    let (guest, now) = (world.room(GUEST).saved.clone(), world.now + 5000);

    // All that this takes is the guest's own key.
    let signer = Signer::of(guest.key);
    let posted = Posted {
        created_at: now / 1000,
        guest: guest_tag(&before).unwrap(),
        letter: resigned.letter(None, None),
    };
    let mut event = Inbox::new(&before).event(&before, &posted, [0; 32]);
    let cipher = signer.cipher_with(guest.host, guest.secret).unwrap();
    event.content = cipher.seal(&to_json(&posted.letter), &event.context(), [1; 32]);
    event.sign(&signer);

    world.tell(HOST, &json!(["EVENT", "1", event]).to_string());
    world.settle();
    assert_eq!(world.room(HOST), &before);
}

#[test]
fn friends_learn_who_each_other_is_and_no_relay_does() {
    let mut world = World::seated(10, QUICK);
    let people = [123_456_789_012, 987_654_321_098].map(Person);
    for phone in [HOST, GUEST] {
        world.room(phone).introduce(|| people[phone]);
    }
    world.settle();
    world.restart(HOST);
    assert_eq!(
        [GUEST, HOST].map(|phone| world.room(phone).game().friend()),
        people.map(Some)
    );
    assert!(
        people
            .iter()
            .all(|Person(id)| !world.sent.concat().contains(&id.to_string()))
    );
}
