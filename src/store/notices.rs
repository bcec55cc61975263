use engine::FleetError;
use leptos::prelude::*;

/// Something that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    CantSave,
    /// An online match can't move, since nothing is sent before it is saved.
    CantSaveRoom,
    Damaged,
    /// A save is damaged, and the fault is in its fleet.
    BadFleet(FleetError),
    Newer,
    /// A move was chosen on a board that another tab had since changed.
    ChangedElsewhere,
    MoveRefused,
    /// Neither the worker nor the page's copy of the computer has loaded.
    NoComputer,
    /// The language that was chosen has not loaded.
    NoLanguage,
}

/// Shows a notice until it is dismissed, and not again unless it has been withdrawn.
#[derive(Clone, Copy, Default)]
pub struct Notices {
    /// Every notice raised, and whether it is still up.
    raised: RwSignal<Vec<(Notice, bool)>>,
}

impl Notices {
    pub fn raise(self, notice: Notice) {
        if self
            .raised
            .read_untracked()
            .iter()
            .all(|&(old, _)| old != notice)
        {
            self.raised.write().push((notice, true));
        }
    }

    /// Takes down a notice that no longer holds. It may then be raised again.
    pub fn withdraw(self, notice: Notice) {
        self.raised.maybe_update(|raised| {
            let before = raised.len();
            raised.retain(|&(old, _)| old != notice);
            raised.len() != before
        });
    }

    /// Takes down what was said of the last move.
    pub fn forget_refusals(self) {
        self.withdraw(Notice::ChangedElsewhere);
        self.withdraw(Notice::MoveRefused);
    }

    /// Whether something exists only in this page, and a reload would lose it.
    pub fn has_unsaved(self) -> bool {
        self.raised
            .read()
            .iter()
            .any(|&(notice, _)| notice == Notice::CantSave)
    }

    /// The latest that is still up.
    pub fn current(self) -> Option<Notice> {
        self.raised
            .read()
            .iter()
            .rfind(|(_, is_up)| *is_up)
            .map(|&(notice, _)| notice)
    }

    pub fn dismiss_current(self) {
        if let Some((_, is_up)) = self.raised.write().iter_mut().rfind(|(_, is_up)| *is_up) {
            *is_up = false;
        }
    }
}
