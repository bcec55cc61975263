//! One setting of gzip, for the size guard and the archive.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

pub fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    // The default level, 6, is what most hosts use.
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
