//! What every shot in one position is worth.

use engine::{Cell, Cells, Position};
use serde::{Deserialize, Serialize};

use crate::{
    count::Odds,
    players::{Evaluation, coach},
};

/// The merit of a best shot.
pub(super) const FULL_MERIT: u8 = 100;
/// From here up, a shot counts as best: nobody could tell the difference at the board.
const BEST_MERIT: u8 = 95;
/// The least merit of a good shot.
const GOOD_MERIT: u8 = 75;

/// The mark for one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The coach's shot, or one as good.
    Best,
    Good,
    Inaccurate,
    /// No ship could be there.
    Wasted,
}

/// The coach's view of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    odds: Odds,
    merits: Vec<u8>,
}

/// Weighs every shot in a position, unless it is finished or impossible.
pub fn appraise(position: &Position) -> Option<Appraisal> {
    let Evaluation {
        decision,
        odds,
        worth,
    } = coach(position)?;
    let top_chance = position
        .untried()
        .iter()
        .map(|cell| odds.chance(cell))
        .max()?;
    let top_worth = worth.into_iter().fold(f32::MIN_POSITIVE, f32::max);
    let mut merits = vec![0; Cell::COUNT];
    for cell in position.untried().iter() {
        // A shot may be good for its odds or for what it does for the search.
        let by_odds = f32::from(odds.chance(cell)) / f32::from(top_chance);
        let by_worth = worth[cell.index()] / top_worth;
        let merit = (by_odds.max(by_worth) * f32::from(FULL_MERIT)) as u8;
        merits[cell.index()] = if merit >= BEST_MERIT {
            FULL_MERIT
        } else {
            merit
        };
    }
    merits[decision.cell.index()] = FULL_MERIT;
    Some(Appraisal { odds, merits })
}

impl Appraisal {
    /// The odds against a uniformly random fleet.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The cells graded [`Grade::Best`].
    pub fn best(&self) -> Cells {
        let all = Cells::from_bits(u128::MAX).iter();
        all.filter(|&cell| self.grade(cell) == Grade::Best)
            .collect()
    }

    /// Of the best cells, the one with the greatest chance.
    pub fn likeliest_best(&self) -> Option<Cell> {
        self.best()
            .iter()
            .max_by_key(|&cell| self.odds.chance(cell))
    }

    /// The mark for a shot at this cell.
    pub fn grade(&self, cell: Cell) -> Grade {
        match self.merit(cell) {
            _ if self.odds.chance(cell) == 0 => Grade::Wasted,
            FULL_MERIT.. => Grade::Best,
            GOOD_MERIT.. => Grade::Good,
            _ => Grade::Inaccurate,
        }
    }

    /// Whether a shot at this cell has a better mark than its chance alone would earn.
    pub fn serves_the_search(&self, cell: Cell) -> bool {
        let top_chance = self
            .likeliest_best()
            .map_or(1, |best| self.odds.chance(best));
        let by_odds =
            u32::from(self.odds.chance(cell)) * u32::from(FULL_MERIT) / u32::from(top_chance);
        match self.grade(cell) {
            Grade::Best => by_odds < BEST_MERIT.into(),
            Grade::Good => by_odds < GOOD_MERIT.into(),
            Grade::Inaccurate | Grade::Wasted => false,
        }
    }

    /// The shot's worth as a percentage of the best shot's.
    pub(super) fn merit(&self, cell: Cell) -> u8 {
        self.merits.get(cell.index()).copied().unwrap_or(0)
    }
}
