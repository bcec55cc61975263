//! Leanings in where people put a ship, and how common Адмирал takes each to be.

use engine::{Fleet, Heading, Ship, Spacing};

use super::habit::Habit;

/// How much more than others a hider likes some places for a ship.
#[derive(Clone, Copy)]
pub(crate) enum Bias {
    None,
    /// Ships that lie along the rim, and ships that only reach it.
    Rim {
        along: f32,
        reaching: f32,
    },
    /// Ships that reach into a corner.
    Corners,
    /// Ships with no cell on the rim.
    Inland,
    /// Ships that lie one step in from the rim.
    Ring,
    /// Ships that cross a diagonal of the board.
    Diagonals,
    /// Ships in the half at one side, as numbered by [`Fleet::margins`].
    Half(usize),
    /// Ships close to one of nine spots, a quarter of the board apart.
    Spot {
        column: u8,
        row: u8,
    },
    Heading(Heading),
}

impl Bias {
    /// Each bias with its weight before the first shot.
    pub fn priors(spacing: Spacing) -> Vec<(Self, f32)> {
        let rim = |along, reaching| Self::Rim { along, reaching };
        let mut rare = vec![
            (Self::Corners, 1.5),
            (Self::Inland, 1.0),
            (Self::Ring, 0.5),
            (Self::Diagonals, 0.8),
        ];
        rare.extend((0..4).map(|side| (Self::Half(side), 0.2)));
        rare.extend((0..9).map(|spot| {
            (
                Self::Spot {
                    column: spot % 3,
                    row: spot / 3,
                },
                0.3,
            )
        }));
        rare.extend(Heading::BOTH.map(|heading| (Self::Heading(heading), 0.8)));
        // Where ships keep apart, a false suspicion costs fewer shots.
        let (boldness, edges) = match spacing {
            Spacing::Apart => (2.0, 10.5),
            Spacing::Touching => (1.0, 7.5),
        };
        [
            (Self::None, 68.0),
            (rim(2.3, 1.3), 17.0),
            (rim(12.0, 1.0), edges),
        ]
        .into_iter()
        .chain(
            rare.into_iter()
                .map(|(bias, prior)| (bias, prior * boldness)),
        )
        .collect()
    }

    pub fn habit(self) -> Option<Habit> {
        Some(match self {
            Self::None => return None,
            Self::Rim { .. } | Self::Corners | Self::Ring => Habit::Edges,
            Self::Inland => Habit::Centre,
            Self::Diagonals => Habit::Diagonals,
            Self::Half(_) => Habit::Side,
            Self::Spot { .. } => Habit::Clustered,
            Self::Heading(_) => Habit::Aligned,
        })
    }

    /// Never 0, so that a fleet that fits no bias is still found.
    pub fn liking(self, ship: Ship, fleet: Fleet) -> f32 {
        const STRONG: f32 = 12.0;
        const STRICT: f32 = 50.0;
        let ends = [ship.origin(), ship.end()].map(|end| fleet.margins(end));
        let nearest: [u8; 4] = std::array::from_fn(|side| ends[0][side].min(ends[1][side]));
        let furthest: [u8; 4] = std::array::from_fn(|side| ends[0][side].max(ends[1][side]));
        let is_inland = !nearest.contains(&0);
        let is_boat = ship.length() == 1;
        match self {
            Self::Rim { along, .. } if furthest.contains(&0) => along,
            Self::Rim { reaching, .. } if !is_inland => reaching,
            Self::Corners if nearest[0].min(nearest[2]) < 2 && nearest[1].min(nearest[3]) < 2 => {
                STRONG
            }
            Self::Inland if is_inland => STRONG,
            Self::Ring if is_inland && furthest.contains(&1) => STRONG,
            Self::Diagonals
                if ship
                    .cells()
                    .iter()
                    .any(|cell| fleet.off_diagonal(cell) == 0) =>
            {
                STRONG
            }
            // People pack the large ships to leave the boats open water.
            Self::Half(side) if furthest[side] < fleet.size() / 2 && !is_boat => STRONG,
            Self::Spot { column, row } => {
                let is_near = |axis: usize, third: u8| {
                    let line = (1 + third) * fleet.size() / 4;
                    ends.iter().all(|end| end[axis].abs_diff(line) <= 3)
                };
                if is_near(0, column) && is_near(1, row) {
                    STRONG
                } else {
                    1.0
                }
            }
            Self::Heading(heading) if ship.heading() == heading => STRICT,
            _ => 1.0,
        }
    }
}
