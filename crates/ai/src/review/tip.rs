//! The one piece of advice that a match suggests.

use super::{Cost, Mistake};

/// A shot with a poor mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its place among the attempts.
    pub place: usize,
    pub mistake: Mistake,
    pub cost: Cost,
}

/// The kind of mistake that cost the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub mistake: Mistake,
    /// How often it was made.
    pub shots: usize,
    /// The place of its dearest case among the attempts.
    pub example: usize,
}

impl Tip {
    /// Takes the dearest first. A mistake with no plain cause suggests no advice.
    pub(super) fn drawn_from(slips: &[Slip]) -> Option<Self> {
        let alike = |kind| slips.iter().filter(move |slip| slip.mistake == kind);
        let total = |kind| alike(kind).map(|slip| u32::from(slip.cost.0)).sum::<u32>();
        // Of equals `max_by_key` takes the last, so going backwards gives the dearest.
        let example = (slips.iter().rev())
            .filter(|slip| slip.mistake != Mistake::Unexplained)
            .max_by_key(|slip| total(slip.mistake))?;
        Some(Self {
            mistake: example.mistake,
            shots: alike(example.mistake).count(),
            example: example.place,
        })
    }
}
