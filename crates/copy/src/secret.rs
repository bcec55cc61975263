//! All that it takes to find a copy and to open it.

use engine::save::SIZE_LIMIT;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use online::crypto::{Bytes, Cipher, Random, derive};
use serde::{Deserialize, Serialize};

use crate::wire::Part;

/// The first byte under a part's seal. Raise it with any format that a line can hold.
pub(crate) const VERSION: u8 = 1;
const CONTEXT: &str = "part";
const LEVEL: u8 = 6;
/// A part takes no more lines once it has so much. It is then some 30 kB, and soon compressed.
pub const PART_TEXT_BYTES: usize = 96 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub(crate) Bytes<16>);

/// A later release has written it.
#[derive(Debug, PartialEq, Eq)]
pub struct Newer;

impl Secret {
    pub fn new(bytes: [u8; 16]) -> Self {
        Self(Bytes(bytes))
    }

    pub fn bytes(self) -> [u8; 16] {
        self.0.0
    }

    /// What the server knows the copy by. It opens nothing.
    pub fn name(self) -> Bytes {
        derive(&self.bytes(), "copy's name")
    }

    pub(crate) fn cipher(self) -> Cipher {
        Cipher::new(derive(&self.bytes(), "copy's cipher"))
    }

    pub fn seal(self, lines: &str, random: Random) -> Part {
        self.seal_as(VERSION, lines, random)
    }

    pub(crate) fn seal_as(self, version: u8, lines: &str, random: Random) -> Part {
        let plain = [vec![version], compress_to_vec(lines.as_bytes(), LEVEL)].concat();
        Part(self.cipher().seal_bytes(plain, CONTEXT, random))
    }
}

/// A part's lines, or `None` if it is damaged.
pub(crate) fn open(cipher: &Cipher, part: &Part) -> Result<Option<String>, Newer> {
    match cipher.open_bytes(&part.0, CONTEXT).as_deref() {
        Some([VERSION, packed @ ..]) => {
            let bytes = decompress_to_vec_with_limit(packed, SIZE_LIMIT);
            Ok(bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()))
        }
        Some([version, ..]) if *version > VERSION => Err(Newer),
        _ => Ok(None),
    }
}
