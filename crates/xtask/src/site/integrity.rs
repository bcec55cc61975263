//! Hashes of the site's files.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// In the form that Content-Security-Policy and `fetch` both take.
pub fn of(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// For the name of a file that a browser may keep for ever.
pub fn short(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}
