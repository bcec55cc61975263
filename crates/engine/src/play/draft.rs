//! What a player has made on the way to a move. The rules know nothing of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    board::Cells,
    rules::{Layout, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draft {
    /// A game holds only whole layouts. These are the steps taken at the one that it has, the
    /// latest last, each with `-` for a ship in the dock.
    Placing { layout: String, steps: Vec<String> },
    /// The cells in the sight after so many shots, so that only the side that aimed sees them.
    Aiming { shots: usize, cells: Cells },
}

impl Draft {
    pub fn placing(layout: &Layout, steps: &[Setup]) -> Self {
        let text = |setup: &Setup| {
            let ships = setup.ships().iter();
            let ships = ships.map(|ship| ship.map_or("-".to_owned(), |ship| ship.to_string()));
            Vec::from_iter(ships).join(" ")
        };
        Self::Placing {
            layout: layout.to_string(),
            steps: steps.iter().map(text).collect(),
        }
    }

    /// None, unless they were taken at this layout.
    pub fn steps_at(&self, whole: &Layout) -> Vec<Setup> {
        let setup = |text: &String| {
            let ships: Vec<_> = text.split(' ').map(|ship| ship.parse().ok()).collect();
            Setup::new(whole.fleet(), whole.spacing(), &ships)
        };
        match self {
            Self::Placing { layout, steps } if *layout == whole.to_string() => {
                steps.iter().map(setup).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn aim_after(&self, fired: usize) -> Cells {
        match *self {
            Self::Aiming { shots, cells } if shots == fired => cells,
            _ => Cells::NONE,
        }
    }
}

/// By the id of their game, or of their challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts(pub BTreeMap<u64, Draft>);
