//! Refereed matches between friends who are not there at once.

use engine::{Action, Clock, Firing, Fleet, Forfeit, Record, Rules, Side, Spacing, save};
use rand::RngExt;

use super::{
    matches::take_a_turn,
    world::{GUEST, HOST, QUICK, World},
};
use crate::{
    play::Progress,
    referee::{Answer, Call},
    room::{Filing, Friend, Room, Seating},
};

fn rules(seed: usize) -> Rules {
    let fleets = [Fleet::Quick, "5x5:2,1".parse().unwrap(), Fleet::Classic];
    Rules {
        fleet: fleets[seed % 3],
        firing: Firing::ALL[seed / 3 % 3],
        spacing: Spacing::ALL[seed / 9 % 2],
    }
}

/// Plays two matches over a bad network. `switch` says who is on, now and then.
fn series(seed: usize, switch: fn(&mut World)) -> Vec<Record> {
    let mut world = World::with_clock(seed as u64, rules(seed), 1, Some(Clock::NoHurry));
    world.visit();
    world.room(GUEST).join("Боря");
    let mut records: [Vec<Record>; 2] = Default::default();
    switch(&mut world);
    for step in 0.. {
        assert!(step < 1_000_000, "seed {seed} is stuck");
        world.step_badly();
        if world.rng.random_bool(0.01) {
            switch(&mut world);
        }
        let phone = world.rng.random_range(0..8);
        if phone < 2 && world.phones[phone].is_on && records[phone].len() < 2 {
            records[phone].extend(take_a_turn(&mut world, phone, seed.is_multiple_of(4)));
            world.poll(phone);
        }
        if records.iter().all(|records| records.len() == 2) {
            break;
        }
    }
    assert_eq!(records[HOST], records[GUEST], "seed {seed}");
    let [host, guest] = [HOST, GUEST].map(|phone| world.phones[phone].room.game());
    assert_eq!(
        (host.series(), host.names()),
        (guest.series(), guest.names())
    );
    assert!(world.sent.iter().all(|text| text.len() < 3000));
    std::mem::take(&mut records[HOST])
}

#[test]
fn slow_every_series_ends_alike_though_the_phones_are_never_on_together() {
    let take_turns = |world: &mut World| {
        let next = usize::from(world.phones[HOST].is_on);
        world.switch(1 - next, false);
        world.switch(next, true);
    };
    let records: Vec<_> = (0..18).flat_map(|seed| series(seed, take_turns)).collect();
    let resigned = records
        .iter()
        .filter(|it| it.log().forfeit().is_some())
        .count();
    assert!((2..18).contains(&resigned), "{resigned}");
}

#[test]
fn slow_every_series_ends_alike_though_the_referee_comes_goes_and_forgets() {
    let at_random = |world: &mut World| match world.rng.random_range(0..20) {
        0 => world.server.book = Default::default(),
        1 => world.server = super::referee::Server::new(world.rng.random()),
        draw => world.switch(draw % 2, draw > 7),
    };
    (0..18).for_each(|seed| _ = series(seed, at_random));
}

/// The host has placed a fleet, sent the invite and gone. The guest has placed theirs.
fn guest_alone(seed: u64, rules: Rules) -> World {
    let mut world = World::with_clock(seed, rules, 1, Some(Clock::NoHurry));
    world.act(HOST, Action::Ready);
    world.settle();
    world.switch(HOST, false);
    world.visit();
    world.room(GUEST).join("Боря");
    world.act(GUEST, Action::Ready);
    world.wait(1);
    world
}

#[test]
fn a_guest_sinks_a_whole_fleet_and_has_the_record_before_the_host_is_back() {
    let mut world = guest_alone(1, QUICK);
    assert_eq!(world.room(GUEST).friend(), Friend::Joined);
    let side = Side::P2;
    for cell in world
        .room(HOST)
        .saved
        .round
        .layout()
        .unwrap()
        .cells()
        .iter()
    {
        world.act(
            GUEST,
            Action::Salvo {
                side,
                cells: cell.into(),
            },
        );
        world.settle();
    }
    assert!(world.room(GUEST).game().is_finished());
    assert_eq!(world.server.calls, [(Side::P1, Call::Over)]);

    // The log alone tells the host everything.
    world.switch(GUEST, false);
    world.relays[0].is_down = true;
    world.switch(HOST, true);
    world.wait(1);
    assert_eq!(world.assert_equal_records([HOST, GUEST]), side);
    assert_eq!(world.room(HOST).game().names()[side], "Боря");
}

#[test]
fn a_visit_is_a_whole_turn_and_the_friend_is_called_once_for_each() {
    for seed in 0..18 {
        let mut world = guest_alone(seed as u64, rules(seed));
        let (mut phone, mut turns) = (GUEST, 0);
        while world.room(phone).game().winner().is_none() {
            assert!(world.room(phone).is_our_turn(), "seed {seed}");
            while world.fire(phone) {
                world.settle();
            }
            assert!(
                world
                    .room(phone)
                    .game()
                    .log()
                    .unwrap()
                    .unanswered()
                    .is_empty()
            );
            world.switch(phone, false);
            (phone, turns) = (1 - phone, turns + 1);
            world.switch(phone, true);
            world.settle();
        }
        world.assert_equal_records([HOST, GUEST]);
        assert_eq!(world.server.calls.len(), turns);
    }
}

