use super::{DuelId, Record, Sender};
use crate::rules::Layout;

/// What a game against a friend's fleet knows of its duel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DuelNotes {
    /// That of the fleet.
    pub id: Option<DuelId>,
    pub rival: Option<Rival>,
    /// How people other than the friend sank the player's reply.
    pub others: Vec<(Sender, Record)>,
}

/// The friend's half of a duel by link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// The fleets that the player has sent in reply, the latest first.
    Awaited(Vec<Layout>),
    /// How the friend sank one of them.
    Finished(Record),
    /// How the friend sank a fleet that this browser did not send.
    Unclaimed(Record),
}
