use serde::{Deserialize, Serialize};

use crate::{Cells, named};

named! {
    /// A board and the ships on it.
    #[derive(Default)]
    pub enum Fleet {
        #[default]
        Classic = "classic",
        Quick = "quick",
        Notebook = "notebook",
    }
}

impl Fleet {
    /// The side of the board.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Notebook => 10,
            Self::Quick => 8,
        }
    }

    /// Every cell of the board.
    #[inline]
    pub const fn board(self) -> Cells {
        Cells::corner(self.size(), self.size())
    }

    /// The ships' lengths, longest first.
    #[inline]
    pub const fn lengths(self) -> &'static [u8] {
        match self {
            Self::Classic => &[5, 4, 3, 3, 2],
            Self::Quick => &[4, 3, 3, 2],
            Self::Notebook => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        }
    }
}

named! {
    /// How close ships may lie.
    #[derive(Default)]
    pub enum Spacing {
        /// Ships meet neither at a side nor at a corner.
        #[default]
        Apart = "apart",
        Touching = "touching",
    }
}

impl Spacing {
    /// The cells that ships on `cells` deny to any other ship.
    #[inline]
    pub const fn claim(self, cells: Cells) -> Cells {
        match self {
            Self::Apart => cells.with_surroundings(),
            Self::Touching => cells,
        }
    }
}

named! {
    /// How well the computer plays.
    #[derive(Default)]
    pub enum Level {
        Cadet = "cadet",
        #[default]
        Midshipman = "midshipman",
        Admiral = "admiral",
    }
}

/// What the sides agree on before they place their ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub fleet: Fleet,
    pub spacing: Spacing,
    /// Whether a hit earns another shot.
    pub extra_shot: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            fleet: Fleet::default(),
            spacing: Spacing::default(),
            extra_shot: true,
        }
    }
}
