//! A layout beside a random one, and beside a better one.

use engine::Layout;

use super::{
    hunts::{Hunts, Range, dealer},
    offer::better_layout,
};

/// The hunts for each figure that is shown, which leave it an error of about a quarter of a shot.
const HUNTS: u32 = 1000;
/// The hunts between two pauses.
const BATCH: u32 = 100;
/// A difference is no real one if it is less than a shot, or than this share of the spread.
const REAL_SHARE: f32 = 0.125;

/// How a layout lasts. Its hunts depend on the seed alone, and on no match's plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub own: Hunts,
    /// Each against another random layout.
    pub random: Hunts,
    pub offer: Layout,
    /// Other hunts than those that chose it, which would flatter it.
    pub offered: Hunts,
}

/// What taking the offer would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Real,
    /// The player's layout is about as good, or better.
    AlreadyGood,
    /// Neither layout lasts really longer than a random one, nor shorter.
    NoDifference,
}

impl Trial {
    /// `pause` is awaited every few milliseconds, so that a page can stay alive.
    pub async fn of(layout: &Layout, seed: u32, pause: impl AsyncFn()) -> Self {
        let (fleet, spacing) = (layout.fleet(), layout.spacing());
        let offer = better_layout(fleet, spacing, seed, &pause).await;
        let (mut range, mut deal) = (
            Range::new(fleet, spacing, !seed),
            dealer(fleet, spacing, !seed),
        );
        let [mut own, mut random, mut offered] = <[Hunts; 3]>::default();
        for _ in 0..HUNTS / BATCH {
            range.hunt(layout, BATCH, &mut own);
            range.hunt(&offer, BATCH, &mut offered);
            pause().await;
            (0..BATCH).for_each(|_| range.hunt(&deal(), 1, &mut random));
            pause().await;
        }
        Self {
            own,
            random,
            offer,
            offered,
        }
    }

    pub fn gain(&self) -> Gain {
        let [own, random, offered] = [&self.own, &self.random, &self.offered].map(Hunts::mean);
        let [fewest, most] = self.random.spread();
        let real = ((most - fewest) as f32 * REAL_SHARE).max(1.0);
        if offered - own >= real {
            Gain::Real
        } else if own.max(offered) - random >= real || random - own >= real {
            Gain::AlreadyGood
        } else {
            Gain::NoDifference
        }
    }
}
