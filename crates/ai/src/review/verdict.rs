//! The scores of a whole match.

use engine::{Cell, Position};

use super::{Appraisal, Grade, Par, Remark, Slip, Tip};
use crate::count::Odds;

/// Added to what blind shots would have cost. In a few opening shots that is next to nothing, and
/// would make any small loss look blind.
const BENEFIT: f64 = 2.0;

/// One shot of a match, with the position before it, or before its salvo.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    pub position: &'a Position,
    pub appraisal: &'a Appraisal,
    pub cell: Cell,
    pub hit: bool,
}

/// How one side shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Near 0 for a whole game of blind shots, 100 for best shots alone.
    pub skill: u8,
    /// The shots that the choices added, in tenths.
    pub cost: u16,
    /// `None` without a par to measure it by.
    pub luck: Option<Luck>,
    /// The hits that the odds promised.
    pub expected_hits: u8,
    /// The shots with a poor mark, the dearest first.
    pub slips: Vec<Slip>,
    /// `None` if no mistake had a plain cause.
    pub tip: Option<Tip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Luck {
    /// The shots that it saved, in tenths, or added if this is below 0.
    pub shots: i16,
    /// The share of such games, in percent, in which it would have done less.
    pub rank: u8,
}

impl Luck {
    /// With neither luck nor mistakes, each shot takes one off the par. What the choices don't
    /// explain of the difference is luck.
    fn of([start, end]: [Par; 2], shots: usize, lost: f64) -> Self {
        let saved = f64::from(start.mean - end.mean) + lost - shots as f64;
        let spread = f64::from(start.variance - end.variance).max(1.0).sqrt();
        Self {
            shots: (saved * 10.0).round() as i16,
            rank: (100.0 * normal_share_below(saved / spread)).round() as u8,
        }
    }
}

/// Scores one side's shots, given the par before the first and after the last. It counts no
/// layouts, so the page can do it.
pub fn verdict(attempts: &[Attempt], pars: Option<[Par; 2]>) -> Verdict {
    let slips = slips(attempts);
    let lost: f64 = attempts.iter().map(|it| it.loss(it.cell)).sum();
    let blind: f64 = attempts.iter().map(Attempt::blind_loss).sum();
    Verdict {
        // Rounding down keeps 100 for a match of best shots; the cast stops at 0.
        skill: (100.0 * (1.0 - lost / (blind + BENEFIT))) as u8,
        cost: (lost * 10.0).round() as u16,
        luck: pars.map(|pars| Luck::of(pars, attempts.len(), lost)),
        expected_hits: attempts.iter().map(Attempt::chance).sum::<f64>().round() as u8,
        tip: Tip::drawn_from(&slips),
        slips,
    }
}

impl Attempt<'_> {
    /// Whether it was a mistake, more likely to miss than not, and hit.
    pub fn is_lucky(&self) -> bool {
        self.hit && self.appraisal.grade(self.cell).is_mistake() && self.chance() < 0.5
    }

    fn chance(&self) -> f64 {
        f64::from(self.appraisal.odds().chance(self.cell)) / f64::from(Odds::CERTAIN)
    }

    /// What a shot at a cell costs, in shots. A best one counts as free.
    fn loss(&self, cell: Cell) -> f64 {
        match self.appraisal.grade(cell) {
            Grade::Best => 0.0,
            _ => f64::from(self.appraisal.cost(cell).0) / 100.0,
        }
    }

    /// The mean for a shot at any cell that it could have gone to.
    fn blind_loss(&self) -> f64 {
        let choices = self.appraisal.choices();
        choices.iter().map(|cell| self.loss(cell)).sum::<f64>() / f64::from(choices.len().max(1))
    }
}

/// The normal distribution function to within 0.0003 (Abramowitz and Stegun, 26.2.18). It needs no
/// `exp`, which differs between platforms.
fn normal_share_below(deviations: f64) -> f64 {
    let x = deviations.abs();
    let base = 1.0 + x * (0.196_854 + x * (0.115_194 + x * (0.000_344 + x * 0.019_527)));
    0.5 + (0.5 - 0.5 / (base * base * base * base)).copysign(deviations)
}

fn slips(attempts: &[Attempt]) -> Vec<Slip> {
    let slip = |(place, attempt): (usize, &Attempt)| {
        let Attempt {
            appraisal, cell, ..
        } = *attempt;
        let Remark::Mistake(mistake, _) = appraisal.remark(attempt.position, cell) else {
            return None;
        };
        Some(Slip {
            place,
            mistake,
            cost: appraisal.cost(cell),
        })
    };
    let mut slips: Vec<_> = attempts.iter().enumerate().filter_map(slip).collect();
    slips.sort_by_key(|slip| std::cmp::Reverse(slip.cost));
    slips
}
