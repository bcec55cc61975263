//! The versioned envelope around everything that is stored or exported.
//!
//! ```
//! use engine::save::{self, Data, Document, ReadError};
//!
//! /// Version 1 had only a switch.
//! #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
//! struct Volume(u8);
//!
//! impl Document for Volume {
//!     const VERSION: u32 = 2;
//!
//!     fn read(data: Data) -> Result<Self, ReadError> {
//!         match data.version {
//!             1 => Ok(Self(if data.parse()? { 10 } else { 0 })),
//!             _ => data.parse(),
//!         }
//!     }
//! }
//!
//! assert_eq!(save::write(&Volume(7)), r#"{"sea_battle":2,"data":7}"#);
//! assert_eq!(save::read(r#"{"sea_battle":1,"data":true}"#), Ok(Volume(10)));
//! assert_eq!(save::read::<Volume>(r#"{"sea_battle":3}"#), Err(ReadError::Newer));
//! ```

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

pub use super::damage::{Cause, Damage, Place};

/// A value with a stored format. It serialises in the form of [`Self::VERSION`].
pub trait Document: Serialize + Sized {
    /// The version that is written.
    const VERSION: u32;

    /// Reads and validates any version from 1 to [`Self::VERSION`].
    fn read(data: Data) -> Result<Self, ReadError>;
}

impl<T: Document> Document for Option<T> {
    const VERSION: u32 = T::VERSION;

    fn read(data: Data) -> Result<Self, ReadError> {
        (!data.is_null).then(|| T::read(data)).transpose()
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    sea_battle: u32,
    data: T,
}

/// What an envelope holds, not yet parsed.
#[derive(Clone, Copy)]
pub struct Data<'a> {
    /// The version that the envelope states.
    pub version: u32,
    envelope: &'a str,
    is_null: bool,
}

impl Data<'_> {
    /// Parses the data as the form of one version.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, ReadError> {
        match serde_json::from_str(self.envelope) {
            Ok(Envelope { data, .. }) => Ok(data),
            Err(error) => Err(damaged_at(
                Place::Line(error.line()),
                Cause::of_field(&error),
            )),
        }
    }
}

/// The most bytes that [`read`] takes.
pub const SIZE_LIMIT: usize = 10_000_000;

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is larger than 10 MB")]
    TooLarge,
    #[error("it is not JSON, or is cut short, at line {line}")]
    NotJson { line: usize },
    #[error("it is not this game's")]
    Foreign,
    #[error("it comes from a newer release")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(Damage),
}

/// The error of a value that parses, but can't be true.
pub fn damaged(cause: impl Into<Cause>) -> ReadError {
    ReadError::Damaged(Damage {
        cause: cause.into(),
        place: None,
    })
}

pub(super) fn damaged_at(place: Place, cause: Cause) -> ReadError {
    ReadError::Damaged(Damage {
        cause,
        place: Some(place),
    })
}

/// The document as JSON: `{"sea_battle": version, "data": …}`.
pub fn write<T: Document>(document: &T) -> String {
    let envelope = Envelope {
        sea_battle: T::VERSION,
        data: document,
    };
    serde_json::to_string(&envelope).expect("a document is plain data")
}

/// Reads and validates what [`write()`] wrote in any release so far. A BOM, CRLF and indentation
/// make no difference.
pub fn read<T: Document>(text: &str) -> Result<T, ReadError> {
    T::read(open(text.trim_start_matches('\u{feff}'), T::VERSION)?)
}

/// Checks the envelope alone: a newer release's data may have any shape.
fn open(envelope: &str, newest: u32) -> Result<Data<'_>, ReadError> {
    #[derive(Deserialize)]
    struct Label {
        sea_battle: u32,
        #[serde(default = "present")]
        data: Option<IgnoredAny>,
    }

    /// Missing data is not null: parsing it fails.
    fn present() -> Option<IgnoredAny> {
        Some(IgnoredAny)
    }

    if envelope.len() > SIZE_LIMIT {
        return Err(ReadError::TooLarge);
    }
    if let Err(error) = serde_json::from_str::<IgnoredAny>(envelope) {
        return Err(ReadError::NotJson { line: error.line() });
    }
    match serde_json::from_str(envelope) {
        Ok(Label { sea_battle: 0, .. }) | Err(_) => Err(ReadError::Foreign),
        Ok(Label { sea_battle, .. }) if sea_battle > newest => Err(ReadError::Newer),
        Ok(Label { sea_battle, data }) => Ok(Data {
            version: sea_battle,
            envelope,
            is_null: data.is_none(),
        }),
    }
}
