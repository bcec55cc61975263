//! The exact count of a few ships: walks the search tree until three are left, and hands those
//! to [`Trio`] many boards at a time.

use engine::Ship;

use super::{
    constraints::{Constraints, Draft, ships_in},
    counts::Counts,
    lanes::BOARDS,
    placements::Placements,
    trio::{SHIPS, Trio},
};

pub(super) fn count(constraints: &Constraints) -> Counts {
    let mut walk = Walk {
        constraints,
        placed: Vec::new(),
        batches: Vec::new(),
        counts: Counts::default(),
    };
    walk.descend(constraints.start());
    for batch in &mut walk.batches {
        batch.count(&mut walk.counts);
    }
    walk.counts.divided(constraints, constraints.labellings())
}

/// It tells ships of equal length apart.
struct Walk<'a> {
    constraints: &'a Constraints,
    placed: Vec<Ship>,
    batches: Vec<Batch>,
    counts: Counts,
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
            self.counts.add(&self.placed, draft.labellings);
        } else if draft.bare_hits.is_empty() && ships_in(draft.left) <= SHIPS {
            self.put_by(draft);
        } else {
            let constraints = self.constraints;
            for ship in constraints.choices(draft).flat_map(Placements::ships) {
                self.placed.push(ship);
                self.descend(constraints.place(draft, ship));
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
                trio: Trio::new(self.constraints, draft.left),
                placed: Vec::new(),
            });
            self.batches.len() - 1
        });
        let batch = &mut self.batches[index];
        batch
            .trio
            .add_board(self.constraints.open - self.constraints.hits - draft.open);
        batch.placed.extend(&self.placed);
        if batch.trio.boards() == BOARDS {
            batch.count(&mut self.counts);
        }
    }
}

impl Batch {
    fn count(&mut self, counts: &mut Counts) {
        let (boards, labellings) = (self.trio.boards(), self.model.labellings);
        let Some(depth) = self.placed.len().checked_div(boards) else {
            return;
        };
        let totals = self.trio.count(|ship, layouts| {
            counts.by_placement[ship] += u64::from(layouts) * labellings;
        });
        for board in 0..boards {
            counts.add(
                &self.placed[board * depth..][..depth],
                u64::from(totals.on(board)) * labellings,
            );
        }
        self.placed.clear();
    }
}
