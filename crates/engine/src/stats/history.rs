use super::{Ledger, Training};
use crate::play::Game;

/// The exported file: the ledger, the finished games and the exercises done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub ledger: Ledger,
    pub games: Vec<Game>,
    pub training: Training,
}
