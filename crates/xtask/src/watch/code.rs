//! Builds all of the watched site but its styles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::site::{self, Pages};
use crate::tools::WASM_TARGET;
use crate::{project, trunk};

pub const SOURCES: [&str; 8] = [
    "src",
    "crates",
    "public",
    "index.html",
    "build.rs",
    "Cargo.toml",
    "Cargo.lock",
    ".cargo",
];

/// Contents by name.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Code {
    pub pages: Pages,
    pub files: Files,
}

pub struct Builder {
    sh: Shell,
    trunk_output: PathBuf,
    app_output: PathBuf,
    /// Stays set after a failure, because the change that mends it may be anywhere.
    needs_trunk: bool,
}

impl Builder {
    pub fn new(sh: Shell, folder: &Path) -> Self {
        Self {
            sh,
            trunk_output: folder.join("trunk"),
            app_output: folder.join("app"),
            needs_trunk: true,
        }
    }

    pub fn build(&mut self, changed: &[String]) -> Result<Code> {
        if changed.iter().any(|name| name.starts_with("crates/xtask/")) {
            eprintln!("warning: xtask has changed: start the watch again to run the new one");
        }
        self.needs_trunk |= !changed.iter().all(|name| is_in_the_app_alone(name));
        if self.needs_trunk {
            self.run_trunk()?;
            self.needs_trunk = false;
        } else {
            // The same as Trunk's command, so that neither undoes the other's work.
            cmd!(self.sh, "cargo build --target {WASM_TARGET} --bin app").run()?;
        }

        let sh = &self.sh;
        sh.remove_path(&self.app_output)?;
        let app = site::split(sh, &self.app_output, false)?;
        let mut files = read_files(sh, &self.trunk_output, |name| {
            name != "index.html" && !site::is_trunks_copy(name)
        })?;
        files.extend(read_files(sh, &self.app_output, |_| true)?);
        let html = sh.read_file(self.trunk_output.join("index.html"))?;
        let pages = Pages::read(sh, html, app)?;
        Ok(Code { pages, files })
    }

    fn run_trunk(&self) -> Result<()> {
        // Trunk needs the file, though the watch replaces what it inlines.
        if !self.sh.path_exists(site::STYLE_BUNDLE) {
            self.sh.write_file(site::STYLE_BUNDLE, "")?;
        }
        let trunk = trunk::build(&self.sh)?
            .args(["--config", "crates/xtask/src/watch/Trunk.toml", "--dist"])
            .arg(&self.trunk_output);
        self.sh.create_dir(&self.trunk_output)?;
        trunk.run()?;
        site::add_second_worker(&self.sh, &self.trunk_output, false)
    }
}

/// Such a change leaves the worker, the page and the copied files as Trunk made them.
fn is_in_the_app_alone(name: &str) -> bool {
    Path::new(name).starts_with("src")
}

fn read_files(sh: &Shell, folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let mut files = Files::new();
    for name in project::files_under(folder)? {
        if is_wanted(&name) {
            let bytes = sh.read_binary_file(folder.join(&name))?;
            files.insert(name, bytes);
        }
    }
    Ok(files)
}
