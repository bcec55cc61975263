use engine::{Cell, Cells, Chart, Shot};

use crate::session::review::Insight;

/// The moment that the replay shows.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    pub step: usize,
    /// `None` after the last.
    pub shot: Option<Shot>,
    /// The shooter's marks before this shot, or before its salvo.
    pub chart: Chart,
    /// The cells that were fired at together with it.
    pub fellows: Cells,
    pub insight: Insight,
    /// The cell that was tapped: to read its chance, or to fire there instead.
    pub probe: Option<Cell>,
    pub is_retrying: bool,
}

impl Moment {
    /// The cell that is being judged: the shot's own, or the one chosen in its place.
    pub fn cell(&self) -> Option<Cell> {
        let fired = self.shot?.cell;
        if self.is_retrying {
            self.probe
        } else {
            Some(fired)
        }
    }
}
