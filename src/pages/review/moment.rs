use engine::{Cell, Cells, Chart};

use crate::session::Insight;

/// The moment that the replay shows.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    pub step: usize,
    /// The shooter's marks before this shot, or before its salvo.
    pub chart: Chart,
    /// The cells that were fired at together with it.
    pub fellows: Cells,
    pub insight: Insight,
    /// The cell that was tapped: to read its chance, or to fire there instead.
    pub probe: Option<Cell>,
    pub is_retrying: bool,
}
