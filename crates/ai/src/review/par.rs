//! How many shots a good player would still need: the yardstick for luck.

use engine::Position;
use serde::{Deserialize, Serialize};

use crate::players::{Player, Supposition};

const PLAYOUTS: u32 = 1000;
/// The playouts go as the textbook does. The coach has about this share of its misses.
const COACHS_SHARE: f32 = 0.965;

/// The shots that good play takes to sink what is afloat, if it lies at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Par {
    pub mean: f32,
    pub variance: f32,
}

impl Par {
    /// `salvos` has the number of shots in each turn, and its last goes on. `None` if no layout is
    /// found for the position.
    pub fn of(position: &Position, salvos: &[u8]) -> Option<Self> {
        let supposition = Supposition::new(position, PLAYOUTS, 0)?;
        let (mut sum, mut squares) = (0, 0);
        for round in 0..PLAYOUTS {
            let (mut playout, mut shots) = (supposition.playout(round), 0_u32);
            let mut sizes = salvos.iter().chain(salvos.last().into_iter().cycle());
            while playout.ships_afloat() > 0 {
                let size = u32::from(*sizes.next()?).clamp(1, playout.untried().len());
                let salvo = playout.aim(Player::Coach, size as usize);
                salvo.first()?;
                salvo.iter().for_each(|cell| _ = playout.fire(cell));
                shots += size;
            }
            (sum, squares) = (sum + shots, squares + shots * shots);
        }
        let mean = sum as f32 / PLAYOUTS as f32;
        let decks: u8 = position.afloat().iter().sum();
        let whole_decks = f32::from(decks) - position.hits().len() as f32;
        Some(Self {
            mean: whole_decks + (mean - whole_decks) * COACHS_SHARE,
            variance: squares as f32 / PLAYOUTS as f32 - mean * mean,
        })
    }
}
