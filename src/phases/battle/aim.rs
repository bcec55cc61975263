//! The cells that the next press of «Огонь» fires at.

use engine::{BattleView, Cell, Cells, Status};
use leptos::prelude::*;

use crate::{
    components::announce,
    text::{self, t},
};

#[derive(Clone, Copy)]
pub struct Aim {
    view: Memo<BattleView>,
    sight: RwSignal<Cells>,
    /// Whether the last tap was on one cell too many.
    is_overfull: RwSignal<bool>,
}

impl Aim {
    pub fn new(view: Memo<BattleView>, sight: RwSignal<Cells>) -> Self {
        Self {
            view,
            sight,
            is_overfull: RwSignal::new(false),
        }
    }

    /// Of the cells in the sight, those that can be fired at now: another tab may have moved.
    pub fn cells(self) -> Cells {
        let cells = self.sight.get() & self.view.read().enemy.untried();
        cells.iter().take(self.shots()).collect()
    }

    /// How many cells a full aim has; 0 out of turn.
    pub fn shots(self) -> usize {
        match self.view.read().status {
            Status::Aiming { shots } => shots as usize,
            _ => 0,
        }
    }

    pub fn is_full(self) -> bool {
        self.missing() == 0 && self.shots() > 0
    }

    pub fn is_overfull(self) -> bool {
        self.is_overfull.get() && self.is_full()
    }

    fn missing(self) -> usize {
        self.shots() - self.cells().len() as usize
    }

    /// Puts an untried cell in the sight, or takes it out. A lone sight moves there instead.
    pub fn toggle(self, cell: Cell) {
        let cells = self.cells();
        let is_added = !cells.contains(cell);
        let is_refused = is_added && self.is_full() && self.shots() > 1;
        self.is_overfull.set(is_refused);
        if is_refused {
            return announce(&t!("aim-refused"));
        }
        let (cells, state) = match self.shots() {
            _ if !is_added => (cells - cell.into(), t!("aim-removed")),
            1 => (cell.into(), t!("cell-aimed")),
            _ => (cells | cell.into(), t!("cell-aimed")),
        };
        self.sight.set(cells);
        let mut told = text::list([text::spoken_cell(cell), state]);
        if self.view.read().has_salvos {
            told = t!("aim-and-prompt", aim = told, prompt = self.prompt());
        }
        announce(&told);
    }

    pub fn clear(self) {
        self.sight.set(Cells::NONE);
    }

    /// What a salvo still needs.
    pub fn prompt(self) -> String {
        match self.missing() {
            _ if self.is_overfull() => t!("aim-is-full"),
            0 => t!("salvo-ready"),
            all if all == self.shots() => t!("pick-cells", count = all),
            missing => t!("pick-more-cells", count = missing),
        }
    }
}
