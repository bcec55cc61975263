//! JSON, by a parser that is chosen for its size in wasm. It tells no positions, so they are
//! found here.

use serde::{Serialize, de::DeserializeOwned};
use serde_json_wasm::de::Error;

/// Why a text is not the JSON of a type.
pub(super) struct Fault {
    pub line: usize,
    /// `None` if it is not JSON at all.
    pub mismatch: Option<String>,
}

/// For [`Document::to_json`](super::save::Document::to_json).
pub fn json(form: &impl Serialize) -> String {
    let Ok(json) = serde_json_wasm::to_string(form) else {
        panic!("stored forms are plain data");
    };
    json
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json_wasm::from_slice(text.as_bytes()).map_err(|error| {
        fault(text, error, |part| {
            serde_json_wasm::from_slice::<T>(part).err()
        })
    })
}

/// The line is the first at whose end the text is wrong, and not just unfinished; or else the last.
fn fault(text: &str, error: Error, error_in: fn(&[u8]) -> Option<Error>) -> Fault {
    let bytes = text.as_bytes();
    let is_sound_up_to = |&end: &usize| {
        matches!(
            error_in(&bytes[..end]),
            None | Some(
                Error::EofWhileParsingList
                    | Error::EofWhileParsingObject
                    | Error::EofWhileParsingString
                    | Error::EofWhileParsingValue
            )
        )
    };
    let line_ends: Vec<_> = (0..bytes.len())
        .filter(|&end| bytes[end] == b'\n')
        .collect();
    Fault {
        line: line_ends.partition_point(is_sound_up_to) + 1,
        mismatch: match error {
            Error::Custom(cause) => Some(cause),
            Error::InvalidType => Some("a value is of the wrong type".to_owned()),
            Error::InvalidNumber => Some("a number is out of range".to_owned()),
            _ => None,
        },
    }
}
