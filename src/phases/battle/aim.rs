//! The cells that the next press of «Огонь» fires at.

use engine::{BattleView, Cell, Cells, Status};

use crate::text::{self, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cells: Cells,
    /// How many cells a full aim has; 0 out of turn.
    shots: u32,
    has_salvos: bool,
    /// Whether the last tap was on one cell too many.
    pub is_overfull: bool,
}

impl Aim {
    /// Of the cells in the sight, those that can be fired at now: another tab may have moved.
    pub fn new(view: &BattleView, sight: Cells, was_overfull: bool) -> Self {
        let shots = match view.status {
            Status::Aiming { shots } => shots,
            _ => 0,
        };
        let cells = (sight & view.enemy.untried()).iter().take(shots as usize);
        let mut aim = Self {
            cells: cells.collect(),
            shots,
            has_salvos: view.has_salvos,
            is_overfull: false,
        };
        aim.is_overfull = was_overfull && aim.is_full();
        aim
    }

    pub fn is_full(self) -> bool {
        self.shots > 0 && self.cells.len() == self.shots
    }

    /// With an untried cell put in, or taken out. An aim of one cell moves there instead.
    pub fn toggled(self, cell: Cell) -> Self {
        let (cells, is_overfull) = match self.shots {
            _ if self.cells.contains(cell) => (self.cells - cell.into(), false),
            1 => (cell.into(), false),
            _ if self.is_full() => (self.cells, true),
            _ => (self.cells | cell.into(), false),
        };
        Self {
            cells,
            is_overfull,
            ..self
        }
    }

    /// What a screen reader says of the tap on this cell that has led here.
    pub fn told(self, cell: Cell) -> String {
        let state = match self.cells.contains(cell) {
            _ if self.is_overfull => return t!("aim-refused"),
            true => t!("cell-aimed"),
            false => t!("aim-removed"),
        };
        let told = text::list([text::spoken_cell(cell), state]);
        if self.has_salvos {
            t!("aim-and-prompt", aim = told, prompt = self.prompt())
        } else {
            told
        }
    }

    /// What a salvo still needs.
    pub fn prompt(self) -> String {
        match self.shots - self.cells.len() {
            _ if self.is_overfull => t!("aim-is-full"),
            0 => t!("salvo-ready"),
            all if all == self.shots => t!("pick-cells", count = all),
            missing => t!("pick-more-cells", count = missing),
        }
    }
}
