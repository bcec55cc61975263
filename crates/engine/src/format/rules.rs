//! The rules as text and as JSON. Version 2 adds custom fleets and `salvo` to version 1's form.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    rules::{Firing, Fleet, FleetError, Rules, Spacing},
    text::serde_as_text,
};

/// The name, or for a custom fleet its board and its ships: `6x6:3,2,2,1`.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Custom(_) = self else {
            return f.write_str(self.name());
        };
        write!(f, "{0}x{0}", self.size())?;
        for (index, length) in self.lengths().iter().enumerate() {
            write!(f, "{}{length}", if index == 0 { ":" } else { "," })?;
        }
        Ok(())
    }
}

/// Letter case, spaces, `×` for `x` and the order of the ships make no difference.
impl FromStr for Fleet {
    type Err = FleetError;

    fn from_str(text: &str) -> Result<Self, FleetError> {
        let mut plain = String::new();
        for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            // The last two are Cyrillic.
            let is_times = matches!(symbol, 'X' | '×' | 'х' | 'Х');
            plain.push(if is_times { 'x' } else { symbol });
        }
        let Some((board, ships)) = plain.split_once(':') else {
            return Self::from_name(&plain).ok_or(FleetError::Unknown);
        };
        // What is no number is no side or length either.
        let number = |text: &str| text.parse().unwrap_or(0);
        let size = match board.split_once('x') {
            Some((columns, rows)) if columns == rows => number(columns),
            _ => 0,
        };
        let lengths: Vec<u8> = match ships {
            "" => Vec::new(),
            _ => ships.split(',').map(number).collect(),
        };
        Self::custom(size, &lengths)
    }
}

serde_as_text!(Fleet);

#[derive(Serialize, Deserialize)]
struct SavedRules {
    fleet: Fleet,
    spacing: Spacing,
    extra_shot: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    salvo: bool,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedRules {
            fleet: self.fleet,
            spacing: self.spacing,
            extra_shot: self.firing == Firing::ExtraShot,
            salvo: self.firing == Firing::Salvo,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedRules::deserialize(deserializer)?;
        (saved.fleet.check_fit(saved.spacing)).map_err(D::Error::custom)?;
        let firing = match (saved.salvo, saved.extra_shot) {
            (true, _) => Firing::Salvo,
            (false, true) => Firing::ExtraShot,
            (false, false) => Firing::Single,
        };
        Ok(Self {
            fleet: saved.fleet,
            spacing: saved.spacing,
            firing,
        })
    }
}
