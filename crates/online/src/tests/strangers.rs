//! Two who have met in the queue. Where one misbehaves, it is the guest.

use engine::{Action, Clock, Forfeit, Person, Rules, Side};
use rand::RngExt;
use serde_json::json;

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    crypto::{Bytes, Signer},
    net::{Inbox, Posted},
    play::{Foul, Message, Progress},
    referee::{Answer, Deed, Hello, Refusal, Visitor},
    room::{Filing, Room},
};

const REFUSED: Answer = Answer::Refused(Refusal::Invalid);

impl World {
    /// Just paired: nothing has been sent yet.
    fn just_met(seed: u64) -> Self {
        let mut world = Self::new(seed, QUICK, 1);
        world.phones.clear();
        let secrets = [(); 2].map(|()| Bytes(world.rng.random()));
        let mut rooms = [0, 1].map(|one| {
            let mut search = Room::search(world.rng.random(), world.now);
            search.act(Action::Ready, world.now).unwrap();
            let stranger = Signer::of(secrets[1 - one]).public_key();
            let room = search.meet(secrets[one], stranger, world.now).unwrap();
            assert_eq!(room.saved.round.ships, search.saved.round.ships);
            room
        });
        rooms.sort_by_key(|room| room.here() == Side::P2);
        for mut room in rooms {
            room.name_stranger(|number| format!("Краб {}", number % 90), world.now);
            world.add(room);
        }
        world
    }

    fn strangers(seed: u64) -> Self {
        let mut world = Self::just_met(seed);
        world.settle();
        world
    }

    #[track_caller]
    fn assert_let_down(&mut self, phone: usize) {
        let (room, now) = (&self.phones[phone].room, self.now);
        assert!(room.keeps_fleet() && !room.has_walked_out());
        assert_eq!(room.unfiled(), None);
        let search = room.search_again(now);
        assert_eq!(search.saved.round.ships, room.saved.round.ships);
        assert_eq!(*search.progress(), Progress::Ready);
        assert_eq!(room.saved.round.said[room.here()].reveal(), None);
    }
}

#[test]
fn strangers_play_a_live_match_and_a_rematch_which_count_in_one_row() {
    let mut world = World::strangers(1);
    assert_eq!(world.room(HOST).game().rules(), Rules::default());
    for _ in 0..2 {
        assert!(world.countdown(HOST).unwrap().is_live);
        world.play([HOST, GUEST], 200);
        world.assert_equal_records([HOST, GUEST]);
        for phone in [HOST, GUEST] {
            let (now, room) = (world.now, world.room(phone));
            assert_eq!(room.game().friend(), Some(Person::STRANGER));
            assert!(!room.has_walked_out());
            room.ask_again(now);
        }
        world.settle();
        assert_eq!(
            world.countdown(HOST).map(|it| it.reserve),
            Some(0),
            "90 s to place"
        );
        world.act(HOST, Action::Ready);
        world.act(GUEST, Action::Ready);
        world.settle();
    }
    assert_eq!(world.server.calls, []);
}

#[test]
fn no_name_or_person_passes_between_strangers_whatever_one_sends() {
    let mut world = World::just_met(1);
    let shown = world.room(HOST).game().names().clone();
    world.room(HOST).introduce(|| Person(7));
    let guest = &mut world.room(GUEST).saved;
    (guest.round.names[Side::P2], guest.people[Side::P2]) = ("Rude".into(), Some(Person(8)));
    world.settle();
    let host = world.room(HOST);
    assert_eq!(
        (host.game().names(), host.game().friend()),
        (&shown, Some(Person::STRANGER))
    );
    let letter = host.letter(None, None);
    assert_eq!((letter.name.as_str(), letter.person), ("", None));
}

#[test]
fn one_who_leaves_before_the_first_shot_costs_the_other_only_a_search() {
    for (leaver, stayer) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut world = World::strangers(1);
        world.leave(leaver);
        world.settle();
        world.assert_let_down(stayer);
        let phone = &world.phones[leaver];
        assert!(phone.room.has_walked_out() && phone.room.unfiled().is_none());
        assert!(phone.client.has_said_farewell(&phone.room));
    }
}

