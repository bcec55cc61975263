//! Carries the [`Desk`] in a signal, and keeps the game and its draft up to date with it.

use engine::{Cell, Draft, Drafts, Edit, Layout, Setup, Ship};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    components::{BoardRef, announce},
    store::{Refused, Stored, use_drafts},
};

/// Makes a change, or says why not.
pub type OnEdit = Callback<(Edit,), Result<(), Refused>>;

/// The game only ever holds a whole layout. The dock and the way back are in its draft.
#[derive(Clone, Copy)]
pub struct Editor {
    pub board: BoardRef,
    desk: RwSignal<Desk>,
    layout: Memo<Layout>,
    draft_id: Signal<u64>,
    drafts: Stored<Drafts>,
    on_edit: OnEdit,
}

impl Editor {
    pub fn new(layout: Memo<Layout>, draft_id: Signal<u64>, on_edit: OnEdit) -> Self {
        let drafts = use_drafts();
        let saved = move || {
            let (whole, draft) = (layout.get(), drafts.of(draft_id.get()));
            let steps = draft.map(|draft| draft.steps_at(&whole));
            Desk::new((&whole).into(), steps.unwrap_or_default())
        };
        let desk = RwSignal::new(untrack(saved));
        // Another tab may move a ship.
        Effect::new(move || {
            drafts.track();
            let saved = saved();
            if saved.setup.ships() != desk.read_untracked().setup.ships() {
                desk.set(saved);
            }
        });
        Self {
            board: BoardRef::default(),
            desk,
            layout,
            draft_id,
            drafts,
            on_edit,
        }
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&Desk) -> T) -> T {
        self.desk.with(read)
    }

    /// Tracked.
    pub fn setup(self) -> Setup {
        self.with(|desk| desk.setup)
    }

    /// Makes a change, unless it gives a whole layout that the game refuses.
    pub fn change(self, change: impl FnOnce(&mut Desk)) {
        let mut desk = self.desk.get_untracked();
        change(&mut desk);
        self.take(desk);
    }

    fn take(self, mut desk: Desk) {
        let setup = desk.setup;
        let is_new = setup != self.desk.read_untracked().setup && setup.first_docked().is_none();
        if is_new && self.on_edit.run((Edit::Replace(setup),)).is_err() {
            return;
        }
        if let Some(news) = desk.news.take() {
            announce(&news);
        }
        if desk.steps() != self.desk.read_untracked().steps() {
            let draft = Draft::placing(&self.layout.get_untracked(), &desk.steps());
            self.drafts.keep(self.draft_id.get_untracked(), Some(draft));
        }
        self.desk.set(desk);
    }

    /// The focus stays on the ship.
    pub fn rotate_selected(self) {
        let focused = self.board.focused_cell();
        self.change(|desk| desk.rotate(focused.unwrap_or(Cell::A1)));
        if let Some((focused, turned)) = focused.zip(self.with(Desk::selection))
            && !turned.cells().contains(focused)
        {
            self.board.focus(turned.origin());
        }
    }

    /// Returns where the selected ship then starts.
    pub fn nudge(self, step: (i8, i8)) -> Option<Cell> {
        self.change(|desk| desk.nudge(step));
        self.with(Desk::selection).map(Ship::origin)
    }
}
