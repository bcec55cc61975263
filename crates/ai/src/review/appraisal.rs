//! What every shot in one position is worth.

use engine::{Cell, Cells, Position};
use serde::{Deserialize, Serialize};

use crate::{
    count::{Odds, Ways},
    players::{Outlook, PerCell, beside, evaluate},
};

/// The merit of a best shot.
pub(super) const FULL_MERIT: u8 = 100;
/// From here up, a shot counts as best: nobody could tell the difference at the board.
pub(super) const BEST_MERIT: u8 = 95;
/// The least merit of a good shot.
pub(super) const GOOD_MERIT: u8 = 75;
/// A good shot loses less of the chance than this, and a blunder this or more.
const GOOD_LOSS: u16 = 1000;
const BLUNDER_LOSS: u16 = 3000;

/// The mark for one shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The coach's shot, or one as good.
    Best,
    Good,
    Inaccurate,
    Blunder,
    /// No ship could be there.
    Wasted,
}

impl Grade {
    /// From the best to the worst.
    pub const ALL: [Self; 5] = [
        Self::Best,
        Self::Good,
        Self::Inaccurate,
        Self::Blunder,
        Self::Wasted,
    ];

    pub fn is_mistake(self) -> bool {
        !matches!(self, Self::Best | Self::Good)
    }
}

/// The coach's view of one shot: of every cell that it could have gone to.
///
/// ```
/// let position = "5x5:3,2 apart xx.../...../...../...../.....".parse().unwrap();
/// let appraisal = ai::appraise(&position).unwrap();
/// assert_eq!(appraisal.best().to_string(), "C1");
/// assert!(appraisal.grade("A2".parse().unwrap()).is_mistake());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    odds: Odds,
    ways: Ways,
    merits: Vec<u8>,
    /// The bits of [`Self::choices`].
    choices: u128,
    /// The bits of the choices that set the standard.
    rivals: u128,
    top_chance: u16,
    /// The bits of the cells beside a hit.
    beside_hits: u128,
}

/// Weighs every single shot in a position, unless it is finished or impossible.
pub fn appraise(position: &Position) -> Option<Appraisal> {
    let (outlook, untried) = (Outlook::coach(position, 1), position.untried());
    let (pick, worth) = evaluate(&outlook, 0)?;
    let appraisal = Appraisal::new(&outlook, &worth, untried, untried);
    Some(appraisal.with_best(pick.cell))
}

impl Appraisal {
    /// Measures each of the choices by the best of the rivals.
    pub(super) fn new(outlook: &Outlook, worth: &PerCell, choices: Cells, rivals: Cells) -> Self {
        let chances = rivals.iter().map(|cell| outlook.odds.chance(cell));
        let top_chance = chances.max().unwrap_or(0);
        let mut appraisal = Self {
            odds: outlook.odds.clone(),
            ways: Ways::of(&outlook.belief),
            merits: vec![0; Cell::COUNT],
            choices: choices.bits(),
            rivals: rivals.bits(),
            top_chance,
            beside_hits: beside(outlook.position.hits()).bits(),
        };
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
        self.top_chance
    }

    /// The odds against a uniformly random fleet.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    pub fn ways(&self) -> &Ways {
        &self.ways
    }

    /// The cells graded [`Grade::Best`].
    pub fn best(&self) -> Cells {
        (self.choices().iter())
            .filter(|&cell| self.grade(cell) == Grade::Best)
            .collect()
    }

    /// Of the best cells, the one with the greatest chance, and of equals one beside a hit. No two
    /// shots of a salvo are offered the same one in place of their own.
    pub fn likeliest_best(&self) -> Option<Cell> {
        let beside_hits = Cells::from_bits(self.beside_hits);
        (self.best() & self.rivals())
            .iter()
            .max_by_key(|&cell| (self.odds.chance(cell), beside_hits.contains(cell)))
    }

    /// The mark for a shot at this cell.
    pub fn grade(&self, cell: Cell) -> Grade {
        match self.merit(cell) {
            FULL_MERIT.. => Grade::Best,
            _ if self.odds.chance(cell) == 0 => Grade::Wasted,
            GOOD_MERIT.. if self.loss(cell) < GOOD_LOSS => Grade::Good,
            _ if self.loss(cell) < BLUNDER_LOSS => Grade::Inaccurate,
            _ => Grade::Blunder,
        }
    }

    /// The part of the best chance that a shot at this cell gives away, in ten-thousandths.
    pub(super) fn loss(&self, cell: Cell) -> u16 {
        let shortfall = u32::from(FULL_MERIT.saturating_sub(self.merit(cell)));
        let by_merit = (u32::from(self.top_chance) * shortfall / u32::from(FULL_MERIT)) as u16;
        // The merit is rounded down, which must not make the loss greater than it is.
        by_merit.min(self.top_chance.saturating_sub(self.odds.chance(cell)))
    }

    /// The shot's worth as a percentage of the best shot's.
    pub(super) fn merit(&self, cell: Cell) -> u8 {
        self.merits.get(cell.index()).copied().unwrap_or(0)
    }
}
