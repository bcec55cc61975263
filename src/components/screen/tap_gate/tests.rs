//! Simulated players, from drumming to deliberate.

use super::gate::{Act, Gate, Spot};

const F9: Spot = (210, 690);
const H9: Spot = (280, 690);
const FIRE: Spot = (330, 800);
const FIRE_BUTTON: Act = Act::Button((280, 776), (384, 828));
const PAUSE: u64 = 700;
const GAPS: [u64; 8] = [60, 120, 200, 250, 330, 450, 600, 699];

/// A battle's screen, which does with a tap what the real one does.
#[derive(Default)]
struct Screen {
    gate: Gate,
    now: u64,
    /// When the opponent's turn ends, while it lasts.
    turn_comes: Option<u64>,
    aim: Option<Spot>,
    shots: Vec<Spot>,
    held: usize,
}

impl Screen {
    /// Just after the tap that missed.
    fn waiting(for_ms: u64) -> Self {
        let mut screen = Self::default();
        screen.tap_after(5000, (100, 500));
        screen.tap_after(150, (100, 500));
        screen.shots.clear();
        screen.turn_comes = Some(screen.now + for_ms);
        screen
    }

    fn tap_after(&mut self, gap: u64, spot: Spot) {
        self.now += gap;
        if let Some(time) = self.turn_comes.take_if(|time| *time <= self.now) {
            self.gate.shut_for_surprise(time);
        }
        let act = match self.aim {
            Some(aim) if aim == spot => Some(Act::Shot),
            Some(_) if spot == FIRE => Some(FIRE_BUTTON),
            _ => None,
        };
        let is_held = act.is_some_and(|act| self.gate.holds(act, self.now));
        if act.is_some() && !is_held {
            self.gate.open();
        }
        self.gate.tap(spot, is_held, self.now, self.now);
        assert_eq!(self.gate.held_at(self.now), is_held.then_some(spot));
        match act {
            _ if is_held => self.held += 1,
            Some(_) => self.shots.extend(self.aim.take()),
            None if self.turn_comes.is_some() => self.gate.note_out_of_turn(),
            None => self.aim = Some(spot).filter(|&spot| spot != FIRE),
        }
    }
}

#[test]
fn a_drummer_aims_at_once_and_never_fires_however_the_finger_wanders() {
    for gap in GAPS {
        for wait in (gap + 1..3000).step_by(37) {
            for stay in 1..5 {
                let mut screen = Screen::waiting(wait);
                for tap in 0..80 {
                    let spot = if tap / stay % 2 == 0 { F9 } else { H9 };
                    screen.tap_after(gap, spot);
                    assert_eq!(screen.aim, screen.turn_comes.is_none().then_some(spot));
                }
                assert_eq!(screen.shots, [], "{gap} {wait} {stay}");
                assert_eq!(screen.held > 0, stay > 1);
            }
        }
    }
}

#[test]
fn one_who_has_hurried_the_opponent_fires_by_the_button_or_after_a_pause() {
    for gap in GAPS {
        for (pause, spot) in [(gap.max(260), FIRE), (PAUSE, F9)] {
            let mut screen = Screen::waiting(gap + 40);
            screen.tap_after(gap, H9);
            screen.tap_after(gap.max(300), F9);
            screen.tap_after(pause, spot);
            // It hits, and the turn goes on.
            screen.tap_after(gap, H9);
            screen.tap_after(gap, H9);
            assert_eq!((screen.shots, screen.held), (vec![F9, H9], 0), "{gap}");
        }
    }
}

#[test]
fn a_deliberate_player_is_never_held_at_any_pace() {
    for wait in [200, 750, 1400, 5000] {
        for reaction in (250..1500).step_by(50) {
            for (gap, second) in GAPS.into_iter().flat_map(|gap| [(gap, F9), (gap, FIRE)]) {
                let mut screen = Screen::waiting(wait);
                screen.tap_after(wait + reaction, F9);
                screen.tap_after(gap, second);
                assert_eq!((screen.shots, screen.held), (vec![F9], 0));
            }
        }
    }
}

#[test]
fn a_tap_that_was_on_its_way_aims_and_only_its_double_is_held() {
    for (gap, shots) in [(170, vec![]), (350, vec![F9]), (600, vec![F9])] {
        let mut screen = Screen::waiting(1500);
        screen.tap_after(1500 + 110, F9);
        assert_eq!(screen.aim, Some(F9));
        screen.tap_after(gap, F9);
        assert_eq!(screen.shots, shots);
    }
}

#[test]
fn a_button_that_comes_under_a_run_waits_for_its_end_and_others_do_not() {
    for gap in GAPS {
        let mut gate = Gate::default();
        gate.tap(FIRE, false, 0, 0);
        gate.shut();
        for now in (1..10).map(|tap| tap * gap) {
            assert!(gate.holds(FIRE_BUTTON, now) && !gate.holds(Act::Button(F9, H9), now));
            gate.tap(FIRE, true, now, now);
        }
        assert!(!gate.holds(FIRE_BUTTON, 9 * gap + PAUSE));
    }
}

#[test]
fn an_ending_waits_for_a_wandering_finger_to_rest() {
    let mut gate = Gate::default();
    gate.shut_for_ending(1000);
    for step in 1..10 {
        let now = 1000 + step * 600;
        assert!(gate.holds(FIRE_BUTTON, now));
        gate.tap((step as i32 * 50, 100), false, now, now);
    }
    assert!(!gate.holds(FIRE_BUTTON, 1000 + 9 * 600 + PAUSE));
}

#[test]
fn it_changes_by_itself_only_at_its_deadlines() {
    let mut gate = Gate::default();
    gate.tap(F9, false, 0, 0);
    gate.shut_for_surprise(100);
    let held = |now| [Act::Shot, FIRE_BUTTON].map(|act| gate.holds(act, now));
    let changes = (101..2000).filter(|&now| held(now) != held(now - 1));
    let deadlines = std::iter::successors(gate.deadline(100), |&now| gate.deadline(now));
    assert_eq!(Vec::from_iter(changes), [350, 700]);
    assert_eq!(Vec::from_iter(deadlines), [350, 700]);
}
