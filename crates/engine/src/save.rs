//! The versioned envelope around everything that is stored or exported.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A value with a stored format.
pub trait Document: Serialize + DeserializeOwned {
    /// Raise this, and keep reading the old form, whenever the format changes.
    const VERSION: u32;

    /// Whatever must hold beyond the value's shape.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}

impl<T: Document> Document for Option<T> {
    const VERSION: u32 = T::VERSION;

    fn check(&self) -> Result<(), &'static str> {
        self.as_ref().map_or(Ok(()), T::check)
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

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    sea_battle: u32,
    data: T,
}

/// The document as JSON: `{"sea_battle": version, "data": …}`.
pub fn write<T: Document>(document: &T) -> String {
    let envelope = Envelope {
        sea_battle: T::VERSION,
        data: document,
    };
    serde_json::to_string(&envelope).expect("documents are plain data")
}

/// Reads and validates what [`write`] wrote. A BOM, CRLF and indentation make no difference.
pub fn read<T: Document>(text: &str) -> Result<T, ReadError> {
    let text = open(text, T::VERSION)?;
    let envelope: Envelope<T> =
        serde_json::from_str(text).map_err(|error| ReadError::Damaged(error.to_string()))?;
    envelope
        .data
        .check()
        .map_err(|cause| ReadError::Damaged(cause.to_owned()))?;
    Ok(envelope.data)
}

/// Checks the envelope alone: a newer release's data may have any shape.
fn open(text: &str, known_version: u32) -> Result<&str, ReadError> {
    #[derive(Deserialize)]
    struct Label {
        sea_battle: u32,
    }

    if text.len() > SIZE_LIMIT {
        return Err(ReadError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Label { sea_battle: 0 }) => Err(ReadError::Foreign),
        Ok(Label { sea_battle }) if sea_battle > known_version => Err(ReadError::Newer),
        Ok(_) => Ok(text),
        Err(error) if error.is_data() => Err(ReadError::Foreign),
        Err(error) => Err(ReadError::NotJson {
            line: error.line().max(1),
        }),
    }
}
