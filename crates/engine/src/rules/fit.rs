//! Whether a fleet has room on its board. docs/fleets.md has the method.

use std::fmt;

use super::{Fleet, Spacing};
use crate::board::{Cell, Heading, Ship};

/// Why a fleet has no layout, and what would give it one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The ships have more cells than the board.
    pub is_overfull: bool,
    /// The least larger board on which these ships fit with this spacing.
    pub smallest_size: Option<u8>,
    /// They fit on this board if they may touch.
    pub fits_touching: bool,
}

impl Fleet {
    /// Whether the fleet has a legal layout. The answer is exact.
    pub fn fits(self, spacing: Spacing) -> bool {
        fit(self.size(), self.lengths(), spacing)
    }

    /// The cause and the remedies, unless the fleet [fits](Self::fits).
    pub fn misfit(self, spacing: Spacing) -> Option<Misfit> {
        let (size, lengths) = (self.size(), self.lengths());
        (!self.fits(spacing)).then(|| Misfit {
            is_overfull: lengths.iter().sum::<u8>() > size * size,
            smallest_size: (size + 1..=Cell::SIDE).find(|&size| fit(size, lengths, spacing)),
            fits_touching: self.fits(Spacing::Touching),
        })
    }
}

/// Kept apart, a ship takes the water to its right and below it, on a board one cell wider.
fn fit(size: u8, lengths: &[u8], spacing: Spacing) -> bool {
    let margin = u8::from(spacing == Spacing::Apart);
    let side = size + margin;
    let mut left = [0; Ship::LONGEST as usize];
    let mut spare = i32::from(side * side);
    for &length in lengths {
        left[usize::from(length - 1)] += 1;
        spare -= i32::from((length + margin) * (1 + margin));
    }
    spare >= 0 && pack(rectangle((side, side)), &mut left, spare, margin)
}

/// Wider than any board with its margin, so that no ship wraps round.
const STRIDE: u8 = Cell::SIDE + 1;

fn rectangle((columns, rows): (u8, u8)) -> u128 {
    (0..rows).fold(0, |cells, _| cells << STRIDE | ((1 << columns) - 1))
}

/// The first free cell is a ship's corner, or one of the spare cells.
fn pack(free: u128, left: &mut [u8; Ship::LONGEST as usize], spare: i32, margin: u8) -> bool {
    if left.iter().all(|&ships| ships == 0) {
        return true;
    }
    let first = free.trailing_zeros() as u8;
    for length in (1..=Ship::LONGEST).rev() {
        let index = usize::from(length - 1);
        for heading in Heading::BOTH {
            let (columns, rows) = heading.span(length);
            let (columns, rows) = (columns + margin, rows + margin);
            let is_inside = first % STRIDE + columns <= STRIDE && first / STRIDE + rows <= STRIDE;
            let ship = rectangle((columns, rows)) << first;
            if left[index] > 0 && is_inside && ship & !free == 0 {
                left[index] -= 1;
                if pack(free - ship, left, spare, margin) {
                    return true;
                }
                left[index] += 1;
            }
        }
    }
    spare > 0 && pack(free & (free - 1), left, spare - 1, margin)
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match (self.is_overfull, self.fits_touching) {
            (true, _) => "the ships have more cells than the board: ",
            (_, true) => "the ships do not fit apart: let them touch, or ",
            _ => "the ships do not fit on the board: ",
        })?;
        match self.smallest_size {
            Some(size) => write!(f, "take a board of {size}x{size}"),
            None => f.write_str("take fewer or shorter ships"),
        }
    }
}
