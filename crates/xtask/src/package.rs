//! Packs the site for a static host.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::site::{self, relays::Servers};
use crate::{compress, project};

/// Writes an archive whose top level is the site's, and returns its path. With no servers
/// given, it keeps the site's own.
pub fn archive(site: &Path, servers: &Servers, out: Option<PathBuf>) -> Result<PathBuf> {
    let default = concat!("target/sea-battle-", env!("CARGO_PKG_VERSION"), ".tar.gz");
    let path = std::path::absolute(out.unwrap_or_else(|| project::root().join(default)))?;
    let sh = project::shell()?;
    let copy = sh.create_temp_dir()?;
    let site = if servers.is_empty() {
        site
    } else {
        for name in project::files_under(site)? {
            sh.write_file(copy.path().join(&name), fs::read(site.join(&name))?)?;
        }
        site::set_servers(&sh, copy.path(), servers)?;
        copy.path()
    };
    sh.write_file(&path, compress::gzip(&tar_of(site)?)?)?;
    Ok(path)
}

fn tar_of(site: &Path) -> Result<Vec<u8>> {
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
    Ok(tar.into_inner()?)
}
