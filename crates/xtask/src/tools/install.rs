//! Finds a program of a version that fits, or installs one into .tools/.

use std::ops::RangeBounds;
use std::path::{Path, PathBuf};
use std::{env, iter};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{NPM, download};
use crate::project;

/// Major, minor and patch.
type Version = [u32; 3];

pub enum Source<'a> {
    /// The makers' own build on GitHub: the repository, `TAG/FILE`, and what is added to the
    /// file's name to get its SHA-256, if they publish one.
    Release(&'a str, &'a str, Option<&'a str>),
    /// Ready-built packages of conda-forge, for those who have micromamba.
    Conda(&'a str),
    Npm(&'a str),
    /// The arguments of `cargo install`, and the only crates that repay optimising.
    Cargo(&'a str, &'a str),
}

/// Leaves a version that fits on the shell's PATH. The sources are tried in order.
pub fn provide(
    sh: &Shell,
    name: &str,
    versions: impl RangeBounds<Version>,
    sources: &[Source],
) -> Result<()> {
    let fits =
        |program: &Path| version_of(sh, program).is_some_and(|found| versions.contains(&found));
    if fits(name.as_ref()) {
        return Ok(());
    }
    let mut sources = sources.iter();
    while !fits(&prefix(name).join("bin").join(name)) {
        let source = sources.next().with_context(|| {
            format!(
                "can't install {name}: put it on PATH, in the version that docs/building.md names"
            )
        })?;
        eprintln!("Installing {name} into .tools/, once.");
        if let Err(error) = source.install(sh, name) {
            eprintln!("warning: {error:#}");
        }
    }
    put_first_on_path(sh, name)
}

impl Source<'_> {
    /// Replaces whatever is there: an old version, or the remains of a broken attempt.
    pub fn install(&self, sh: &Shell, name: &str) -> Result<()> {
        let prefix = prefix(name);
        sh.remove_path(&prefix)?;
        let command = match *self {
            Self::Release(repository, file, checksum) => {
                let host = sh
                    .var("TOOLS_MIRROR")
                    .unwrap_or("https://github.com".into());
                let url = format!(
                    "{}/{repository}/releases/download/{file}",
                    host.trim_end_matches('/')
                );
                return download::install(sh, &url, checksum, name, &prefix);
            }
            Self::Conda(packages) => cmd!(sh, "micromamba create --yes --quiet --prefix {prefix}")
                .args(["--override-channels", "--channel", "conda-forge"])
                .args(packages.split(' ')),
            Self::Npm(package) => cmd!(sh, "{NPM} install --global --prefix {prefix} {package}"),
            Self::Cargo(arguments, optimised) => {
                let settings = ["opt-level=0", "lto='off'", "codegen-units=16"].map(String::from);
                let optimised = optimised
                    .split_whitespace()
                    .map(|name| format!("package.{name}.opt-level=1"));
                cmd!(sh, "cargo install --root {prefix}")
                    .args(arguments.split(' '))
                    .args(
                        optimised
                            .chain(settings)
                            .map(|setting| format!("--config=profile.release.{setting}")),
                    )
            }
        };
        Ok(command.run()?)
    }
}

/// The folder that a tool is installed into. Its programs are in `bin`.
pub fn prefix(name: &str) -> PathBuf {
    project::root().join(".tools").join(name)
}

pub fn put_first_on_path(sh: &Shell, name: &str) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = iter::once(prefix(name).join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}

pub fn version_of(sh: &Shell, program: impl AsRef<Path>) -> Option<Version> {
    version_in(
        &cmd!(sh, "{program} --version")
            .ignore_stderr()
            .read()
            .ok()?,
    )
}

/// The first word that is a version, with zeros for the parts that it lacks.
pub fn version_in(text: &str) -> Option<Version> {
    text.split_whitespace().find_map(|word| {
        let mut version = [0; 3];
        for (number, part) in iter::zip(&mut version, word.trim_matches('v').split('.')) {
            *number = part.parse().ok()?;
        }
        Some(version)
    })
}

#[test]
fn reads_the_banners_of_the_tools() {
    assert_eq!(version_in("trunk 0.21.14"), Some([0, 21, 14]));
    assert_eq!(version_in("wasm-opt version 121 (a)"), Some([121, 0, 0]));
    assert_eq!(version_in("v20.19.2"), Some([20, 19, 2]));
    assert_eq!(version_in("trunk 0.22.0-beta.1"), None);
}