#[test]
fn a_fleet_that_is_kept_can_no_longer_be_read() {
    let mut world = World::strangers(1);
    world.switch(GUEST, false);
    world.room(HOST).call_off();
    assert!(!world.room(HOST).keeps_fleet());
    world.settle();
    world.assert_let_down(HOST);
    let shot = Deed::Fire {
        slots: vec![1],
        after: 0,
    };
    for deed in [Deed::Open { after: 0 }, shot] {
        assert_eq!(world.log_as_guest(deed), REFUSED);
    }
}

#[test]
fn a_fleet_is_not_kept_if_a_key_to_it_has_been_taken() {
    let mut world = World::strangers(1);
    world.switch(GUEST, false);
    while !world.server.book.logs[&0]
        .iter()
        .any(|entry| entry.receipt.is_some())
    {
        world.advance(500);
        world.carry();
    }
    world.log_as_guest(Deed::Open { after: 0 });
    world.settle();
    let room = &world.phones[HOST].room;
    assert!(room.is_falling_through());
    assert_ne!(
        room.search_again(world.now).saved.round.ships,
        room.saved.round.ships
    );
}

#[test]
fn one_who_never_fires_the_first_shot_has_the_match_called_off() {
    let mut world = World::strangers(1);
    world.wait(92);
    world.assert_let_down(HOST);
    assert!(world.room(GUEST).has_walked_out());
}

#[test]
fn with_no_referee_it_is_called_off_but_a_sealed_fleet_is_not_used_again() {
    let mut world = World::strangers(1);
    world.server.is_down = true;
    world.switch(GUEST, false);
    world.room(HOST).call_off();
    for _ in 0..200 {
        world.carry();
    }
    assert!(matches!(world.progress(HOST), Progress::CalledOff { .. }));
    assert!(!world.room(HOST).keeps_fleet() && !world.room(HOST).has_walked_out());
}

#[test]
fn a_shot_that_gets_in_first_keeps_the_match_on_and_its_firer_loses_on_time() {
    let mut world = World::strangers(1);
    world.switch(GUEST, false);
    world.room(HOST).call_off();
    world.take_keys("A1", 0);
    world.settle();
    assert!(world.room(HOST).is_under_way_with_stranger());
    while world.fire(HOST) {
        world.settle();
    }
    world.wait(92);
    assert_eq!(world.forfeit(HOST), Some((Side::P2, Forfeit::Time)));
    world.switch(GUEST, true);
    world.wait(1);
    assert!(world.room(GUEST).has_walked_out());
}

#[test]
fn one_who_says_farewell_after_the_first_shot_has_lost_whatever_their_phone_thinks() {
    let mut world = World::strangers(1);
    world.switch(HOST, false);
    world.give_turn_to(HOST);
    world.leave(HOST);
    world.switch(HOST, true);
    world.wait(1);
    let Some(Filing::Count(game)) = world.room(GUEST).unfiled() else {
        panic!("{:?}", world.progress(GUEST));
    };
    assert_eq!(game.winner(), Some(Side::P2));
}

#[test]
fn the_clock_runs_against_one_who_keeps_out_of_the_log() {
    let mut world = World::just_met(1);
    world.switch(GUEST, false);
    world.post_as(GUEST, HOST);
    world.wait(92);
    world.assert_let_down(HOST);
}

#[test]
fn closing_the_log_in_mid_battle_is_a_foul() {
    let mut world = World::strangers(1);
    world.switch(GUEST, false);
    assert!(world.fire(GUEST));
    world.post_as(GUEST, HOST);
    world.log_as_guest(Deed::CallOff);
    assert_eq!(world.caught(), Foul::IllegalMove);
}

#[test]
fn a_friend_can_neither_start_the_live_clock_nor_close_the_log() {
    let mut world = World::refereed(1, QUICK, Clock::NoHurry);
    for deed in [Deed::Start, Deed::CallOff] {
        assert_eq!(world.log_as_guest(deed), REFUSED);
    }
}

