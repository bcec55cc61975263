use crate::rules::Layout;

/// A fleet that the player is placing for a friend to sink. It has no seats and no shots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeDraft {
    pub layout: Layout,
    /// Once it is, the next challenge starts from a new fleet.
    pub is_sent: bool,
}

impl ChallengeDraft {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            is_sent: false,
        }
    }
}
