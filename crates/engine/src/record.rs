use std::sync::Arc;

use crate::{BattleView, Chart, Layout, Mode, Rules, Shot, Side, battle::Battle};

/// A finished game: its rules, its layouts and every shot. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Arc<Battle>);

/// How one side shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub shots: u8,
    pub hits: u8,
    /// The longest run of hits among the side's own shots.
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

impl Record {
    pub(crate) fn new(battle: Battle) -> Self {
        debug_assert!(battle.is_over());
        Self(Arc::new(battle))
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.0
    }

    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    pub fn mode(&self) -> Mode {
        self.0.mode
    }

    pub fn winner(&self) -> Side {
        self.0.turn()
    }

    /// A side's own fleet. A lone hunter has none.
    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.0.layout(side)
    }

    /// Both sides' shots, in order.
    pub fn shots(&self) -> &[Shot] {
        self.0.shots()
    }

    pub fn shots_by(&self, side: Side) -> impl Iterator<Item = Shot> {
        self.shots()
            .iter()
            .copied()
            .filter(move |shot| shot.side == side)
    }

    /// What a side knew at the end.
    pub fn chart(&self, side: Side) -> &Chart {
        self.0.chart(side)
    }

    /// What a side knew after so many of its own shots.
    pub fn chart_after(&self, side: Side, shots: usize) -> Chart {
        let mut chart = Chart::new(self.0.rules.fleet, self.0.rules.spacing);
        for shot in self.shots_by(side).take(shots) {
            chart.note(shot.cell, shot.outcome);
        }
        chart
    }

    /// The battle as a side saw it after the last shot.
    pub fn view(&self, side: Side) -> BattleView {
        self.0.view(side)
    }

    pub fn tally(&self, side: Side) -> Tally {
        let mut tally = Tally::default();
        let mut run = 0;
        for shot in self.shots_by(side) {
            let hit = shot.outcome.is_hit();
            run = if hit { run + 1 } else { 0 };
            tally.shots += 1;
            tally.hits += u8::from(hit);
            tally.longest_run = tally.longest_run.max(run);
        }
        tally
    }
}
