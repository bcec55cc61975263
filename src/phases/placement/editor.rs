//! The selection that taps, keys and drags share, and the edits that they ask for.

use engine::{Cell, Edit, Layout, Ship};
use leptos::prelude::*;

use crate::{
    components::{BoardRef, announce},
    platform::random,
    store::Refused,
    text::text,
};

/// A fleet that is dealt the same layout so many times running has no other.
const DEALS: usize = 24;

/// Makes a change, or says why not.
pub type OnEdit = Callback<(Edit,), Result<(), Refused>>;

#[derive(Clone, Copy)]
pub struct Editor {
    pub layout: Memo<Layout>,
    pub board: BoardRef,
    on_edit: OnEdit,
    selected: RwSignal<Option<usize>>,
    /// Why the latest edit was refused.
    complaint: RwSignal<Option<&'static str>>,
}

impl Editor {
    pub fn new(layout: Memo<Layout>, on_edit: OnEdit) -> Self {
        Self {
            layout,
            board: BoardRef::default(),
            on_edit,
            selected: RwSignal::new(None),
            complaint: RwSignal::new(None),
        }
    }

    pub fn selected(self) -> Option<usize> {
        self.selected.get()
    }

    pub fn hint(self) -> String {
        let advice = if self.selected().is_some() {
            text().hint_selected
        } else {
            text().hint_placing
        };
        self.complaint.get().unwrap_or(advice).to_owned()
    }

    pub fn deselect(self) {
        self.select(None);
    }

    fn select(self, ship: Option<usize>) {
        self.selected.set(ship);
        self.complaint.set(None);
    }

    fn selection(self) -> Option<(usize, Ship)> {
        let index = self.selected.get_untracked()?;
        Some((index, *self.layout.read_untracked().ships().get(index)?))
    }

    /// Makes an edit, or else shows the complaint.
    pub fn apply(self, edit: Edit, complaint: &'static str) {
        let result = self.on_edit.run((edit,));
        self.complaint
            .set(matches!(result, Err(Refused::ByRules(_))).then_some(complaint));
        if let (Ok(()), Some((_, ship))) = (result, self.selection()) {
            announce(&text().ship(ship));
        }
    }

    pub fn tap(self, cell: Cell) {
        let tapped = self.layout.read_untracked().ship_at(cell);
        match (tapped, self.selected.get_untracked()) {
            (Some(ship), Some(selected)) if ship == selected => {
                self.apply(Edit::Rotate { ship, pivot: cell }, text().cant_rotate);
            }
            (Some(_), _) => self.select(tapped),
            (None, Some(ship)) => self.apply(Edit::MoveOver { ship, cell }, text().cant_move),
            (None, None) => {}
        }
    }

    pub fn rotate_by_key(self) {
        let Some((index, ship)) = self.selection() else {
            return;
        };
        let focused = self.board.focused_cell();
        self.apply(
            Edit::Rotate {
                ship: index,
                pivot: focused.unwrap_or(ship.origin()),
            },
            text().cant_rotate,
        );
        if let (Some(focused), Some((_, turned))) = (focused, self.selection())
            && !turned.cells().contains(focused)
        {
            self.board.focus(turned.origin());
        }
    }

    /// Moves the selected ship to the next legal spot in a direction, and returns where it starts.
    pub fn nudge(self, (columns, rows): (i8, i8)) -> Option<Cell> {
        let (index, ship) = self.selection()?;
        let spots = std::iter::successors(ship.origin().offset(columns, rows), |cell| {
            cell.offset(columns, rows)
        });
        let edit = spots
            .map(|origin| Edit::Move {
                ship: index,
                origin,
            })
            .find(|&edit| self.allows(edit));
        match edit {
            Some(edit) => self.apply(edit, text().cant_move),
            None => self.refuse_move(),
        }
        Some(self.selection()?.1.origin())
    }

    pub fn refuse_move(self) {
        self.complaint.set(Some(text().cant_move));
    }

    pub fn allows(self, edit: Edit) -> bool {
        self.layout.read_untracked().edited(edit).is_ok()
    }

    pub fn shuffle(self) {
        self.deselect();
        let before = self.layout.get_untracked();
        let is_new = |ship: &Ship| !before.ships().contains(ship);
        for _ in 0..DEALS {
            let seed = random::number();
            if self.on_edit.run((Edit::Shuffle { seed },)).is_err() {
                return;
            }
            if self.layout.read_untracked().ships().iter().any(is_new) {
                return announce(text().shuffled);
            }
        }
        self.complaint.set(Some(text().only_layout));
    }
}
