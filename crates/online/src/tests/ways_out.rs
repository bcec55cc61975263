//! However and whenever a match is given up, both histories end with one result.

use engine::{Action, Firing, Rules, Side};
use rand::RngExt;

use super::world::{GUEST, HOST, Phone, QUICK, World};
use crate::{
    play::Progress,
    room::{Filing, Seating},
};

#[derive(Clone, Copy, Debug)]
enum WayOut {
    Stay,
    Resign,
    Leave,
    /// Resigns, and puts the match away with no wait.
    Both,
}

const WAYS: [WayOut; 4] = [WayOut::Stay, WayOut::Resign, WayOut::Leave, WayOut::Both];

/// Two phones that do with a room what the app does: file its result, and delete it once it is left.
struct Table {
    world: World,
    histories: [Option<Side>; 2],
}

impl Table {
    fn new(seed: u64) -> Self {
        let firing = Firing::ALL[seed as usize % 3];
        let rules = Rules {
            fleet: "5x5:5,4".parse().unwrap(),
            firing,
            ..QUICK
        };
        Self {
            world: World::seated(seed, rules),
            histories: [None; 2],
        }
    }

    fn file(&mut self) {
        for (phone, history) in self.world.phones.iter_mut().zip(&mut self.histories) {
            match phone.room.unfiled() {
                Some(Filing::Count(game)) => *history = game.winner(),
                Some(Filing::Annul(_)) => *history = None,
                None => {}
            }
            phone.room.note_filed();
            phone.is_on &= !phone.client.has_said_farewell(&phone.room);
        }
    }

    fn play_on(&mut self, phone: usize) {
        if self.world.is_placing(phone) && self.world.room(phone).is_open() {
            self.world.act(phone, Action::Ready);
        }
        self.world.fire(phone);
    }

    /// Says whether the battle was on.
    fn go(&mut self, phone: usize, way: WayOut) -> bool {
        let (now, room) = (self.world.clock(phone), self.world.room(phone));
        let was_on = *room.progress() == Progress::Playing && room.game().log().is_some();
        if matches!(way, WayOut::Resign | WayOut::Both) {
            _ = room.act(Action::Resign { side: room.here() }, now);
        }
        if matches!(way, WayOut::Leave | WayOut::Both) {
            room.leave(now);
        }
        self.file();
        was_on && !matches!(way, WayOut::Stay)
    }

    fn step(&mut self) {
        self.play_on(HOST);
        self.play_on(GUEST);
        self.world.carry();
        self.file();
    }

    /// Whoever is still there plays on, until nothing more can happen.
    fn finish(mut self) -> Option<Side> {
        for _ in 0..400 {
            self.step();
        }
        assert_eq!(self.histories[HOST], self.histories[GUEST]);
        let is_gone = |phone: &Phone| phone.room.seating() != Seating::Left || !phone.is_on;
        assert!(self.world.phones.iter().all(is_gone));
        self.histories[HOST]
    }
}

#[test]
fn slow_every_pair_of_ways_out_at_every_step_gives_one_result() {
    let (mut called_off, mut counted) = (0, 0);
    for steps in 0.. {
        let mut is_over = false;
        for (seed, (first, second)) in (0..).zip(
            WAYS.into_iter()
                .flat_map(|first| WAYS.map(|second| (first, second))),
        ) {
            let mut table = Table::new(seed % 3);
            (0..steps).for_each(|_| table.step());
            is_over = table.world.room(HOST).game().is_finished() && (seed == 0 || is_over);
            let conceded = [table.go(HOST, first), table.go(GUEST, second)];
            for phone in [HOST, GUEST].into_iter().filter(|&phone| conceded[phone]) {
                assert_eq!(
                    table.histories[phone],
                    Some(Side::BOTH[1 - phone]),
                    "it counts at once"
                );
            }
            *table.finish().map_or(&mut called_off, |_| &mut counted) += 1;
        }
        if is_over {
            break;
        }
    }
    assert!(
        called_off > 20 && counted > 500,
        "{called_off} and {counted}"
    );
}

#[test]
fn slow_and_so_does_any_over_a_bad_network_or_while_the_friend_is_away() {
    for seed in 0..150 {
        let mut table = Table::new(seed);
        let mut moments = [(); 2].map(|()| table.world.rng.random_range(0..900));
        if seed % 2 == 0 {
            moments[GUEST] = moments[HOST] + seed % 7;
        }
        for step in 0..1000 {
            // A relay that forgets a farewell forgets it for good, since its room is deleted.
            let kept = table.world.relays[0].events.clone();
            table.world.step_badly();
            if table.world.relays[0].events.is_empty() {
                table.world.relays[0].events = kept;
            }
            for phone in [HOST, GUEST] {
                table.play_on(phone);
                if step == moments[phone] {
                    let way = WAYS[table.world.rng.random_range(0..4)];
                    table.go(phone, way);
                }
                table.world.poll(phone);
            }
            table.file();
        }
        (table.world.relays[0].is_down, table.world.relays[0].refuses) = (false, None);
        table
            .world
            .phones
            .iter_mut()
            .for_each(|phone| phone.clock_error = 0);
        [HOST, GUEST]
            .into_iter()
            .for_each(|phone| table.world.restart(phone));
        table.finish();
    }
}

#[test]
fn a_phone_of_an_earlier_release_that_leaves_a_battle_has_resigned_too() {
    let mut world = World::in_battle(1, QUICK);
    world.play([HOST, GUEST], 10);
    world.wait(20);
    world.room(GUEST).saved.seat = Seating::Left;
    world.post_as(GUEST, HOST);
    assert_eq!(world.room(HOST).result().unwrap().winner(), Some(Side::P1));
}
