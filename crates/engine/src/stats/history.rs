use super::{Ledger, SavedLayouts, Training};
use crate::{
    play::{Challenges, Drafts, Game, Sender},
    rules::Fleet,
};

/// The exported file: all that the player has made, but for online rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub ledger: Ledger,
    /// Those that are over.
    pub games: Vec<Game>,
    pub training: Training,
    pub unfinished: Vec<Game>,
    pub drafts: Drafts,
    pub layouts: SavedLayouts,
    /// The player's custom fleets.
    pub fleets: Vec<Fleet>,
    pub challenges: Challenges,
    /// The player, as friends know them.
    pub owner: Sender,
}
