use super::{Ledger, SavedLayouts, Training};
use crate::{
    play::{Challenges, Drafts, Game, Sender},
    rules::Fleet,
};

/// The exported file: all that the player has made, but for online rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub progress: Progress,
    /// Those that are over.
    pub games: Vec<Game>,
    pub unfinished: Vec<Game>,
    pub drafts: Drafts,
    pub layouts: SavedLayouts,
    pub challenges: Challenges,
}

/// The part of it that says nothing of where any ship lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub ledger: Ledger,
    pub training: Training,
    /// The player's custom fleets.
    pub fleets: Vec<Fleet>,
    /// The player, as friends know them.
    pub owner: Sender,
}
