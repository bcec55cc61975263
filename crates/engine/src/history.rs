use serde::{Deserialize, Serialize};

use crate::{Game, Ledger, save::Document};

/// The exported file: the ledger and the finished games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub ledger: Ledger,
    pub games: Vec<Game>,
}

impl History {
    /// How many finished games a device keeps.
    pub const CAPACITY: usize = 1000;
}

impl Document for History {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), &'static str> {
        if self.games.iter().any(|game| game.record().is_none()) {
            return Err("a game is not finished");
        }
        self.ledger.check()
    }
}
