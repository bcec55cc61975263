use leptos::prelude::*;

/// Something about the player's data that they must be told.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    CantSave,
    Damaged,
    Newer,
}

/// Shows each notice once a visit, until it is dismissed.
#[derive(Clone, Copy, Default)]
pub struct NoticeBoard {
    /// Every notice raised, and whether it is still up.
    raised: RwSignal<Vec<(Notice, bool)>>,
}

impl NoticeBoard {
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

    /// Whether something exists only in this page, and a reload would lose it.
    pub fn has_unsaved(self) -> bool {
        self.raised
            .read()
            .iter()
            .any(|&(notice, _)| notice == Notice::CantSave)
    }

    pub fn current(self) -> Option<Notice> {
        self.raised
            .read()
            .iter()
            .find(|(_, is_up)| *is_up)
            .map(|&(notice, _)| notice)
    }

    pub fn dismiss_current(self) {
        if let Some((_, is_up)) = self.raised.write().iter_mut().find(|(_, is_up)| *is_up) {
            *is_up = false;
        }
    }
}
