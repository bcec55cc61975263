//! What every shot in one position is worth.

use engine::{Cell, Cells, Position};
use serde::{Deserialize, Serialize};

use crate::{
    count::Odds,
    players::{Outlook, PerCell, evaluate},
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

/// The coach's view of one shot: of every cell that it could have gone to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    odds: Odds,
    merits: Vec<u8>,
    /// The bits of [`Self::choices`].
    choices: u128,
    /// The bits of the choices that set the standard.
    rivals: u128,
}

/// Weighs every single shot in a position, unless it is finished or impossible.
pub fn appraise(position: &Position) -> Option<Appraisal> {
    let (outlook, untried) = (Outlook::coach(position, 1), position.untried());
    let (decision, worth) = evaluate(&outlook, 0)?;
    let appraisal = Appraisal::new(outlook.odds, &worth, untried, untried);
    Some(appraisal.with_best(decision.cell))
}

impl Appraisal {
    /// Measures each of the choices by the best of the rivals.
    pub(super) fn new(odds: Odds, worth: &PerCell, choices: Cells, rivals: Cells) -> Self {
        let mut appraisal = Self {
            odds,
            merits: vec![0; Cell::COUNT],
            choices: choices.bits(),
            rivals: rivals.bits(),
        };
        let top_chance = appraisal.top_chance();
        let top_worth =
            (rivals.iter().map(|cell| worth[cell.index()])).fold(f32::MIN_POSITIVE, f32::max);
        for cell in choices.iter() {
            // A shot may be good for its odds or for what it does for the search.
            let by_odds = f32::from(appraisal.odds.chance(cell)) / f32::from(top_chance);
            let by_worth = worth[cell.index()] / top_worth;
            let merit = (by_odds.max(by_worth) * f32::from(FULL_MERIT)) as u8;
            // A salvo may have more shots than there are cells for ships.
            appraisal.merits[cell.index()] = if merit >= BEST_MERIT || top_chance == 0 {
                FULL_MERIT
            } else {
                merit
            };
        }
        appraisal
    }

    pub(super) fn with_best(mut self, cell: Cell) -> Self {
        self.merits[cell.index()] = FULL_MERIT;
        self
    }

    /// The cells that the shot could have gone to: the untried ones, less the rest of its salvo.
    pub fn choices(&self) -> Cells {
        Cells::from_bits(self.choices)
    }

    /// The choices, less those that are offered in place of the salvo's weaker shots.
    pub(super) fn rivals(&self) -> Cells {
        Cells::from_bits(self.rivals)
    }

    /// The best chance among the rivals.
    pub(super) fn top_chance(&self) -> u16 {
        let chances = self.rivals().iter().map(|cell| self.odds.chance(cell));
        chances.max().unwrap_or(0)
    }

    /// The odds against a uniformly random fleet.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The cells graded [`Grade::Best`].
    pub fn best(&self) -> Cells {
        (self.choices().iter())
            .filter(|&cell| self.grade(cell) == Grade::Best)
            .collect()
    }

    /// Of the best cells, the one with the greatest chance. No two shots of a salvo are offered
    /// the same one in place of their own.
    pub fn likeliest_best(&self) -> Option<Cell> {
        (self.best() & self.rivals())
            .iter()
            .max_by_key(|&cell| self.odds.chance(cell))
    }

    /// The mark for a shot at this cell.
    pub fn grade(&self, cell: Cell) -> Grade {
        match self.merit(cell) {
            FULL_MERIT.. => Grade::Best,
            _ if self.odds.chance(cell) == 0 => Grade::Wasted,
            GOOD_MERIT.. => Grade::Good,
            _ => Grade::Inaccurate,
        }
    }

    /// Whether a shot at this cell has a better mark than its chance alone would earn.
    pub fn serves_the_search(&self, cell: Cell) -> bool {
        let top_chance = self
            .likeliest_best()
            .map_or(1, |best| self.odds.chance(best));
        let share = u32::from(self.odds.chance(cell)) * u32::from(FULL_MERIT);
        let by_odds = (share.checked_div(top_chance.into())).unwrap_or(FULL_MERIT.into());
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
