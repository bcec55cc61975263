use super::{Log, Side};

/// How one side shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub shots: u8,
    pub hits: u8,
    /// The longest run of hits among the side's own shots. A salvo's count in reading order.
    pub longest_run: u8,
}

impl Tally {
    /// Hits for every hundred shots, rounded.
    pub fn accuracy(self) -> u16 {
        let shots = u16::from(self.shots);
        (u16::from(self.hits) * 100 + shots / 2)
            .checked_div(shots)
            .unwrap_or(0)
    }
}

impl Log {
    pub fn tally(&self, side: Side) -> Tally {
        let mut tally = Tally::default();
        let mut run = 0;
        let shots = self.corrected();
        for shot in shots.iter().filter(|shot| shot.side == side) {
            let hit = shot.outcome.is_hit();
            run = if hit { run + 1 } else { 0 };
            tally.shots += 1;
            tally.hits += u8::from(hit);
            tally.longest_run = tally.longest_run.max(run);
        }
        tally
    }
}
