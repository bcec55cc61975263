//! Whether a fleet has room on its board. Nothing is searched: a fleet fits unless it has too
//! many cells, breaks one of two bounds for ships that keep apart, or holds one of the listed
//! exceptions. A test holds every fleet to an exhaustive search.

use std::fmt;

use super::{Fleet, FleetError, Spacing};
use crate::board::Cell;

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

    /// Refuses a fleet that does not [fit](Self::fits).
    pub(crate) fn check_fit(self, spacing: Spacing) -> Result<(), FleetError> {
        self.fits(spacing).then_some(()).ok_or(FleetError::NoRoom)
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

fn fit(size: u8, lengths: &[u8], spacing: Spacing) -> bool {
    let is_outgrown = |misfit: &[u8]| {
        let mut pairs = misfit.iter().zip(lengths);
        (1..=lengths.len()).contains(&misfit.len())
            && pairs.all(|(digit, &length)| digit - b'0' <= length)
    };
    let mut misfits = awkward_fleets(size, spacing).split(|&symbol| symbol == b' ');
    has_area(size, lengths, spacing) && !misfits.any(is_outgrown)
}

fn has_area(size: u8, lengths: &[u8], spacing: Spacing) -> bool {
    if spacing == Spacing::Touching {
        return lengths.iter().sum::<u8>() <= size * size;
    }
    // Cut the board into blocks of 2×2: no two ships share one.
    let blocks: u8 = lengths.iter().map(|length| length.div_ceil(2)).sum();
    area_apart(lengths) <= (size + 1).pow(2) && blocks <= size.div_ceil(2).pow(2)
}

/// Kept apart, a ship takes the water to its right and below it, on a board one cell wider and
/// taller.
pub(super) fn area_apart(lengths: &[u8]) -> u8 {
    lengths.iter().map(|length| 2 * (length + 1)).sum()
}

/// The least fleets that have the area and still no layout, a digit for each ship. More or longer
/// ships have none either. The tests hold this list to an exhaustive search of every fleet.
fn awkward_fleets(size: u8, spacing: Spacing) -> &'static [u8] {
    match (size, spacing) {
        (5, Spacing::Apart) => b"4211111 422211 432111 43222 43321 441111 44211 4432 4441",
        (6, Spacing::Apart) => b"5222222",
        (7, Spacing::Apart) => {
            b"4433311111 443333111 44333331 4443111111 444331111 44433311 4443333 \
              444411111 44443111 4444331 4444411 444443"
        }
        (9, Spacing::Apart) => b"5544444441 5555554222 555555542",
        (5, Spacing::Touching) => b"43333333 555333",
        (6, Spacing::Touching) => b"444444443",
        (7, Spacing::Touching) => b"5555555544 5555555553",
        _ => b"",
    }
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
