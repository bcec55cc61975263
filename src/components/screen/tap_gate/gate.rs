//! Which acts wait at each moment. Times are in milliseconds, and places in pixels.

/// Taps closer together than this are one run.
const RUN_MS: u64 = 700;
/// Nobody sees a change, and answers it, in less.
const REACTION_MS: u64 = 250;
/// A drumming finger strays so far from one tap to the next, with the browser's snapping to a
/// control nearby, and a moving one further than this.
const JITTER: i32 = 20;
const MOVE: u32 = 44;

pub type Spot = (i32, i32);

/// A control whose act can't be undone.
#[derive(Clone, Copy)]
pub enum Act {
    /// From its top left corner to its bottom right.
    Button(Spot, Spot),
    /// The cell in the sight.
    Shot,
}

/// What a run of taps may not do, because it began before the player could see the screen as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Ban {
    #[default]
    None,
    /// Anything under the finger, until that moves.
    InPlace,
    /// The same, and a shot wherever on the board it moves to.
    OnBoard,
    Everything,
}

#[derive(Clone, Copy, Default)]
pub struct Gate {
    /// Where the last tap was, and when its run is over.
    spot: Spot,
    run_ends: u64,
    ban: Ban,
    was_held: bool,
    /// Until either, any tap was decided on before the change.
    reaction_ends: u64,
    ending_ends: u64,
}

impl Gate {
    /// The player has shown that they have seen the screen.
    pub fn open(&mut self) {
        self.ban = Ban::None;
    }

    pub fn shut(&mut self) {
        self.ban = self.ban.max(Ban::InPlace);
    }

    pub fn shut_for_surprise(&mut self, now: u64) {
        self.shut();
        self.reaction_ends = now + REACTION_MS;
    }

    pub fn shut_for_ending(&mut self, now: u64) {
        (self.ban, self.ending_ends) = (Ban::Everything, now + RUN_MS);
    }

    /// The last tap fell in the opponent's turn.
    pub fn note_out_of_turn(&mut self) {
        self.ban = self.ban.max(Ban::OnBoard);
    }

    /// Takes a tap, from the finger's coming down to its lifting.
    pub fn tap(&mut self, spot: Spot, was_held: bool, pressed: u64, now: u64) {
        let is_in_run = pressed < self.run_ends;
        let has_moved = spot
            .0
            .abs_diff(self.spot.0)
            .max(spot.1.abs_diff(self.spot.1))
            > MOVE;
        if !is_in_run || has_moved && self.ban == Ban::InPlace {
            self.open();
        }
        if pressed < self.ending_ends {
            self.ban = Ban::Everything;
        } else if pressed < self.reaction_ends && is_in_run {
            self.note_out_of_turn();
        } else if pressed < self.reaction_ends {
            // It may be the first half of a double tap that was on its way.
            self.reaction_ends = now + REACTION_MS;
            self.ban = if was_held { Ban::InPlace } else { Ban::None };
        }
        (self.spot, self.run_ends, self.was_held) = (spot, now + RUN_MS, was_held);
    }

    /// Whether a tap on this would be held back now.
    pub fn holds(&self, act: Act, now: u64) -> bool {
        let (x, y) = self.spot;
        match (self.ban, act) {
            _ if now < self.reaction_ends.max(self.ending_ends) => true,
            _ if now >= self.run_ends => false,
            (Ban::None, _) => false,
            (Ban::Everything, _) | (_, Act::Shot) => true,
            (_, Act::Button((left, top), (right, bottom))) => {
                (left - JITTER..=right + JITTER).contains(&x)
                    && (top - JITTER..=bottom + JITTER).contains(&y)
            }
        }
    }

    /// Where the last tap was held back, for as long as the next one would be.
    pub fn held_at(&self, now: u64) -> Option<Spot> {
        (self.was_held && now < self.run_ends).then_some(self.spot)
    }

    /// When it may next change by itself.
    pub fn deadline(&self, now: u64) -> Option<u64> {
        let ends = [self.run_ends, self.reaction_ends, self.ending_ends];
        ends.into_iter().filter(|&end| end > now).min()
    }
}
