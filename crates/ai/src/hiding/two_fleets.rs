//! The exercise in hiding: which of two fleets lasts longer?

use engine::{Chart, Fleet, Layout, Outcome, Position, Spacing, Training};

use super::{
    flaw::Flaw,
    hunts::{Hunts, Range, dealer},
};
use crate::count::Dice;

/// They leave the difference an error of less than half a shot.
const HUNTS: u32 = 400;
/// For each level, the least difference in shots. The greatest is this and [`LEEWAY`].
const DIFFERENCES: [f32; Training::LEVELS as usize] = [4.0, 3.5, 3.0, 2.5, 2.0];
const LEEWAY: f32 = 2.0;

/// Two fleets, of which one follows the advice and lasts clearly longer.
#[derive(Clone, Debug, PartialEq)]
pub struct TwoFleets {
    /// One of the fleets, sunk. All else follows from it, so an answer keeps just this.
    pub position: Position,
    /// Each with the shots that it lasts.
    pub fleets: [(Layout, f32); 2],
}

impl TwoFleets {
    /// At a higher level the two are closer. `pause` is awaited between two tries.
    pub async fn new(level: u8, seed: u32, pause: impl AsyncFn()) -> Self {
        let least = DIFFERENCES[usize::from(level).min(DIFFERENCES.len() - 1)];
        let mut deal = dealer(Fleet::Classic, Spacing::Apart, seed);
        // A fleet that is mostly on the rim loses only to Адмирал, so it has no clear answer.
        let wanted = [Flaw::NoneOnRim, Flaw::ShortestInland][seed as usize % 2];
        loop {
            let position = sunk(&deal());
            let flaws = pair(&position).map(|pair| pair.each_ref().map(Flaw::of));
            if let Some(flaws @ ([None, Some(flaw)] | [Some(flaw), None])) = flaws
                && flaw == wanted
                && let Some(choice) = Self::of(position)
                && flaws[choice.better()].is_none()
                && (least..least + LEEWAY)
                    .contains(&(choice.fleets[0].1 - choice.fleets[1].1).abs())
            {
                return choice;
            }
            pause().await;
        }
    }

    /// The exercise that has this [position](Self::position).
    pub fn of(position: Position) -> Option<Self> {
        let mut range = Range::new(position.fleet(), position.spacing(), 0);
        let fleets = pair(&position)?.map(|layout| {
            let mut hunts = Hunts::default();
            range.hunt(&layout, HUNTS, &mut hunts);
            (layout, hunts.mean())
        });
        Some(Self { position, fleets })
    }

    /// The place of the fleet that lasts longer.
    pub fn better(&self) -> usize {
        usize::from(self.fleets[1].1 > self.fleets[0].1)
    }
}

fn sunk(layout: &Layout) -> Position {
    let mut chart = Chart::new(layout.fleet(), layout.spacing());
    for &ship in layout.ships() {
        chart.note(ship.origin(), Outcome::Sunk(ship));
    }
    chart.position()
}

/// The position's own fleet, and one that its dice deal.
fn pair(position: &Position) -> Option<[Layout; 2]> {
    let (fleet, spacing) = (position.fleet(), position.spacing());
    let own = position.sunk_fleet()?;
    let seed = Dice::of(position, 0).below(u32::MAX);
    Some([own, dealer(fleet, spacing, seed)()])
}
