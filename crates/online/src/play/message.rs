//! What one side says in a match, and its text: `#FLEET+COIN $COIN C7 =x resign !SALT+A1-B1 again`.

use std::str::FromStr;

use engine::{Cell, Cells, Outcome};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::crypto::{Bytes, hash};

/// A hundred shots, a hundred answers, and each of the other messages.
const MOST_MESSAGES: usize = 205;
/// Room for ten ships, or ten sinkings, after a salt.
const LONGEST_MESSAGE: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The hashes of the side's fleet and of its half of the coin.
    Commit {
        fleet: Bytes,
        coin: Bytes,
    },
    Coin(Bytes),
    Fire(Cells),
    Answer(Vec<Outcome>),
    Resign,
    /// The ships stay text, so that an illegal fleet can be told from a changed one.
    Reveal {
        salt: Bytes,
        ships: String,
    },
    /// Asks for a rematch.
    Again,
}

impl Message {
    pub fn text(&self) -> String {
        let (mark, parts) = match self {
            Self::Commit { fleet, coin } => ("#", vec![fleet.text(), coin.text()]),
            Self::Coin(coin) => ("$", vec![coin.text()]),
            Self::Fire(cells) => ("", vec![cells.to_string()]),
            Self::Answer(outcomes) => ("=", outcomes.iter().map(outcome_text).collect()),
            Self::Resign => ("resign", Vec::new()),
            Self::Reveal { salt, ships } => ("!", vec![salt.text(), ships.clone()]),
            Self::Again => ("again", Vec::new()),
        };
        format!("{mark}{}", parts.join(" ").replace(' ', "+"))
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let (mark, rest) = text.split_at_checked(1)?;
        let message = match mark {
            _ if text.len() > LONGEST_MESSAGE => return None,
            _ if text == "resign" => Self::Resign,
            _ if text == "again" => Self::Again,
            "#" => {
                let (fleet, coin) = rest.split_once('+')?;
                Self::Commit {
                    fleet: fleet.parse().ok()?,
                    coin: coin.parse().ok()?,
                }
            }
            "$" => Self::Coin(rest.parse().ok()?),
            "=" => Self::Answer(rest.split('+').map(outcome).collect::<Option<_>>()?),
            "!" => {
                let (salt, ships) = rest.split_once('+')?;
                Self::Reveal {
                    salt: salt.parse().ok()?,
                    ships: ships.replace('+', " "),
                }
            }
            _ => Self::Fire(
                text.split('+')
                    .map(Cell::from_str)
                    .collect::<Result<_, _>>()
                    .ok()?,
            ),
        };
        // One spelling, so that both phones hash the same text.
        Some(message).filter(|message| message.text() == text)
    }
}

fn outcome_text(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Miss => "o".to_owned(),
        Outcome::Hit => "x".to_owned(),
        Outcome::Sunk(ship) => ship.to_string(),
    }
}

fn outcome(text: &str) -> Option<Outcome> {
    match text {
        "o" => Some(Outcome::Miss),
        "x" => Some(Outcome::Hit),
        ship => ship.parse().ok().map(Outcome::Sunk),
    }
}

/// Messages in order. A message's number is its place among all that its side has said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messages(pub Vec<Message>);

impl Messages {
    /// The hash of the side's fleet.
    pub fn commit(&self) -> Option<Bytes> {
        self.0.iter().find_map(|message| match message {
            Message::Commit { fleet, .. } => Some(*fleet),
            _ => None,
        })
    }

    pub fn salvos(&self) -> impl Iterator<Item = Cells> {
        self.0.iter().filter_map(|message| match message {
            Message::Fire(cells) => Some(*cells),
            _ => None,
        })
    }

    pub fn answers(&self) -> impl Iterator<Item = &[Outcome]> {
        self.0.iter().filter_map(|message| match message {
            Message::Answer(outcomes) => Some(&outcomes[..]),
            _ => None,
        })
    }

    /// The salt and the ships.
    pub fn reveal(&self) -> Option<(Bytes, &str)> {
        self.0.iter().find_map(|message| match message {
            Message::Reveal { salt, ships } => Some((*salt, &ships[..])),
            _ => None,
        })
    }

    /// How much longer their text would be if every cell in it were in the tenth row. A letter is
    /// padded by so much, or its size would tell a relay of that row.
    pub fn slack(&self) -> usize {
        let of = |cells: &str| {
            cells
                .matches(char::is_uppercase)
                .count()
                .saturating_sub(cells.matches("10").count())
        };
        let slack = |message: &Message| match message {
            Message::Fire(_) | Message::Answer(_) => of(&message.text()),
            Message::Reveal { ships, .. } => of(ships),
            _ => 0,
        };
        self.0.iter().map(slack).sum()
    }

    /// Whether the first so many of these are what the other phone has heard.
    pub fn start_with(&self, count: usize, digest: Bytes<8>) -> bool {
        (self.0.get(..count)).is_some_and(|first| digest_of(first) == digest)
    }

    pub fn digest(&self) -> Bytes<8> {
        digest_of(&self.0)
    }

    /// Adds what is new in a run that starts at number `from`. If it leaves a gap or unsays
    /// anything, adds nothing and returns false.
    pub fn extend(&mut self, from: usize, run: &Self) -> bool {
        let Some(known) = self.0.get(from..) else {
            return false;
        };
        let agrees = known.iter().zip(&run.0).all(|(old, new)| old == new);
        if !agrees || from + run.0.len() > MOST_MESSAGES {
            return false;
        }
        let new = run.0.iter().skip(known.len());
        self.0.extend(new.cloned());
        true
    }
}

fn text_of(messages: &[Message]) -> String {
    let texts: Vec<_> = messages.iter().map(Message::text).collect();
    texts.join(" ")
}

fn digest_of(messages: &[Message]) -> Bytes<8> {
    hash(&text_of(messages)).start()
}

impl Serialize for Messages {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&text_of(&self.0))
    }
}

impl<'de> Deserialize<'de> for Messages {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let messages: Option<_> = text.split_terminator(' ').map(Message::of_text).collect();
        (messages.map(Self)).ok_or_else(|| D::Error::custom("no message"))
    }
}
