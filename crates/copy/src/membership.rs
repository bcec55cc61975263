//! Which copy a browser belongs to, and what its player has asked to change.

use engine::save::{Data, Document, ReadError};
use serde::{Deserialize, Serialize};

use crate::secret::{Newer, Secret};

const NOTE_VERSION: &str = "1";
const OFF: &str = "off";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    /// `None` in a browser that is new, or erased: only the cookie can tell which.
    pub standing: Option<Standing>,
    /// It waits here until the server can be reached.
    pub wish: Option<Wish>,
    /// The copy is yet to be read to its end, and the player to be told.
    pub arrival: Option<Arrival>,
    /// When the copy last had all that this browser had.
    pub copied_ms: Option<u64>,
    /// Another device may join at any time.
    pub has_shown_link: bool,
    /// The player has heard that the server takes no more.
    pub knows_of_refusal: bool,
    /// And that this browser takes no more games.
    pub knows_of_no_room: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    On(Key),
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub secret: Secret,
    /// This browser's number in that copy.
    pub device: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    SwitchOn,
    SwitchOff,
    /// To leave the copy to the other devices.
    Part,
    /// To close it to everybody, and start another.
    Replace,
    Join(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    ByCookie,
    ByLink,
}

impl Membership {
    pub fn key(&self) -> Option<Key> {
        match self.standing? {
            Standing::On(key) => Some(key),
            Standing::Off => None,
        }
    }

    /// Off and on again closes the copy and starts another, even if the server hears of both at once.
    pub fn ask(&mut self, wish: Wish) {
        self.wish = Some(match (self.key(), self.wish, wish) {
            (Some(_), Some(Wish::SwitchOff), Wish::SwitchOn) => Wish::Replace,
            _ => wish,
        });
    }

    /// A wish that the player has made since stays.
    pub fn drop_wish(&mut self, wish: Option<Wish>) {
        if self.wish == wish {
            self.wish = None;
        }
    }

    /// Whether the server may have progress of this browser's that has not come back yet.
    pub fn may_have_more(&self) -> bool {
        self.standing.is_none() || self.arrival == Some(Arrival::ByCookie)
    }

    /// The secret for a link, once the server has the copy and for as long as that is to stay.
    pub fn linkable(&self) -> Option<Secret> {
        let is_ready = self.copied_ms.is_some() && self.wish.is_none();
        self.key().filter(|_| is_ready).map(|key| key.secret)
    }

    /// As the player has set it, though the server may not have heard.
    pub fn is_on(&self) -> bool {
        (self.wish).map_or(self.standing != Some(Standing::Off), |wish| {
            wish != Wish::SwitchOff
        })
    }
}

impl Standing {
    /// What the cookie holds.
    pub fn note(self) -> String {
        match self {
            Self::On(Key { secret, device }) => {
                format!("{NOTE_VERSION}.{}.{device}", secret.0.text())
            }
            Self::Off => format!("{NOTE_VERSION}.{OFF}"),
        }
    }

    /// `None` if it is no note of ours.
    pub fn of_note(note: &str) -> Result<Option<Self>, Newer> {
        let key = |secret: &str, device: &str| {
            Some(Key {
                secret: Secret(secret.parse().ok()?),
                device: device.parse().ok()?,
            })
        };
        match Vec::from_iter(note.split('.'))[..] {
            [NOTE_VERSION, OFF] => Ok(Some(Self::Off)),
            [NOTE_VERSION, secret, device] => Ok(key(secret, device).map(Self::On)),
            [version, _, ..] if version.parse().is_ok_and(|it: u8| it > 1) => Err(Newer),
            _ => Ok(None),
        }
    }
}

impl Document for Membership {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}
