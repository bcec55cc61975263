use super::Ledger;
use crate::play::Game;

/// The exported file: the ledger and the finished games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub ledger: Ledger,
    pub games: Vec<Game>,
}
