//! A shot's cost by brute force, which the estimate is checked against.

use engine::{Cell, Position};

use crate::players::{Player, Supposition};

/// How many more shots a game takes if it starts at the first cell than at the second, and the
/// standard error of that. Both games of a pair are against one layout, and go on as the textbook
/// would. `None` if no layout is found.
pub fn paired_cost(position: &Position, starts: [Cell; 2], pairs: u32) -> Option<(f32, f32)> {
    let supposition = Supposition::new(position, pairs, 0)?;
    let (mut sum, mut squares) = (0.0, 0.0);
    for pair in 0..pairs {
        let [first, second] = starts.map(|start| {
            let (mut playout, mut shots) = (supposition.playout(pair), 0.0);
            playout.fire(start);
            while let Some(cell) = playout
                .aim(Player::Coach, 1)
                .first()
                .filter(|_| playout.ships_afloat() > 0)
            {
                playout.fire(cell);
                shots += 1.0;
            }
            shots
        });
        (sum, squares) = (
            sum + first - second,
            squares + (first - second) * (first - second),
        );
    }
    let (pairs, mean) = (pairs as f32, sum / pairs as f32);
    Some((mean, ((squares / pairs - mean * mean) / pairs).sqrt()))
}