#[test]
fn resigning_is_walking_out_only_before_a_fair_try() {
    for (shots, is_walk_out) in [(2, true), (30, false)] {
        let mut world = World::strangers(1);
        world.play([HOST, GUEST], shots);
        world.act(GUEST, Action::Resign { side: Side::P2 });
        world.settle();
        assert_eq!(world.assert_equal_records([HOST, GUEST]), Side::P1);
        assert_eq!(world.room(GUEST).has_walked_out(), is_walk_out);
        assert!(!world.room(HOST).has_walked_out());
    }
}

#[test]
fn phrases_are_limited_by_the_sender_and_by_the_reader() {
    let heard = |is_honest: bool| {
        let mut world = World::strangers(1);
        let is_heard = |_: &u32| {
            let (now, guest) = (world.now, world.room(GUEST));
            if !is_honest {
                guest.saved.phrases_spent = Default::default();
            }
            guest.say(1, now);
            world.wait(1);
            let phrase = world.room(HOST).unseen_phrase();
            world.room(HOST).note_phrase_seen();
            phrase.is_some()
        };
        (0..20).filter(is_heard).count()
    };
    assert_eq!([true, false].map(heard), [4, 5]);
}

#[test]
fn resigning_by_letter_and_then_closing_the_log_undoes_nothing() {
    let mut world = World::just_met(1);
    world.switch(GUEST, false);
    world.settle();
    world.room(GUEST).saved.round.said[Side::P2]
        .0
        .push(Message::Resign);
    world.post_as(GUEST, HOST);
    world.log_as_guest(Deed::CallOff);
    world.switch(HOST, true);
    world.settle();
    assert!(!world.room(HOST).keeps_fleet());
    assert_eq!(world.room(HOST).result().unwrap().winner(), Some(Side::P1));
}

#[test]
fn a_puppet_guest_has_another_book() {
    let mut world = World::just_met(1);
    let (room, puppet) = (world.room(HOST), Signer::of(Bytes([1; 32])));
    let hello = Hello::new(
        room.ticket(),
        true,
        room.saved.host,
        Some(puppet.public_key()),
        Side::P2,
        &puppet,
    );
    assert_ne!(Visitor::of(&hello).unwrap().book, room.book());
}

#[test]
fn a_farewell_that_is_dated_back_loses_too() {
    let mut world = World::strangers(1);
    world.play([HOST, GUEST], 10);
    world.switch(GUEST, false);
    let guest = &world.phones[GUEST].room;
    let posted = Posted {
        created_at: world.now / 1000 - 100,
        guest: "nobody".into(),
        letter: guest.letter(None, None),
    };
    let event = Inbox::new(guest).event(guest, &posted, [1; 32]);
    world.tell(HOST, &json!(["EVENT", "room", event]).to_string());
    world.wait(1);
    assert_eq!(world.room(HOST).result().unwrap().winner(), Some(Side::P1));
}

#[test]
fn one_who_stalls_and_claims_gives_the_other_no_walk_out() {
    let mut world = World::strangers(1);
    world.switch(GUEST, false);
    world.switch(HOST, false);
    world.advance(91_000);
    world.log_as_guest(Deed::Claim { after: 0, shots: 0 });
    world.switch(HOST, true);
    world.settle();
    world.assert_let_down(HOST);
}

#[test]
fn with_neither_stranger_nor_referee_the_battle_can_be_put_away_in_time() {
    let mut world = World::strangers(1);
    world.give_turn_to(HOST);
    world.server.is_down = true;
    world.switch(HOST, false);
    for (seconds, is_off) in [(80, false), (20, true)] {
        world.wait(seconds);
        let (now, guest) = (world.now, world.room(GUEST));
        guest.abandon(now);
        assert_eq!(guest.is_falling_through(), is_off);
    }
    assert!(!world.room(GUEST).keeps_fleet());
    world.leave(GUEST);
    assert_eq!(world.room(GUEST).unfiled(), None);
}
