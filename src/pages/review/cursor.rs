use engine::{Record, Side};
use leptos::prelude::*;

use crate::components::TitleRef;

/// What the review is showing.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// `None` is the overview.
    pub side: RwSignal<Option<Side>>,
    /// For each side, how many of its shots are on the board. The next one is being looked at.
    pub steps: [RwSignal<usize>; 2],
    /// Whether the player is choosing that shot anew.
    pub is_retrying: RwSignal<bool>,
    /// Whether the overview led here, so that «Назад» leads back to it.
    pub is_detour: StoredValue<bool>,
    pub title: TitleRef,
}

impl Cursor {
    /// Starts with all of each side's shots on the board.
    pub fn new(record: &Record, side: Option<Side>) -> Self {
        Self {
            side: RwSignal::new(side),
            steps: Side::BOTH.map(|side| RwSignal::new(record.shots_by(side).count())),
            is_retrying: RwSignal::new(false),
            is_detour: StoredValue::new(false),
            title: TitleRef::default(),
        }
    }

    pub fn show(self, side: Side, step: usize, is_retrying: bool) {
        self.is_detour.set_value(true);
        self.side.set(Some(side));
        self.steps[side.index()].set(step);
        self.is_retrying.set(is_retrying);
        // The control that led here is about to leave the page.
        self.title.focus();
    }
}
