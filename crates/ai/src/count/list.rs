//! Every layout, once each.

use engine::Ship;

use super::{
    constraints::{Constraints, Draft},
    placements::Placements,
};

/// The layouts made of placements that pass a test. `None` if finding them would take more than so
/// many drafts.
pub(crate) fn every_layout(
    constraints: &Constraints,
    is_allowed: &dyn Fn(Ship) -> bool,
    drafts: u32,
) -> Option<Vec<Vec<Ship>>> {
    let mut list = List {
        constraints,
        is_allowed,
        ships: Vec::new(),
        layouts: Vec::new(),
        drafts_left: drafts,
    };
    list.descend(constraints.start())?;
    Some(list.layouts)
}

struct List<'a> {
    constraints: &'a Constraints,
    is_allowed: &'a dyn Fn(Ship) -> bool,
    ships: Vec<Ship>,
    layouts: Vec<Vec<Ship>>,
    drafts_left: u32,
}

impl List<'_> {
    fn descend(&mut self, draft: Draft) -> Option<()> {
        let constraints = self.constraints;
        self.drafts_left = self.drafts_left.checked_sub(1)?;
        if draft.is_complete() {
            self.layouts.push(self.ships.clone());
        }
        let unhit_twin =
            (self.ships.last().copied()).filter(|last| !last.cells().meets(constraints.hits));
        for ship in constraints.choices(draft).flat_map(Placements::ships) {
            let is_in_order =
                unhit_twin.is_none_or(|twin| twin.length() != ship.length() || twin < ship);
            if is_in_order && (self.is_allowed)(ship) {
                self.ships.push(ship);
                self.descend(constraints.place(draft, ship))?;
                self.ships.pop();
            }
        }
        Some(())
    }
}
