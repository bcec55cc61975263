use engine::{BySide, Record, Side};
use leptos::prelude::*;

use crate::{
    platform::{
        navigation::{Navigation, use_navigation},
        task::set_if_changed,
    },
    routes::{ReviewPlace, ReviewQuery, use_asked},
};

/// What the review is showing. It follows the address, and the address follows it.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// `None` is the overview.
    pub side: RwSignal<Option<Side>>,
    /// For each side, how many of its shots are on the board. The next one is being looked at.
    pub steps: BySide<RwSignal<usize>>,
    /// Whether the player is choosing that shot anew.
    pub is_retrying: RwSignal<bool>,
    /// Whether the replay that the address opened is to start by itself.
    starts_playing: StoredValue<bool>,
    record: StoredValue<Record>,
    /// The game's id, if it is this device's.
    pub game: Option<u64>,
    navigation: Navigation,
}

impl Cursor {
    pub fn new(record: &Record, game: Option<u64>) -> Self {
        let query = use_asked::<ReviewQuery>();
        let asked = move || ReviewPlace::from(query.get());
        let totals = BySide::from_fn(|side| record.shots_by(side).count());
        let cursor = Self {
            side: RwSignal::new(None),
            steps: totals.map(RwSignal::new),
            is_retrying: RwSignal::new(false),
            starts_playing: StoredValue::new(untrack(asked).is_playing),
            record: StoredValue::new(record.clone()),
            game,
            navigation: use_navigation(),
        };
        let shooters = record.seats().shooters();
        let follow_address = move || {
            let asked = asked();
            let side = asked.side.filter(|side| shooters.contains(side));
            let mut is_retrying = false;
            if let Some(side) = side {
                let total = totals[side];
                let step = asked.step.map_or(total, |step| step.min(total));
                set_if_changed(cursor.steps[side], step);
                is_retrying = asked.is_retrying && step < total;
            }
            set_if_changed(cursor.side, side);
            set_if_changed(cursor.is_retrying, is_retrying);
        };
        untrack(follow_address);
        Effect::new(follow_address);
        cursor.navigation.keep_in_address(Memo::new(move |_| {
            let side = cursor.side.get();
            cursor.path(ReviewPlace {
                side,
                step: side.map(|side| cursor.steps[side].get()),
                is_retrying: cursor.is_retrying.get(),
                is_playing: false,
            })
        }));
        cursor
    }

    /// Leads from the overview to a shot, so that Back leads to the overview.
    pub fn show(self, side: Side, step: usize, is_retrying: bool) {
        self.navigation.go(self.path_to(side, step, is_retrying));
    }

    pub fn path_to(self, side: Side, step: usize, is_retrying: bool) -> String {
        self.path(ReviewPlace {
            side: Some(side),
            step: Some(step),
            is_retrying,
            is_playing: false,
        })
    }

    /// True at most once.
    pub fn take_start(self) -> bool {
        std::mem::take(&mut self.starts_playing.write_value())
    }

    fn path(self, place: ReviewPlace) -> String {
        place.path(&self.record.read_value(), self.game)
    }
}
