//! The `.br` and `.gz` copies that lie beside a release's files, for a host to send as they are.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use brotlic::CompressorWriter;
use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;

use crate::project;

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = CompressorWriter::new(Vec::new());
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner().map_err(|error| error.into_error())?)
}

pub fn is_copy(name: &str) -> bool {
    name.ends_with(".br") || name.ends_with(".gz")
}

pub fn add_copies(site: &Path) -> Result<()> {
    // Pictures are compressed already, and a host's keeper may edit the list of relays.
    let is_wanted = |name: &&String| !name.ends_with(".png") && !name.ends_with(".json");
    (project::files_under(site)?.par_iter())
        .filter(is_wanted)
        .try_for_each(|name| write_copies(&site.join(name)))
}

/// Writes a file of a site, and keeps any copies of it true.
pub fn rewrite(file: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(file).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::write(file, text)?;
    if file.with_added_extension("br").exists() {
        write_copies(file)?;
    }
    Ok(())
}

fn write_copies(file: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    fs::write(file.with_added_extension("br"), brotli(&bytes)?)?;
    Ok(fs::write(file.with_added_extension("gz"), gzip(&bytes)?)?)
}
