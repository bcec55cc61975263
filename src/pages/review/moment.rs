use engine::{Cell, Chart};

use crate::session::Insight;

/// The moment that the replay shows.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    pub step: usize,
    /// The shooter's marks before this shot.
    pub chart: Chart,
    pub insight: Insight,
    /// The cell that was tapped: to read its chance, or to fire there instead.
    pub probe: Option<Cell>,
    pub is_retrying: bool,
}
