//! Packs the site for a static host.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{gzip, project};

/// Writes an archive whose top level is the site's, and returns its path.
pub fn archive(site: &Path) -> Result<PathBuf> {
    let mut tar = tar::Builder::new(Vec::new());
    for name in project::files_under(site)? {
        let file = site.join(&name);
        let bytes = fs::read(&file)?;
        // The builder's user and umask stay out. The time goes in: hosts revalidate caches by it.
        let mut header = tar::Header::new_gnu();
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        header.set_size(bytes.len() as u64);
        let modified = file.metadata()?.modified()?;
        header.set_mtime(modified.duration_since(std::time::UNIX_EPOCH)?.as_secs());
        tar.append_data(&mut header, name, bytes.as_slice())?;
    }

    let folder = project::root().join("target");
    let path = folder.join(concat!("sea-battle-", env!("CARGO_PKG_VERSION"), ".tar.gz"));
    fs::create_dir_all(&folder)?;
    fs::write(&path, gzip::compress(&tar.into_inner()?)?)
        .with_context(|| format!("can't write {}", path.display()))?;
    Ok(path)
}
