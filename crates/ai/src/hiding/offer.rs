//! The search for a layout that lasts.

use engine::{Chart, Fleet, Heading, Layout, Ship, Spacing};

use super::{
    flaw::{Flaw, on_rim},
    hunts::{HUNTERS, Hunter, Hunts, Range, dealer},
};
use crate::count::Dice;

/// For each round: how many layouts are left, the hunts that each gets, and by whom. Against Мичман
/// layouts differ least, so it gets the most hunts.
const ROUNDS: [(usize, u32, &[Hunter]); 4] = [
    (100, 16, &HUNTERS),
    (30, 32, &HUNTERS),
    (16, 200, &[Hunter::Checkerboard]),
    (4, 300, &[Hunter::Checkerboard]),
];
/// With more on the rim, Адмирал starts to look there, however large the fleet.
const MOST_ON_RIM: usize = 3;
/// The moves that are tried on each layout before its first round.
const MOVES: u32 = 250;
/// A custom fleet may seldom follow the advice.
const MOST_DEALS: u32 = 50;

/// The layout that lasts longest, of many that are dealt at random and then tidied. So no two are
/// alike. `pause` is awaited every few milliseconds.
pub async fn better_layout(
    fleet: Fleet,
    spacing: Spacing,
    seed: u32,
    pause: impl AsyncFn(),
) -> Layout {
    let (mut range, mut deal) = (
        Range::new(fleet, spacing, seed),
        dealer(fleet, spacing, seed),
    );
    let mut dice = Dice::of(&Chart::new(fleet, spacing).position(), seed.rotate_left(16));
    let mut entries = Vec::new();
    for _ in 0..ROUNDS[0].0 {
        let advised = (0..MOST_DEALS)
            .map(|_| deal())
            .find(|it| Flaw::of(it).is_none());
        entries.push((
            tidied(advised.unwrap_or_else(&mut deal), &mut dice),
            Hunts::default(),
        ));
        pause().await;
    }
    for (left, count, hunters) in ROUNDS {
        entries.truncate(left);
        for (layout, hunts) in &mut entries {
            range.hunt_by(hunters, layout, count, hunts);
            pause().await;
        }
        entries.sort_by(|(_, a), (_, b)| b.mean().total_cmp(&a.mean()));
    }
    entries.swap_remove(0).0
}

/// Moves ships, within the advice, so that they mark less water as they sink. Against Мичман
/// little else helps, and hunts would take long to show it.
fn tidied(layout: Layout, dice: &mut Dice) -> Layout {
    let faults = |layout: &Layout| {
        let claimed = layout.spacing().claim(layout.cells()) & layout.fleet().board();
        (
            Flaw::of(layout).is_some(),
            on_rim(layout).len().max(MOST_ON_RIM),
            claimed.len(),
        )
    };
    (0..MOVES).fold(layout, |layout, _| match with_a_ship_moved(&layout, dice) {
        Some(moved) if faults(&moved) <= faults(&layout) => moved,
        _ => layout,
    })
}

/// `None` if the spot that it draws is not legal.
fn with_a_ship_moved(layout: &Layout, dice: &mut Dice) -> Option<Layout> {
    let mut ships = layout.ships().to_vec();
    let ship = ships.get_mut(dice.below(layout.ships().len() as u32) as usize)?;
    let heading = Heading::BOTH[dice.below(2) as usize];
    *ship = Ship::new(dice.among(layout.fleet().board())?, ship.length(), heading)?;
    Layout::new(layout.fleet(), layout.spacing(), ships).ok()
}
