use ai::Player;
use clap::ValueEnum;
use engine::{Cell, Chart, Layout, Position};
use serde::Serialize;

use crate::baseline;

/// Everyone who plays in the arena: the baselines, then the game's own players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shooter {
    /// Fires anywhere
    Random,
    /// Fires anywhere, then beside a hit and along a line of hits
    Hunt,
    /// Like hunt, but searches one colour of a checkerboard
    Parity,
    /// The textbook method: counts each ship's placements alone
    Density,
    /// The game's first level
    Cadet,
    /// The game's second level
    Midshipman,
    /// The game's third level: the strongest against fleets as people hide them
    Admiral,
    /// The strongest against a uniformly random fleet
    Coach,
}

impl Shooter {
    pub fn shot(self, position: &Position) -> Option<Cell> {
        let player = match self {
            Self::Random => return baseline::random(position),
            Self::Hunt => return baseline::hunt(position),
            Self::Parity => return baseline::parity(position),
            Self::Density => return baseline::density(position),
            Self::Cadet => Player::Cadet,
            Self::Midshipman => Player::Midshipman,
            Self::Admiral => Player::Admiral,
            Self::Coach => Player::Coach,
        };
        ai::choose(player, position).map(|decision| decision.cell)
    }
}

/// Referees a game, and returns the number of shots. The shooter is shown positions alone.
pub fn sink(layout: &Layout, mut shoot: impl FnMut(&Position) -> Option<Cell>) -> u32 {
    let mut chart = Chart::new(layout.fleet(), layout.spacing());
    let mut shots = 0;
    while !chart.is_finished() {
        let position = chart.position();
        let cell = shoot(&position).filter(|&cell| chart.untried().contains(cell));
        let cell = cell.unwrap_or_else(|| panic!("no legal shot in {position}"));
        chart.note(cell, layout.answer(&chart, cell));
        shots += 1;
    }
    shots
}
