use engine::{Action, BySide, Clock, Forfeit, Side};

use super::world::{GUEST, HOST, QUICK, World};
use crate::{play::Progress, room::Countdown};

pub const DAY: u64 = 24 * 3600 * 1000;

impl World {
    pub fn countdown(&self, phone: usize) -> Option<Countdown> {
        self.phones[phone]
            .client
            .countdown(&self.phones[phone].room)
    }

    fn seconds_left(&self, phone: usize) -> u64 {
        (self.countdown(phone).unwrap().ends_at - self.clock(phone) + 500) / 1000
    }

    pub fn forfeit(&self, phone: usize) -> Option<(Side, Forfeit)> {
        self.phones[phone].room.game().log()?.forfeit()
    }

    /// The guest has had a turn, and the host is to fire.
    pub fn at_hosts_turn(clock: Clock) -> Self {
        let mut world = Self::refereed(1, QUICK, clock);
        world.give_turn_to(HOST);
        world
    }
}

const HOST_IS_LATE: Option<(Side, Forfeit)> = Some((Side::P1, Forfeit::Time));

#[test]
fn after_three_days_the_one_who_waits_may_claim_or_wait_on() {
    let mut world = World::at_hosts_turn(Clock::NoHurry);
    world.switch(HOST, false);
    world.advance(5 * DAY);
    world.wait(2);
    assert!(world.countdown(GUEST).unwrap().ends_at < world.now);
    assert_eq!(world.forfeit(GUEST), None);

    world.switch(HOST, true);
    world.wait(1);
    world.give_turn_to(GUEST);
    world.give_turn_to(HOST);
    world.switch(HOST, false);
    world.room(GUEST).claim();
    world.advance(3 * DAY - 10_000);
    world.wait(3);
    assert_eq!(world.forfeit(GUEST), None);
    world.wait(10);
    assert_eq!(world.forfeit(GUEST), HOST_IS_LATE);
    assert!(world.room(GUEST).game().is_finished());

    world.switch(GUEST, false);
    world.switch(HOST, true);
    // A shot that is too late changes nothing.
    assert!(world.fire(HOST));
    world.wait(1);
    assert_eq!(world.assert_equal_records([HOST, GUEST]), Side::P2);
}

#[test]
fn the_live_clock_gives_30_s_a_shot_and_60_in_reserve_whatever_the_phones_clocks_say() {
    let mut world = World::refereed(1, QUICK, Clock::Live);
    world.phones[HOST].clock_error = 40_000;
    world.switch(HOST, true);
    world.wait(1);
    world.give_turn_to(HOST);
    assert_eq!(
        [HOST, GUEST].map(|phone| world.seconds_left(phone)),
        [90; 2]
    );
    world.wait(50);
    world.give_turn_to(GUEST);
    world.give_turn_to(HOST);
    let left = world.seconds_left(HOST);
    assert!((67..=70).contains(&left), "{left}");
    world.wait(left - 5);
    assert_eq!(world.forfeit(GUEST), None);
    world.wait(7);
    assert_eq!(world.forfeit(HOST), HOST_IS_LATE);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn the_live_clock_starts_once_both_are_there() {
    let mut world = World::with_clock(1, QUICK, 1, Some(Clock::Live));
    world.act(HOST, Action::Ready);
    world.settle();
    world.switch(HOST, false);
    world.visit();
    world.room(GUEST).join("Боря");
    world.wait(200);
    world.act(GUEST, Action::Ready);
    world.wait(1);
    world.give_turn_to(HOST);
    world.wait(200);
    assert!(!world.countdown(GUEST).unwrap().is_live);
    world.switch(HOST, true);
    world.wait(3);
    assert!((85..=90).contains(&world.seconds_left(HOST)));
}

#[test]
fn time_that_runs_out_before_the_first_shot_only_calls_the_match_off() {
    for placed in 0..3 {
        let mut world = World::with_clock(1, QUICK, 1, Some(Clock::Live));
        world.visit();
        world.room(GUEST).join("Боря");
        world.wait(3);
        (0..placed).for_each(|phone| world.act(phone, Action::Ready));
        world.wait(80);
        assert_eq!(world.progress(GUEST), Progress::Playing);
        world.wait(15);
        for phone in [HOST, GUEST] {
            assert_eq!(
                world.progress(phone),
                Progress::CalledOff {
                    wants_again: BySide::default()
                }
            );
            assert_eq!(world.room(phone).unfiled(), None);
            world.room(phone).ask_again(0);
        }
        world.wait(1);
        assert!(world.is_placing(HOST) && world.is_placing(GUEST));
        assert_eq!(world.room(HOST).game().series(), BySide::default());
    }
}

#[test]
fn time_during_which_the_referee_is_down_counts_against_nobody() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.server.is_down = true;
    world.server.restart();
    world.wait(600);
    assert_eq!(world.countdown(HOST), None);
    world.server.is_down = false;
    world.wait(12);
    assert!(world.seconds_left(HOST) > 75);

    // Nor do the turns that were played meanwhile.
    world.server.is_down = true;
    world.server.restart();
    world.wait(40);
    world.play([HOST, GUEST], 12);
    assert!(world.room(HOST).game().shots_fired() >= 12);
    world.server.is_down = false;
    world.wait(12);
    assert!(world.seconds_left(HOST) > 75);
    world.wait(90);
    assert!(matches!(world.forfeit(HOST), Some((_, Forfeit::Time))));
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn nor_does_time_during_which_it_runs_and_cannot_be_reached() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.server.is_down = true;
    world.server.restart();
    world.wait(200);
    world.server.now += 200_000;
    world.server.is_down = false;
    world.wait(30);
    assert!(world.fire(HOST));
    world.wait(3);
    assert_eq!([HOST, GUEST].map(|phone| world.forfeit(phone)), [None; 2]);
}

#[test]
fn a_verdict_reaches_the_loser_though_the_referee_is_gone_for_good() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.switch(HOST, false);
    world.wait(95);
    world.server.is_down = true;
    world.switch(HOST, true);
    world.wait(3);
    assert_eq!(world.forfeit(HOST), HOST_IS_LATE);
    world.assert_equal_records([HOST, GUEST]);
}

#[test]
fn a_starter_who_never_fires_can_be_called_off_after_three_days() {
    let mut world = World::refereed(1, QUICK, Clock::NoHurry);
    world.advance(3 * DAY);
    world.room(HOST).claim();
    world.wait(10);
    assert!(matches!(world.progress(GUEST), Progress::CalledOff { .. }));
}
