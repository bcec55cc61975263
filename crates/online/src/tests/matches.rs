use engine::{Action, BySide, Edit, Firing, Fleet, Record, Rules, Side, Spacing, save};
use rand::RngExt;

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    net::{Barrier, Network, relays_for},
    play::Progress,
    room::{Friend, Room},
};

fn names() -> BySide<String> {
    BySide::new("Аня".into(), "Боря".into())
}

/// What a player might do now. Returns the record of a match that they have just seen end.
pub fn take_a_turn(world: &mut World, phone: usize, may_resign: bool) -> Option<Record> {
    let (side, now) = (world.room(phone).here(), world.clock(phone));
    let is_placing = world.is_placing(phone);
    match world.progress(phone) {
        Progress::Playing if is_placing && world.rng.random_bool(0.5) => {
            let seed = world.rng.random();
            world.act(phone, Action::Edit(Edit::Shuffle { seed }));
        }
        Progress::Playing if is_placing => world.act(phone, Action::Ready),
        Progress::Playing if may_resign && world.rng.random_bool(0.01) => {
            world.act(phone, Action::Resign { side });
        }
        Progress::Playing => _ = world.fire(phone),
        Progress::Finished { .. } => {
            let room = world.room(phone);
            room.unfiled()?;
            let record = room.game().record();
            room.note_filed();
            room.ask_again(now);
            return record;
        }
        Progress::Ready | Progress::Unchecked => {}
        progress => panic!("an honest match has come to {progress:?}"),
    }
    None
}

#[test]
fn slow_every_series_over_a_bad_network_ends_with_equal_records() {
    let fleets = [Fleet::Quick, "5x5:2,1".parse().unwrap(), Fleet::Notebook];
    let (mut resigned, mut sunk, mut starters) = (0, 0, BySide::new(0, 0));
    for seed in 0..36 {
        let rules = Rules {
            fleet: fleets[seed % 3],
            firing: Firing::ALL[seed / 3 % 3],
            spacing: Spacing::ALL[seed / 9 % 2],
        };
        let mut world = World::new(seed as u64, rules, 1 + seed / 18 % 2);
        world.visit();
        world.room(GUEST).join("Боря");
        let mut records: [Vec<Record>; 2] = Default::default();
        for step in 0.. {
            assert!(step < 1_000_000, "seed {seed} is stuck");
            world.step_badly();
            let phone = world.rng.random_range(0..8);
            if phone < 2 && records[phone].len() < 2 {
                let before = world.room(phone).clone();
                records[phone].extend(take_a_turn(&mut world, phone, seed % 4 == 0));
                if *world.room(phone) != before {
                    world.poll(phone);
                }
            }
            if records.iter().all(|records| records.len() == 2) {
                break;
            }
        }
        assert_eq!(records[HOST], records[GUEST], "seed {seed}");
        let [first, second] = [0, 1].map(|round| records[HOST][round].seats().starter().unwrap());
        assert_eq!(first.other(), second);
        starters[first] += 1;
        for record in &records[HOST] {
            *record.log().forfeit().map_or(&mut sunk, |_| &mut resigned) += 1;
        }
        let [host, guest] = [HOST, GUEST].map(|phone| world.phones[phone].room.game());
        assert_eq!(host.series(), guest.series());
        assert_eq!(host.series().iter().sum::<u16>(), 2);
        assert_eq!([host.names(), guest.names()], [&names(); 2]);
        let longest = world.sent.iter().map(String::len).max().unwrap();
        assert!(longest < 2000, "an event of {longest} bytes");
    }
    assert!(resigned > 5 && sunk > 50, "{resigned} and {sunk}");
    assert!(starters.iter().all(|&count| count > 10), "{starters:?}");
}

#[test]
fn resignations_that_cross_a_shot_or_each_other_give_one_record() {
    for (seed, has_fired, resigning) in [
        (1, false, [true, true]),
        (2, true, [true, true]),
        (3, true, [true, false]),
        (4, true, [false, true]),
        (5, false, [false, true]),
    ] {
        let mut world = World::in_battle(seed, QUICK);
        world.give_turn_to(HOST);
        if has_fired {
            world.fire(HOST);
        }
        for side in Side::BOTH
            .into_iter()
            .filter(|side| resigning[*side as usize])
        {
            world.act(side as usize, Action::Resign { side });
            assert_eq!(world.progress(side as usize), Progress::Unchecked);
        }
        world.settle();
        let winner = world.assert_equal_records([HOST, GUEST]);
        assert!(resigning[winner.other() as usize]);
    }
}

