//! The parts of a shot's worth, and their weights.
//!
//! The weights were fitted by policy-gradient regression on simulated classic games against the
//! uniform hider, and rounded by trial. A small change can alter the opening, so measure again.

use engine::Spacing;

/// The qualities of a shot, or their weights.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    /// The chance of finding a new ship.
    pub chance: f32,
    /// That chance, times the tens of cells that sinking the ship would mark as water.
    pub clearing: f32,
    /// That chance, times the share of the four neighbours that would then need a try.
    pub openness: f32,
    /// The chance beside the board's best, for each length by how long it may hold up the game.
    pub density: f32,
    pub density_squared: f32,
    /// The share of the shot's placements that no denser cell would cross anyway.
    pub need: f32,
    /// The cell's place in the search set, times its density, and times its chance.
    pub in_set_density: f32,
    pub in_set_chance: f32,
    /// The chance of hitting a hit ship again, and of sinking it.
    pub wounding: f32,
    pub wounding_squared: f32,
    pub sinking: f32,
}

pub(crate) const NOTHING: Terms = Terms {
    chance: 0.0,
    clearing: 0.0,
    openness: 0.0,
    density: 0.0,
    density_squared: 0.0,
    need: 0.0,
    in_set_density: 0.0,
    in_set_chance: 0.0,
    wounding: 0.0,
    wounding_squared: 0.0,
    sinking: 0.0,
};

const SEARCHING_APART: Terms = Terms {
    chance: 0.40,
    clearing: 0.25,
    openness: -0.10,
    density: 0.45,
    density_squared: -0.30,
    need: 0.18,
    in_set_density: 0.22,
    in_set_chance: -0.10,
    ..NOTHING
};

const FINISHING_APART: Terms = Terms {
    chance: -0.17,
    clearing: 0.38,
    openness: -0.12,
    density: 0.64,
    density_squared: -0.56,
    need: -0.05,
    in_set_density: 0.78,
    in_set_chance: 0.46,
    wounding: 1.76,
    wounding_squared: -1.07,
    sinking: 0.89,
};

const SEARCHING_TOUCHING: Terms = Terms {
    chance: 0.50,
    openness: -0.20,
    density: 0.35,
    density_squared: -0.20,
    need: 0.30,
    in_set_density: 0.20,
    ..NOTHING
};

const FINISHING_TOUCHING: Terms = Terms {
    chance: 0.90,
    openness: -1.70,
    density: 0.65,
    density_squared: 0.01,
    need: 0.10,
    in_set_density: 0.03,
    in_set_chance: 1.31,
    wounding: 1.29,
    wounding_squared: -0.46,
    sinking: 0.14,
    ..NOTHING
};

impl Terms {
    pub fn searching(spacing: Spacing) -> Self {
        match spacing {
            Spacing::Apart => SEARCHING_APART,
            Spacing::Touching => SEARCHING_TOUCHING,
        }
    }

    pub fn finishing(spacing: Spacing) -> Self {
        match spacing {
            Spacing::Apart => FINISHING_APART,
            Spacing::Touching => FINISHING_TOUCHING,
        }
    }

    pub fn weigh(self, shot: Self) -> f32 {
        self.chance * shot.chance
            + self.clearing * shot.clearing
            + self.openness * shot.openness
            + self.density * shot.density
            + self.density_squared * shot.density_squared
            + self.need * shot.need
            + self.in_set_density * shot.in_set_density
            + self.in_set_chance * shot.in_set_chance
            + self.wounding * shot.wounding
            + self.wounding_squared * shot.wounding_squared
            + self.sinking * shot.sinking
    }
}
