//! The sights, and the lit row and column. They are lasting elements, so an aim redraws no mark.

use engine::{Cell, Cells};
use leptos::prelude::*;

use super::{
    frame::{Figure, OnCell},
    picture::{Picture, Shape},
};
use crate::platform::task::set_if_changed;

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
}

#[component]
pub fn Sights(
    picture: Memo<Picture>,
    pressed: Signal<Option<Cell>>,
    count: usize,
) -> impl IntoView {
    let (guide, sights): (_, Vec<_>) = (Marker::new(), (0..count).map(|_| Marker::new()).collect());
    let sight = |&Marker { cell, is_shown }| {
        view! {
            <OnCell cell class:sight=true class:shown=move || is_shown.get()>
                <Figure class="" strokes=SIGHT />
            </OnCell>
        }
    };
    let views = sights.iter().map(sight).collect_view();
    Effect::new(move || {
        let picture = picture.read();
        let (mut aim, mut lit) = (
            picture.cells(Shape::Aim),
            picture.cells(Shape::Guide).first(),
        );
        match pressed.get() {
            Some(cell) if count == 1 => (aim, lit) = (cell.into(), Some(cell)),
            Some(cell) => aim |= cell.into(),
            None => {}
        }
        guide.put(lit);
        let held: Cells = sights.iter().filter_map(|sight| sight.place()).collect();
        let mut new = (aim - held).iter();
        for sight in &sights {
            let kept = sight.place().filter(|&cell| aim.contains(cell));
            sight.put(kept.or_else(|| new.next()));
        }
    });
    view! {
        <OnCell cell=guide.cell class:guide=true class:shown=move || guide.is_shown.get() />
        {views}
    }
}
