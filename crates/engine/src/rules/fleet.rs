use crate::board::{Cell, Cells, Heading, Ship};

/// A board and the ships on it.
///
/// ```
/// use engine::{Fleet, Spacing};
///
/// assert_eq!("8x8:2,3,3,4".parse(), Ok(Fleet::Quick));
/// let tight: Fleet = "5x5:5,5,5,1".parse().unwrap();
/// assert!(tight.fits(Spacing::Touching) && !tight.fits(Spacing::Apart));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fleet {
    #[default]
    Classic,
    Quick,
    Notebook,
    /// Made by [`Fleet::custom`].
    Custom(CustomFleet),
}

/// A board and ships of the player's own choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CustomFleet {
    size: u8,
    ships: u8,
    /// Longest first, then zeros.
    lengths: [u8; Fleet::MOST_SHIPS],
}

/// Why a board and ships make no fleet that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum FleetError {
    Unknown,
    Size,
    ShipCount,
    Length,
    /// Only where a fleet is read together with its spacing.
    NoRoom,
}

impl FleetError {
    pub(crate) const ALL: [Self; 5] = [
        Self::Unknown,
        Self::Size,
        Self::ShipCount,
        Self::Length,
        Self::NoRoom,
    ];

    pub(crate) const fn message(self) -> &'static str {
        match self {
            Self::Unknown => {
                "unknown fleet: expected classic, quick, notebook or the like of 6x6:3,2,1"
            }
            Self::Size => "a board is a square of 5 to 10 cells a side",
            Self::ShipCount => "a fleet has 1 to 10 ships",
            Self::Length => "a ship has 1 to 5 cells",
            Self::NoRoom => "the ships do not fit on the board",
        }
    }
}

impl Fleet {
    /// The fleets that have names. Links store a fleet's place here, so new ones go last.
    pub const ALL: &'static [Self] = &[Self::Classic, Self::Quick, Self::Notebook];
    pub const SMALLEST_SIZE: u8 = 5;
    pub const MOST_SHIPS: usize = 10;

    /// These ships, in any order, on a board of this side. Where they make a named fleet, it is
    /// that one. They may not [fit](Self::fits).
    pub fn custom(size: u8, lengths: &[u8]) -> Result<Self, FleetError> {
        if !(Self::SMALLEST_SIZE..=Cell::SIDE).contains(&size) {
            return Err(FleetError::Size);
        }
        if !(1..=Self::MOST_SHIPS).contains(&lengths.len()) {
            return Err(FleetError::ShipCount);
        }
        let mut custom = CustomFleet {
            size,
            ships: 0,
            lengths: [0; Self::MOST_SHIPS],
        };
        for length in (1..=Ship::LONGEST).rev() {
            for _ in lengths.iter().filter(|&&other| other == length) {
                custom.lengths[usize::from(custom.ships)] = length;
                custom.ships += 1;
            }
        }
        let fleet = Self::Custom(custom);
        if fleet.lengths().len() != lengths.len() {
            return Err(FleetError::Length);
        }
        let is_same = |named: &Self| named.size() == size && named.lengths() == fleet.lengths();
        Ok(Self::ALL.iter().copied().find(is_same).unwrap_or(fleet))
    }

    /// The stable name, which all custom fleets share.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Quick => "quick",
            Self::Notebook => "notebook",
            Self::Custom(_) => "custom",
        }
    }

    /// The one of [`Self::ALL`] that has this name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let mut named = Self::ALL.iter().copied();
        named.find(|fleet| fleet.name().eq_ignore_ascii_case(name))
    }

    /// The place in [`Self::ALL`], unless the fleet is a custom one.
    pub fn index(self) -> Option<usize> {
        Self::ALL.iter().position(|&named| named == self)
    }

    /// The side of the board.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Notebook => 10,
            Self::Quick => 8,
            Self::Custom(custom) => custom.size,
        }
    }

    /// Every cell of the board.
    #[inline]
    pub const fn board(self) -> Cells {
        Cells::corner(self.size(), self.size())
    }

    /// The ships' lengths, longest first.
    #[inline]
    pub fn lengths(&self) -> &[u8] {
        match self {
            Self::Classic => &[5, 4, 3, 3, 2],
            Self::Quick => &[4, 3, 3, 2],
            Self::Notebook => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Self::Custom(custom) => &custom.lengths[..custom.ships.into()],
        }
    }
}

impl Ship {
    /// Every way in which a ship of this length lies on the fleet's empty board.
    pub fn placements(fleet: Fleet, length: u8) -> impl Iterator<Item = Self> {
        let board = fleet.board();
        let headings = if length == 1 { 1 } else { 2 };
        board
            .iter()
            .flat_map(move |origin| {
                Heading::BOTH
                    .into_iter()
                    .take(headings)
                    .filter_map(move |heading| Self::new(origin, length, heading))
            })
            .filter(move |ship| board.contains(ship.end()))
    }
}
