use std::fmt;

/// One thing that a copy holds. Its text is a word, a space and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// One of [`engine::Progress::entries`].
    Entry(&'a str),
    /// The id of a game that is over, and its save.
    Game(u64, &'a str),
    /// A device, and who its owner is: an `Owner` as JSON.
    Owner(u32, &'a str),
    /// A device has joined.
    Joined(u32),
    Parted(u32),
    /// The part at this place won't open, so every device should see what it can put back.
    Damaged(u32),
}

impl<'a> Line<'a> {
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        let (word, rest) = text.split_once(' ')?;
        Some(match word {
            "entry" => Self::Entry(rest),
            "game" => {
                let (id, save) = rest.split_once(' ')?;
                Self::Game(id.parse().ok()?, save)
            }
            "owner" => {
                let (device, owner) = rest.split_once(' ')?;
                Self::Owner(device.parse().ok()?, owner)
            }
            "joined" => Self::Joined(rest.parse().ok()?),
            "parted" => Self::Parted(rest.parse().ok()?),
            "damaged" => Self::Damaged(rest.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Entry(entry) => write!(f, "entry {entry}"),
            Self::Game(id, save) => write!(f, "game {id} {save}"),
            Self::Owner(device, owner) => write!(f, "owner {device} {owner}"),
            Self::Joined(device) => write!(f, "joined {device}"),
            Self::Parted(device) => write!(f, "parted {device}"),
            Self::Damaged(place) => write!(f, "damaged {place}"),
        }
    }
}