#[test]
fn nobody_has_the_others_fleet_before_the_end() {
    let mut world = World::in_battle(1, QUICK);
    let fleets = [HOST, GUEST].map(|phone| world.room(phone).saved.round.ships.replace(' ', "+"));
    let knows = |world: &mut World, phone: usize| {
        let saved = save::write(world.room(phone)).replace(' ', "+");
        saved.contains(&fleets[1 - phone])
    };
    while world.progress(HOST) == Progress::Playing {
        assert!(!knows(&mut world, HOST) && !knows(&mut world, GUEST));
        _ = world.fire(HOST) || world.fire(GUEST);
        world.settle();
    }
    assert!(knows(&mut world, HOST) && knows(&mut world, GUEST));
}

#[test]
fn a_browser_that_loses_its_last_writes_gets_them_back() {
    let mut world = World::in_battle(2, QUICK);
    let earlier = world.room(HOST).clone();
    world.play([HOST, GUEST], 20);
    let shots = world.room(HOST).game().log().cloned();
    *world.room(HOST) = earlier;
    world.phones[GUEST].is_on = false;
    world.restart(HOST);
    world.settle();
    assert_eq!(world.room(HOST).game().log().cloned(), shots);
}

#[test]
fn a_lost_rematch_comes_back_and_a_lost_fleet_can_be_left() {
    let mut world = World::in_battle(2, QUICK);
    world.play([HOST, GUEST], 200);
    let finished = world.room(HOST).clone();
    for phone in [HOST, GUEST] {
        world.room(phone).ask_again(0);
    }
    world.settle();
    *world.room(HOST) = finished;
    world.restart(HOST);
    world.settle();
    assert!(world.is_placing(HOST));

    let placing = world.room(HOST).clone();
    world.act(HOST, Action::Edit(Edit::Shuffle { seed: 1 }));
    world.act(HOST, Action::Ready);
    world.settle();
    *world.room(HOST) = placing;
    world.restart(HOST);
    world.settle();
    assert_eq!(world.progress(HOST), Progress::Outdated);
    world.leave(HOST);
    world.settle();
    assert_eq!(world.room(GUEST).friend(), Friend::Left);
}

#[test]
fn only_a_room_with_nothing_at_stake_goes_stale() {
    let days =
        |room: &Room| (0..100).find(|days| room.is_stale(room.changed_ms() + days * 86_400_000));
    assert_eq!(days(&Room::host(QUICK, "", [0; 32], 0)), Some(1));
    assert_eq!(days(World::new(1, QUICK, 1).room(HOST)), Some(31));
    let mut world = World::in_battle(1, QUICK);
    assert_eq!(days(world.room(HOST)), None);
    world.play([HOST, GUEST], 200);
    assert_eq!(days(world.room(HOST)), None);
    world.room(HOST).note_filed();
    assert_eq!(days(world.room(HOST)), Some(30));
}

#[test]
fn the_match_goes_on_while_any_relay_lives() {
    let mut world = World::new(3, QUICK, 2);
    world.visit();
    world.room(GUEST).join("");
    world.act(HOST, Action::Ready);
    world.act(GUEST, Action::Ready);
    world.settle();
    world.play([HOST, GUEST], 10);
    world.relays[0].is_down = true;
    world.wait(40);
    assert_eq!(world.phones[HOST].client.network(), Network::Connected);
    world.relays[1].refuses = Some("error: no");
    world.wait(30);
    assert_eq!(
        world.phones[HOST].client.network(),
        Network::Refusing(Barrier::Other)
    );
    world.relays[1].is_down = true;
    world.wait(70);
    assert_eq!(world.phones[HOST].client.network(), Network::Unreachable);
    (world.relays[1].is_down, world.relays[1].refuses) = (false, None);
    world.wait(70);
    world.play([HOST, GUEST], 200);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn a_relay_that_refuses_is_asked_ever_more_rarely() {
    let mut world = World::in_battle(4, QUICK);
    world.phones[GUEST].is_on = false;
    world.relays[0].refuses = Some("error: no");
    world.wait(120);
    let before = world.sent.len();
    world.wait(600);
    assert!(world.sent.len() - before <= 20);
}

#[test]
fn a_new_relay_changes_one_of_a_rooms_three_at_most() {
    let listed: Vec<_> = (0..10).map(|n| format!("wss://{n}.test")).collect();
    let mut rooms_on_new = 0;
    for room in (0..1000).map(|room| room.to_string()) {
        let [old, new] = [&listed[1..], &listed].map(|list| relays_for(&room, list));
        assert_eq!(new.len(), 3);
        assert!(old.iter().filter(|relay| new.contains(relay)).count() >= 2);
        rooms_on_new += usize::from(new.contains(&listed[0]));
    }
    assert!((250..350).contains(&rooms_on_new), "{rooms_on_new}");
}

#[test]
fn a_room_of_version_1_still_opens() {
    let room: Room = save::read(include_str!("room-v1.json")).unwrap();
    assert_eq!(room.id(), "7b4feb39348c1b14570adb9614ca6370");
    assert_eq!(
        room.progress(),
        &Progress::Finished {
            wants_again: BySide::new(false, false)
        }
    );
    assert_eq!(room.game().names(), &names());
}
