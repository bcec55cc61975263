//! The one thing that is said of a shot: praise or a mistake, never both.

use engine::{Cell, Position};

use super::{
    Appraisal, Grade, Mistake,
    appraisal::{BEST_MERIT, GOOD_MERIT},
    mistake::Comparison,
};
use crate::players::SearchUse;

/// Why a shot has its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Its chance is the best, or nearly.
    Likeliest,
    /// Its chance is close enough to the best for a good mark.
    Close,
    /// Its mark is better than its chance alone would earn.
    Serves(Option<SearchUse>),
    /// No ship can be there, but the salvo had more shots than there were cells for ships.
    Spare,
    /// With the cell to have fired at.
    Mistake(Mistake, Cell),
}

impl Appraisal {
    /// The position is the one that was appraised.
    pub fn remark(&self, position: &Position, cell: Cell) -> Remark {
        let (grade, chance, ways) = (self.grade(cell), self.odds().chance(cell), self.ways());
        let has_share =
            |share: u8| u32::from(chance) * 100 >= u32::from(self.top_chance()) * u32::from(share);
        match self.likeliest_best().filter(|_| grade.is_mistake()) {
            Some(better) if chance == 0 => Remark::Mistake(Mistake::wasted(position, cell), better),
            Some(better) => {
                let comparison = Comparison {
                    position,
                    ways,
                    cell,
                    better,
                };
                Remark::Mistake(comparison.mistake(), better)
            }
            None if chance == 0 => Remark::Spare,
            None if has_share(BEST_MERIT) => Remark::Likeliest,
            None if grade == Grade::Good && has_share(GOOD_MERIT) => Remark::Close,
            None => {
                let likeliest = self.odds().likeliest(self.rivals());
                Remark::Serves(SearchUse::of(position, ways, cell, likeliest))
            }
        }
    }
}
