//! Where the gate lies at each moment. Times are in milliseconds.

/// Taps closer together than this are one run.
const RUN_MS: u64 = 700;
/// Nobody sees a change, and answers it, in less.
const REACTION_MS: u64 = 250;

/// A point of the screen, in pixels.
pub type Spot = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Nothing,
    Spot(Spot),
    Screen,
}

#[derive(Clone, Copy, Default)]
pub struct Gate {
    is_shut: bool,
    /// Whether the finger that is down came down on the gate.
    is_pressed: bool,
    /// Where the last tap was, and when its run is over.
    spot: Spot,
    run_ends: u64,
    /// Until either, the gate lies over the whole screen.
    reaction_ends: u64,
    ending_ends: u64,
}

impl Gate {
    pub fn open(&mut self) {
        self.is_shut = false;
    }

    pub fn shut(&mut self) {
        self.is_shut = true;
    }

    pub fn shut_for_surprise(&mut self, now: u64) {
        self.shut();
        self.reaction_ends = now + REACTION_MS;
    }

    pub fn shut_for_ending(&mut self, now: u64) {
        self.shut();
        self.ending_ends = now + RUN_MS;
    }

    pub fn press(&mut self, spot: Spot, is_on_gate: bool, now: u64) {
        self.is_pressed = is_on_gate;
        // A press on the gate counts once it is released: a swipe must not keep the gate shut.
        if !is_on_gate {
            self.open();
            (self.spot, self.run_ends) = (spot, now + RUN_MS);
        }
    }

    /// A tap that the gate takes starts its waits again.
    pub fn release(&mut self, spot: Spot, now: u64) {
        (self.spot, self.run_ends) = (spot, now + RUN_MS);
        if self.is_pressed {
            self.shut();
            if now < self.reaction_ends {
                self.shut_for_surprise(now);
            }
            if now < self.ending_ends {
                self.shut_for_ending(now);
            }
        }
    }

    pub fn extent(&self, now: u64) -> Extent {
        if now < self.reaction_ends.max(self.ending_ends) {
            Extent::Screen
        } else if self.is_shut && now < self.run_ends {
            Extent::Spot(self.spot)
        } else {
            Extent::Nothing
        }
    }

    /// When its extent may next change by itself.
    pub fn deadline(&self, now: u64) -> Option<u64> {
        let ends = [self.run_ends, self.reaction_ends, self.ending_ends];
        ends.into_iter().filter(|&end| end > now).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Spot = (100, 600);
    const ELSEWHERE: Spot = (300, 200);

    /// Says whether the tap got through.
    fn tap(gate: &mut Gate, spot: Spot, now: u64) -> bool {
        let is_on_gate = [Extent::Screen, Extent::Spot(spot)].contains(&gate.extent(now));
        gate.press(spot, is_on_gate, now);
        gate.release(spot, now);
        !is_on_gate
    }

    /// Just after a tap at time 0.
    fn tapped() -> Gate {
        let mut gate = Gate::default();
        assert!(tap(&mut gate, HERE, 0));
        gate
    }

    #[test]
    fn taps_pass_at_any_speed_while_nothing_changes() {
        let mut gate = tapped();
        assert!((1..20).all(|number| tap(&mut gate, HERE, number * 50)));
    }

    #[test]
    fn a_run_that_began_before_a_change_does_nothing_however_long_it_lasts() {
        let changes: [fn(&mut Gate, u64); 3] = [
            |gate, _| gate.shut(),
            Gate::shut_for_surprise,
            Gate::shut_for_ending,
        ];
        for change in changes {
            for gap in [60, 120, 250, 330, 450, 699] {
                let mut gate = tapped();
                change(&mut gate, 10);
                assert!((1..=10).all(|number| !tap(&mut gate, HERE, number * gap)));
                assert!(tap(&mut gate, HERE, 10 * gap + RUN_MS), "{gap}");
            }
        }
    }

    #[test]
    fn a_tap_elsewhere_is_deliberate_and_opens_the_gate() {
        let mut gate = tapped();
        gate.shut();
        assert!(tap(&mut gate, ELSEWHERE, 50));
        assert!(tap(&mut gate, ELSEWHERE, 100) && tap(&mut gate, HERE, 150));
    }

    #[test]
    fn a_surprise_stops_a_tap_that_was_on_its_way_and_its_double() {
        let mut gate = tapped();
        gate.shut_for_surprise(5000);
        let mut prompt = gate;
        assert!(!tap(&mut gate, ELSEWHERE, 5249));
        assert!(!tap(&mut gate, ELSEWHERE, 5600));
        assert!(tap(&mut prompt, ELSEWHERE, 5250));
    }

    #[test]
    fn an_ending_waits_for_a_wandering_finger_to_rest() {
        let mut gate = tapped();
        gate.shut_for_ending(0);
        assert!((1..10).all(|step| !tap(&mut gate, (step * 40, 600), step as u64 * 600)));
        assert!(tap(&mut gate, HERE, 9 * 600 + RUN_MS));
    }

    #[test]
    fn a_swipe_that_begins_on_the_gate_does_not_keep_it_shut() {
        let mut gate = tapped();
        gate.shut();
        gate.press(HERE, true, 600);
        assert_eq!(gate.extent(RUN_MS), Extent::Nothing);
    }

    #[test]
    fn it_changes_by_itself_only_at_its_deadlines() {
        let mut gate = tapped();
        gate.shut_for_surprise(100);
        let changes = (101..2000).filter(|&now| gate.extent(now) != gate.extent(now - 1));
        let deadlines = std::iter::successors(gate.deadline(100), |&now| gate.deadline(now));
        assert_eq!(Vec::from_iter(changes), [350, 700]);
        assert_eq!(Vec::from_iter(deadlines), [350, 700]);
    }
}
