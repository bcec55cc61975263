use super::Record;
use crate::rules::Layout;

/// The friend's half of a duel by link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// The fleets that the player has sent in reply, the latest first.
    Awaited(Vec<Layout>),
    /// How the friend sank one of them.
    Finished(Record),
}
