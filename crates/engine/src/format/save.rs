//! The versioned envelope around everything that is stored or exported.

use std::fmt::Display;

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json_wasm::de::Error;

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

        let envelope: Envelope<T> = serde_json_wasm::from_str(self.envelope).map_err(damaged)?;
        Ok(envelope.data)
    }

    /// Refuses a value that the stated version could not have held.
    pub fn within_version<T: Document>(self, value: T) -> Result<T, ReadError> {
        if value.version() > self.version {
            return Err(damaged("it holds more than its version can"));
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
    Damaged(String),
}

pub(super) fn damaged(cause: impl Display) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

/// For [`Document::to_json`].
pub fn json(form: &impl Serialize) -> String {
    let Ok(json) = serde_json_wasm::to_string(form) else {
        panic!("stored forms are plain data");
    };
    json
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
    read_up_to(T::NEWEST, text)
}

/// The same for a caller that has no use for what the later versions add.
pub fn read_up_to<T: Document>(newest: u32, text: &str) -> Result<T, ReadError> {
    T::read(open(text, newest.min(T::NEWEST))?)
}

/// Checks the envelope alone: a newer release's data may have any shape.
fn open(text: &str, newest: u32) -> Result<Data<'_>, ReadError> {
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

    if text.len() > SIZE_LIMIT {
        return Err(ReadError::TooLarge);
    }
    let envelope = text.trim_start_matches('\u{feff}');
    match serde_json_wasm::from_str(envelope) {
        Ok(Label { sea_battle: 0, .. }) => Err(ReadError::Foreign),
        Ok(Label { sea_battle, .. }) if sea_battle > newest => Err(ReadError::Newer),
        Ok(Label { sea_battle, data }) => Ok(Data {
            version: sea_battle,
            envelope,
            is_null: data.is_none(),
        }),
        Err(Error::Custom(_) | Error::InvalidType | Error::InvalidNumber) => {
            Err(ReadError::Foreign)
        }
        Err(_) => Err(ReadError::NotJson {
            line: broken_line(envelope),
        }),
    }
}

/// The parser is chosen for its size in wasm, and tells no positions. So this finds the first line
/// at whose end the text is wrong, and not just unfinished; or else the last.
fn broken_line(text: &str) -> usize {
    let is_sound_up_to = |&end: &usize| {
        matches!(
            serde_json_wasm::from_slice(&text.as_bytes()[..end]),
            Ok(IgnoredAny)
                | Err(Error::EofWhileParsingList
                    | Error::EofWhileParsingObject
                    | Error::EofWhileParsingString
                    | Error::EofWhileParsingValue)
        )
    };
    let line_ends: Vec<_> = (0..text.len())
        .filter(|&end| text.as_bytes()[end] == b'\n')
        .collect();
    line_ends.partition_point(is_sound_up_to) + 1
}
