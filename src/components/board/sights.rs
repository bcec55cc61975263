//! The sights, and the lit row and column. They are lasting elements, so an aim repaints nothing.

use engine::{Cell, Cells};
use leptos::prelude::*;

use super::{
    frame::{figure, on_cell},
    picture::Picture,
};
use crate::platform::task::{effect, set_if_changed};

const SIGHT: &str = "M20 8a12 12 0 1 0 .1 0M20 2v11m0 14v11M2 20h11m14 0h11";

/// It stays where it was when it is hidden, and fades there.
#[derive(Clone, Copy)]
struct Marker {
    cell: RwSignal<Cell>,
    is_shown: RwSignal<bool>,
}

impl Marker {
    fn new() -> Self {
        Self {
            cell: RwSignal::new(Cell::A1),
            is_shown: RwSignal::new(false),
        }
    }

    fn place(self) -> Option<Cell> {
        (self.is_shown.get_untracked()).then(|| self.cell.get_untracked())
    }

    fn put(self, cell: Option<Cell>) {
        set_if_changed(self.is_shown, cell.is_some());
        if let Some(cell) = cell {
            set_if_changed(self.cell, cell);
        }
    }

    fn view(self, class: &'static str, contents: AnyView) -> AnyView {
        let class = move || [class, if self.is_shown.get() { " shown" } else { "" }].concat();
        on_cell(class, self.cell, contents)
    }
}

pub(super) fn sights(picture: Memo<Picture>, count: usize) -> AnyView {
    let (guide, sights): (_, Vec<_>) = (Marker::new(), (0..count).map(|_| Marker::new()).collect());
    let mut views = vec![guide.view("guide", ().into_any())];
    views.extend((sights.iter()).map(|sight| sight.view("sight", figure("", SIGHT))));
    effect(move || {
        let picture = picture.read();
        guide.put(picture.guide);
        let held: Cells = sights.iter().filter_map(|sight| sight.place()).collect();
        let mut new = (picture.aim - held).iter();
        for sight in &sights {
            let kept = sight.place().filter(|&cell| picture.aim.contains(cell));
            sight.put(kept.or_else(|| new.next()));
        }
    });
    views.into_any()
}
