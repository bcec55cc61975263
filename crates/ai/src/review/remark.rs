//! The one thing that is said of a shot: praise or a mistake, never both.

use engine::{Cell, Position};

use super::{Appraisal, Cost, Grade, Mistake, mistake::Comparison};
use crate::{count::Odds, players::SearchUse};

/// A chance of so many percent of the best counts as the best, and as close to it.
const LIKELIEST: u32 = 95;
const CLOSE: u32 = 75;
/// A good shot that costs so much gets no praise.
const NOTICEABLE: Cost = Cost(15);

/// Why a shot has its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A best shot, whose chance is the best or nearly.
    Likeliest,
    /// It costs little, and its chance is close to the best.
    Close,
    /// It is no mistake, but it costs enough to name this cheaper cell.
    Dearer(Cell),
    /// A ship must be in this other cell, which can wait.
    SureHitWaits(Cell),
    /// It can't hit the hit ship, which can wait.
    WoundedWaits,
    /// It costs little, although another cell is much likelier.
    Serves(Option<SearchUse>),
    /// No ship can be there, but the salvo had more shots than there were cells for ships.
    Spare,
    /// With the cell to have fired at.
    Mistake(Mistake, Cell),
}

impl Appraisal {
    /// The position is the one that was appraised.
    pub fn remark(&self, position: &Position, cell: Cell) -> Remark {
        let (grade, odds, ways) = (self.grade(cell), self.odds(), self.ways());
        let (chance, likeliest) = (odds.chance(cell), odds.likeliest(self.rivals()));
        let top = likeliest.first().unwrap_or(cell);
        let has_share = |share| u32::from(chance) * 100 >= u32::from(odds.chance(top)) * share;
        let hits = position.hits();
        let leaves_wounded =
            !hits.is_empty() && ways.count(cell, &|ship| ship.cells().meets(hits)) == 0;
        match self.first_choice().filter(|_| grade.is_mistake()) {
            Some(better) if chance == 0 => Remark::Mistake(Mistake::wasted(position, cell), better),
            Some(better) => {
                let comparison = Comparison {
                    position,
                    ways,
                    cell,
                    better,
                    fellows: position.untried() - self.choices(),
                };
                let mistake = match comparison.mistake() {
                    cause if !self.is_off_habit(cell, better) => cause,
                    cause if !hits.is_empty() && cause != Mistake::Unexplained => cause,
                    _ => Mistake::OffHabit,
                };
                Remark::Mistake(mistake, better)
            }
            None if chance == 0 => Remark::Spare,
            None if let Some(cheaper) = self
                .first_choice()
                .filter(|_| self.cost(cell) >= NOTICEABLE) =>
            {
                Remark::Dearer(cheaper)
            }
            None if grade == Grade::Best && has_share(LIKELIEST) => Remark::Likeliest,
            None if has_share(CLOSE) => Remark::Close,
            None if odds.chance(top) == Odds::CERTAIN => Remark::SureHitWaits(top),
            None if leaves_wounded => Remark::WoundedWaits,
            None => Remark::Serves(SearchUse::of(position, ways, cell, likeliest)),
        }
    }
}
