//! Where things are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use xshell::{Cmd, Shell};

/// The workspace's root folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lives in crates/xtask")
}

/// A shell that starts in the root folder.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    Ok(sh)
}

/// `cargo run` describes xtask in variables. The build script of ring watches them, so a Cargo
/// that inherited them would rebuild the server after each one that the user runs.
pub fn cargo(sh: &Shell) -> Cmd<'_> {
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names
        .filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        .fold(sh.cmd("cargo"), Cmd::env_remove)
}

/// Where Cargo puts what it builds in a shell.
pub fn target_folder(sh: &Shell) -> Result<PathBuf> {
    if let Some(folder) = sh.var_os("CARGO_TARGET_DIR") {
        return Ok(root().join(folder));
    }
    // Cargo's settings can move it too. This program is in its debug/.
    let program = env::current_exe()?;
    let folder = program.ancestors().nth(2);
    Ok(folder.context("xtask is not in a target folder")?.into())
}

/// The folder of the site, if it has been built.
pub fn built_site() -> Result<PathBuf> {
    let dist = root().join("dist");
    ensure!(
        dist.join("index.html").is_file(),
        "dist/ holds no site: run `cargo xtask build`"
    );
    Ok(dist)
}

/// Every file under a folder, in order of name, as a relative path with forward slashes.
pub fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?;
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

/// The Rust files under a folder of the project, as paths from the root.
pub fn rust_files(folder: &str) -> Result<Vec<String>> {
    Ok(files_under(&root().join(folder))?
        .into_iter()
        .filter(|name| name.ends_with(".rs"))
        .map(|name| format!("{folder}/{name}"))
        .collect())
}

/// A shell in a temporary folder that has these files.
#[cfg(test)]
pub fn scratch(files: &[(&str, &str)]) -> (Shell, xshell::TempDir) {
    let sh = Shell::new().unwrap();
    let folder = sh.create_temp_dir().unwrap();
    sh.change_dir(folder.path());
    for (name, text) in files {
        sh.write_file(name, text).unwrap();
    }
    (sh, folder)
}
