//! The scores of a whole match.

use engine::{Cell, Position};

use super::{Appraisal, Tip, appraisal::FULL_MERIT};
use crate::count::Odds;

/// How many of the costliest shots a verdict names.
const COSTLIEST: usize = 3;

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
    /// 0 for shots no better than blind ones, 100 for best shots alone.
    pub skill: u8,
    /// 50 for as many hits as the odds promised, more for more.
    pub luck: u8,
    /// The places of up to three attempts that gave away the most, the dearest first.
    pub costliest: Vec<usize>,
    /// `None` if every shot was best or good.
    pub tip: Option<Tip>,
}

/// Scores one side's shots. It only adds up the appraisals, so it takes microseconds.
pub fn verdict(attempts: &[Attempt]) -> Verdict {
    Verdict {
        skill: skill(attempts),
        luck: luck(attempts),
        costliest: costliest(attempts),
        tip: Tip::drawn_from(attempts),
    }
}

impl Attempt<'_> {
    /// The share of the best chance on the board that this shot gave away; 0 for a best shot.
    pub(super) fn cost(&self) -> u32 {
        u32::from(self.appraisal.top_chance()) * self.shortfall(self.cell)
    }

    fn shortfall(&self, cell: Cell) -> u32 {
        FULL_MERIT.saturating_sub(self.appraisal.merit(cell)).into()
    }

    /// The mean shortfall of a shot at any cell that it could have gone to.
    fn blind_shortfall(&self) -> f64 {
        let choices = self.appraisal.choices();
        let sum: u32 = choices.iter().map(|cell| self.shortfall(cell)).sum();
        f64::from(sum) / f64::from(choices.len().max(1))
    }
}

fn skill(attempts: &[Attempt]) -> u8 {
    let lost: u32 = attempts
        .iter()
        .map(|attempt| attempt.shortfall(attempt.cell))
        .sum();
    if lost == 0 {
        return 100;
    }
    let blind: f64 = attempts.iter().map(Attempt::blind_shortfall).sum();
    // Rounding down keeps 100 for a match of best shots; the cast stops at 0.
    (100.0 * (1.0 - f64::from(lost) / blind)) as u8
}

fn luck(attempts: &[Attempt]) -> u8 {
    let (mut surplus, mut variance) = (0.0, 0.0);
    for attempt in attempts {
        let chance =
            f64::from(attempt.appraisal.odds().chance(attempt.cell)) / f64::from(Odds::CERTAIN);
        surplus += f64::from(attempt.hit) - chance;
        variance += chance * (1.0 - chance);
    }
    if variance == 0.0 {
        return 50;
    }
    (100.0 * normal_share_below(surplus / variance.sqrt()) + 0.5) as u8
}

/// The normal distribution function to within 0.0003 (Abramowitz and Stegun, 26.2.18). It needs no
/// `exp`, which differs between platforms.
fn normal_share_below(deviations: f64) -> f64 {
    let x = deviations.abs();
    let base = 1.0 + x * (0.196_854 + x * (0.115_194 + x * (0.000_344 + x * 0.019_527)));
    0.5 + (0.5 - 0.5 / (base * base * base * base)).copysign(deviations)
}

fn costliest(attempts: &[Attempt]) -> Vec<usize> {
    let mut costs: Vec<u32> = attempts.iter().map(Attempt::cost).collect();
    let take_dearest = || {
        // Of equal costs `max_by_key` takes the last, so going backwards gives the earliest.
        let index = (0..costs.len()).rev().max_by_key(|&index| costs[index])?;
        (std::mem::take(&mut costs[index]) > 0).then_some(index)
    };
    std::iter::from_fn(take_dearest).take(COSTLIEST).collect()
}
