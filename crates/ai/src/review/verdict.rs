//! The scores of a whole match.

use engine::{Cell, Position};

use super::{Appraisal, Remark, Slip, Tip, appraisal::FULL_MERIT};
use crate::count::Odds;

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
    /// The hits that the odds promised, in tenths.
    pub expected_hits: u16,
    /// The shots with a poor mark, the dearest first.
    pub slips: Vec<Slip>,
    /// `None` if no mistake had a plain cause.
    pub tip: Option<Tip>,
}

/// Scores one side's shots. It counts no layouts, so the page can do it.
pub fn verdict(attempts: &[Attempt]) -> Verdict {
    let slips = slips(attempts);
    let expected_hits: f64 = attempts.iter().map(Attempt::chance).sum();
    Verdict {
        skill: skill(attempts),
        luck: luck(attempts),
        expected_hits: (expected_hits * 10.0 + 0.5) as u16,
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
        let chance = attempt.chance();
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

fn slips(attempts: &[Attempt]) -> Vec<Slip> {
    let mut slips: Vec<Slip> = Vec::new();
    for (place, attempt) in attempts.iter().enumerate() {
        let Attempt {
            appraisal, cell, ..
        } = *attempt;
        if let Remark::Mistake(mistake, _) = appraisal.remark(attempt.position, cell) {
            let loss = appraisal.loss(cell);
            let rank = slips.partition_point(|dearer| dearer.loss >= loss);
            slips.insert(
                rank,
                Slip {
                    place,
                    mistake,
                    loss,
                },
            );
        }
    }
    slips
}
