//! Fingerprints the sources that the page and its worker share, so that each can tell whether the
//! other is of the same release.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

const SHARED_SOURCES: [&str; 3] = ["../engine/src", "../ai/src", "src"];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for path in SHARED_SOURCES {
        println!("cargo::rerun-if-changed={path}");
        hash_tree(path.as_ref(), &mut hasher)?;
    }
    println!("cargo::rustc-env=FINGERPRINT={:016x}", hasher.finish());
    Ok(())
}

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    entries
        .iter()
        .try_for_each(|entry| hash_tree(entry, hasher))
}
