//! Carries the [`Desk`] in a signal, and keeps the game and the tab up to date with it.

use engine::{Cell, Edit, Layout, Setup, Ship};
use leptos::prelude::*;

use super::desk::Desk;
use crate::{
    components::{BoardRef, announce},
    platform::tab,
    store::Refused,
};

/// Makes a change, or says why not.
pub type OnEdit = Callback<(Edit,), Result<(), Refused>>;

/// The game only ever holds a whole layout. One with ships in the dock is kept by the tab.
#[derive(Clone, Copy)]
pub struct Editor {
    pub board: BoardRef,
    desk: RwSignal<Desk>,
    on_edit: OnEdit,
}

impl Editor {
    pub fn new(layout: Memo<Layout>, on_edit: OnEdit) -> Self {
        let mut whole = layout.get_untracked();
        let docked = tab::recall::<Vec<Option<Ship>>>(&dock_key(&whole))
            .map(|ships| Setup::new(whole.fleet(), whole.spacing(), &ships));
        let desk = RwSignal::new(Desk::new((&whole).into(), docked));
        Effect::new(move || {
            let (latest, mut setup) = (layout.get(), desk.read().setup);
            tab::forget(&dock_key(&whole));
            // Another tab has moved a ship.
            if whole != latest && setup.ships() != Setup::from(&latest).ships() {
                setup = (&latest).into();
                desk.write().setup = setup;
            }
            whole = latest;
            if setup.first_docked().is_some() {
                tab::remember(&dock_key(&whole), &setup.ships());
            }
        });
        Self {
            board: BoardRef::default(),
            desk,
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

/// The game's whole layout stays as it is while ships are in the dock, so it tells matches apart.
fn dock_key(whole: &Layout) -> String {
    format!("dock/{whole}")
}