#[test]
fn a_resignation_and_a_rematch_wait_for_the_friend() {
    let mut world = World::refereed(2, QUICK, Clock::NoHurry);
    world.switch(HOST, false);
    world.act(GUEST, Action::Resign { side: Side::P2 });
    world.wait(1);
    let Some(Filing::Count(game)) = world.room(GUEST).unfiled() else {
        panic!()
    };
    assert_eq!(
        game.record().unwrap().log().forfeit(),
        Some((Side::P2, Forfeit::Resignation))
    );
    world.room(GUEST).note_filed();
    let now = world.now;
    world.room(GUEST).ask_again(now);
    world.wait(1);
    assert_eq!(
        world.server.calls[world.server.calls.len() - 2..],
        [(Side::P1, Call::Over), (Side::P1, Call::Again)]
    );

    const DAY: u64 = 24 * 3600 * 1000;
    assert!(!world.room(GUEST).is_stale(now + 29 * DAY));
    assert!(world.room(GUEST).is_stale(now + 30 * DAY));
    world.switch(GUEST, false);
    world.switch(HOST, true);
    world.wait(1);
    assert!(world.room(HOST).offers_rematch());
    world.room(HOST).ask_again(now);
    assert!(world.is_placing(HOST));
}

#[test]
fn the_book_keeps_only_the_matches_that_a_seat_may_still_need() {
    let mut world = World::refereed(3, QUICK, Clock::NoHurry);
    for _ in 0..5 {
        world.act(HOST, Action::Resign { side: Side::P1 });
        world.wait(1);
        for step in 0..2 {
            for phone in [HOST, GUEST] {
                match step {
                    0 => world.room(phone).ask_again(0),
                    _ => world.act(phone, Action::Ready),
                }
            }
            world.wait(1);
        }
    }
    assert_eq!(Vec::from_iter(world.server.book.logs.keys()), [&5]);
}

#[test]
fn the_first_guest_in_the_book_has_the_seat() {
    let mut world = guest_alone(4, QUICK);
    world.switch(GUEST, false);
    world.relays[0].events.clear();
    let late = world.visit();
    world.room(late).join("Вера");
    world.act(late, Action::Ready);
    world.wait(1);
    assert_eq!(world.progress(late), Progress::Ready);
    world.switch(HOST, true);
    world.wait(3);
    assert_eq!(
        world.phones[HOST].room.saved.guest,
        world.phones[GUEST].room.saved.guest
    );
    assert_eq!(world.room(late).friend(), Friend::ChoseAnother);
}

#[test]
fn a_seat_moves_in_a_long_match_while_the_friend_is_away() {
    let rules = Rules {
        firing: Firing::ALL[1],
        ..Rules::default()
    };
    let mut world = World::refereed(5, rules, Clock::NoHurry);
    world.play([HOST, GUEST], 130);
    world.give_turn_to(GUEST);
    world.wait(1);
    world.switch(HOST, false);
    let link = world.seat_link(GUEST);
    assert!(link.fragment().len() < 4000);
    world.fire(GUEST);
    world.settle();
    world.switch(GUEST, false);
    let moved = world.open_seat_link(&link);
    world.wait(3);
    assert_eq!(world.room(moved).seating(), Seating::Held);
    assert_eq!(
        world.phones[moved].room.game().log(),
        world.phones[GUEST].room.game().log()
    );
    world.switch(HOST, true);
    world.wait(1);
    world.play([HOST, moved], 200);
    world.assert_equal_records([HOST, moved]);
}

#[test]
fn a_seat_moves_though_the_log_lacks_some_of_the_friends_moves() {
    let rules = Rules {
        firing: Firing::Single,
        ..QUICK
    };
    for resigns in [false, true] {
        let mut world = World::refereed(6, rules, Clock::NoHurry);
        world.give_turn_to(HOST);
        let link = world.seat_link(GUEST);
        world.server.lie = |seat, answer| {
            if seat == Side::P1 {
                *answer = Answer::Done;
            }
        };
        world.switch(HOST, true);
        world.wait(3);
        world.fire(HOST);
        world.wait(2);
        if resigns {
            world.act(GUEST, Action::Resign { side: Side::P2 });
        } else {
            assert!(world.fire(GUEST));
        }
        world.wait(2);
        world.switch(GUEST, false);
        let moved = world.open_seat_link(&link);
        world.wait(5);
        assert_eq!(world.room(moved).seating(), Seating::Held);
        let [old, new] = [GUEST, moved].map(|phone| &world.phones[phone].room);
        assert_eq!(
            new.saved.round.said[Side::P2],
            old.saved.round.said[Side::P2]
        );
        assert_eq!(new.game().log(), old.game().log());
    }
}

#[test]
fn one_who_resigns_in_an_absent_friends_turn_has_the_record_at_once() {
    let mut world = World::refereed(2, QUICK, Clock::NoHurry);
    world.switch(GUEST, false);
    world.act(HOST, Action::Resign { side: Side::P1 });
    world.wait(1);
    assert!(world.room(HOST).game().is_finished());
    world.switch(GUEST, true);
    assert!(world.fire(GUEST));
    world.wait(2);
    assert_eq!(world.assert_equal_records([HOST, GUEST]), Side::P2);
}

#[test]
fn a_saved_room_with_half_a_referee_is_damaged() {
    let saved = save::write(World::refereed(1, QUICK, Clock::Live).room(HOST));
    assert!(save::read::<Room>(&saved).is_ok());
    for key in [r#""refereed""#, r#""clock""#] {
        assert!(save::read::<Room>(&saved.replace(key, r#""other""#)).is_err());
    }
}
