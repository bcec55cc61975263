//! The versioned envelope around everything that is stored or exported.

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::json::{Fault, parse};
pub use super::{
    damage::{Cause, Damage, Place},
    json::json,
};

/// A value with a stored format.
pub trait Document: Sized {
    /// The newest version that [`Self::read`] knows.
    const NEWEST: u32;

    /// The oldest version that can hold this value.
    fn version(&self) -> u32;

    /// The value as JSON, in the form of [`Self::version`].
    fn to_json(&self) -> String;

    /// Reads and validates any version from 1 to [`Self::NEWEST`].
    fn read(data: Data) -> Result<Self, ReadError>;
}

impl<T: Document> Document for Option<T> {
    const NEWEST: u32 = T::NEWEST;

    fn version(&self) -> u32 {
        self.as_ref().map_or(1, T::version)
    }

    fn to_json(&self) -> String {
        self.as_ref().map_or_else(|| "null".to_owned(), T::to_json)
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        (!data.is_null).then(|| T::read(data)).transpose()
    }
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
        #[derive(Deserialize)]
        struct Envelope<T> {
            data: T,
        }

        match parse(self.envelope) {
            Ok(Envelope { data }) => Ok(data),
            Err(Fault {
                line,
                mismatch: None,
            }) => Err(ReadError::NotJson { line }),
            Err(Fault {
                line,
                mismatch: Some(cause),
            }) => Err(damaged_at(Place::Line(line), Cause::of_field(cause))),
        }
    }

    /// Refuses a value that the stated version could not have held.
    pub fn within_version<T: Document>(self, value: T) -> Result<T, ReadError> {
        if value.version() > self.version {
            return Err(damaged(Cause::Version));
        }
        Ok(value)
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

pub(super) fn damaged(cause: impl Into<Cause>) -> ReadError {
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
    format!(
        r#"{{"sea_battle":{},"data":{}}}"#,
        document.version(),
        document.to_json()
    )
}

/// Reads and validates what [`write`] wrote in any release so far. A BOM, CRLF and indentation
/// make no difference.
pub fn read<T: Document>(text: &str) -> Result<T, ReadError> {
    let (envelope, version) = (text.trim_start_matches('\u{feff}'), T::NEWEST);
    match open(envelope, version) {
        Ok(data) => T::read(data),
        // Skipping over the data is lenient, and may notice a fault later than reading it does.
        Err(late @ ReadError::NotJson { .. }) => match T::read(Data {
            version,
            envelope,
            is_null: false,
        }) {
            Err(exact @ ReadError::NotJson { .. }) => Err(exact),
            _ => Err(late),
        },
        Err(error) => Err(error),
    }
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
    match parse(envelope) {
        Ok(Label { sea_battle: 0, .. }) => Err(ReadError::Foreign),
        Ok(Label { sea_battle, .. }) if sea_battle > newest => Err(ReadError::Newer),
        Ok(Label { sea_battle, data }) => Ok(Data {
            version: sea_battle,
            envelope,
            is_null: data.is_none(),
        }),
        Err(Fault {
            line,
            mismatch: None,
        }) => Err(ReadError::NotJson { line }),
        Err(_) => Err(ReadError::Foreign),
    }
}
