//! The exact count of a few ships: walks the puzzle's tree until three are left, and hands those
//! to [`Trio`] many boards at a time.

use engine::Ship;

use super::{
    Census,
    lanes::BOARDS,
    trio::{SHIPS, Trio},
};
use crate::{
    berth::Berths,
    puzzle::{Draft, Puzzle, ships_in},
};

pub(super) fn count(puzzle: &Puzzle) -> Census {
    let mut walk = Walk {
        puzzle,
        placed: Vec::new(),
        batches: Vec::new(),
        census: Census::default(),
    };
    walk.descend(puzzle.start());
    for batch in &mut walk.batches {
        batch.count(&mut walk.census);
    }
    walk.census.divided(puzzle, puzzle.labellings())
}

/// It tells ships of equal length apart.
struct Walk<'a> {
    puzzle: &'a Puzzle,
    placed: Vec<Ship>,
    batches: Vec<Batch>,
    census: Census,
}

/// Drafts that lack the same ships.
struct Batch {
    model: Draft,
    trio: Trio,
    /// The ships of each draft, one draft after another.
    placed: Vec<Ship>,
}

impl Walk<'_> {
    fn descend(&mut self, draft: Draft) {
        if draft.is_complete() {
            self.census.add(&self.placed, draft.labellings);
        } else if draft.bare_hits.is_empty() && ships_in(draft.left) <= SHIPS {
            self.put_by(draft);
        } else {
            let puzzle = self.puzzle;
            for ship in puzzle.choices(draft).flat_map(Berths::ships) {
                self.placed.push(ship);
                self.descend(puzzle.place(draft, ship));
                self.placed.pop();
            }
        }
    }

    fn put_by(&mut self, draft: Draft) {
        let is_alike = |Batch { model, .. }: &Batch| {
            (model.left, model.labellings) == (draft.left, draft.labellings)
        };
        let index = self.batches.iter().position(is_alike).unwrap_or_else(|| {
            self.batches.push(Batch {
                model: draft,
                trio: Trio::new(self.puzzle, draft.left),
                placed: Vec::new(),
            });
            self.batches.len() - 1
        });
        let batch = &mut self.batches[index];
        batch
            .trio
            .add_board(self.puzzle.open - self.puzzle.hits - draft.open);
        batch.placed.extend(&self.placed);
        if batch.trio.boards() == BOARDS {
            batch.count(&mut self.census);
        }
    }
}

impl Batch {
    fn count(&mut self, census: &mut Census) {
        let (boards, labellings) = (self.trio.boards(), self.model.labellings);
        let Some(depth) = self.placed.len().checked_div(boards) else {
            return;
        };
        let totals = self.trio.count(|ship, layouts| {
            census.by_berth[ship] += u64::from(layouts) * labellings;
        });
        for board in 0..boards {
            census.add(
                &self.placed[board * depth..][..depth],
                u64::from(totals.on(board)) * labellings,
            );
        }
        self.placed.clear();
    }
}
