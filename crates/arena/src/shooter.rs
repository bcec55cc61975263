use ai::{Player, Question};
use clap::{Args, ValueEnum, value_parser};
use engine::{Cells, Chart, Fleet, Layout, Position};
use serde::Serialize;

use crate::baseline::Baseline;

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
    /// Fires at the cells that the admiral takes to be likeliest, with no thought of the search
    Likeliest,
    /// The game's first level
    Cadet,
    /// The game's second level
    Midshipman,
    /// The game's third level: the strongest against fleets as people hide them
    Admiral,
    /// The strongest against a uniformly random fleet
    Coach,
}

/// How a shooter is to fire.
#[derive(Clone, Copy, Args)]
pub struct Orders {
    /// The number of the plan to play; 0 is the usual one
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub plan: u32,
    /// Fire at so many cells at once
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..=Fleet::MOST_SHIPS as i64))]
    pub salvo: u32,
}

impl Shooter {
    /// So many cells, or all the untried ones if those are fewer.
    pub fn aim(self, position: &Position, plan: u32, shots: u32) -> Option<Cells> {
        let baseline = Baseline {
            position,
            plan,
            shots,
        };
        let player = match self {
            Self::Random => return baseline.random(),
            Self::Hunt => return baseline.hunt(),
            Self::Parity => return baseline.parity(),
            Self::Density => return baseline.density(),
            Self::Likeliest => return baseline.likeliest(),
            Self::Cadet => Player::Cadet,
            Self::Midshipman => Player::Midshipman,
            Self::Admiral => Player::Admiral,
            Self::Coach => Player::Coach,
        };
        let question = Question {
            player,
            plan,
            shots,
            position: position.clone(),
        };
        question.cells()
    }
}

/// Referees a game, and returns the cells of each turn. The shooter is shown positions alone.
pub fn sink(layout: &Layout, mut aim: impl FnMut(&Position) -> Option<Cells>) -> Vec<Cells> {
    let mut chart = Chart::new(layout.fleet(), layout.spacing());
    let mut turns = Vec::new();
    while !chart.is_finished() {
        let position = chart.position();
        let cells =
            aim(&position).filter(|&cells| !cells.is_empty() && chart.untried().covers(cells));
        let cells = cells.unwrap_or_else(|| panic!("no legal shot in {position}"));
        for cell in cells.iter() {
            chart.note(cell, layout.answer(&chart, cell));
        }
        turns.push(cells);
    }
    turns
}
