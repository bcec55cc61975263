//! The `learnt` hider: a player who studies each replay, and keeps what worked.

use engine::{Cells, Layout, Ship};
use rand::{Rng, RngExt};

/// The replays that it studies. Each leads to one move, which the next match tries.
const MATCHES: usize = 10;

/// After each match, moves the next ship to the cells that were tried latest, and keeps the move if the
/// fleet then lasts longer. `replay` gives the turns that sink a fleet.
pub fn learn(
    mut best: Layout,
    replay: impl Fn(&Layout) -> Vec<Cells>,
    rng: &mut impl Rng,
) -> Layout {
    let mut turns = replay(&best);
    for index in (0..best.ships().len()).cycle().take(MATCHES) {
        let moved = with_a_ship_moved(&best, index, &turns, rng);
        let new_turns = replay(&moved);
        if new_turns.len() > turns.len() {
            (best, turns) = (moved, new_turns);
        }
    }
    best
}

fn with_a_ship_moved(layout: &Layout, index: usize, turns: &[Cells], rng: &mut impl Rng) -> Layout {
    let moved = |spot: Ship| {
        let mut ships = layout.ships().to_vec();
        ships[index] = spot;
        let moved = Layout::new(layout.fleet(), layout.spacing(), ships).ok()?;
        let unfound_for = turns.iter().take_while(|cells| !cells.meets(spot.cells()));
        Some(((unfound_for.count(), rng.random::<u32>()), moved))
    };
    let spots = Ship::placements(layout.fleet(), layout.ships()[index].length());
    let latest = spots.filter_map(moved).max_by_key(|&(rank, _)| rank);
    latest.expect("a ship can stay where it is").1
}
