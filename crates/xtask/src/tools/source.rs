//! The ways to install a tool into a folder.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::download::Archive;
use super::node::NPM;

pub enum Source {
    /// The makers' own build, for those who have curl.
    Download(Archive),
    /// Ready-built packages of conda-forge, for those who have micromamba.
    Conda(&'static [&'static str]),
    /// A package of npm, for those who have Node.js.
    Npm(&'static str),
    /// The arguments of `cargo install`: slow, but everyone has it.
    Cargo(Vec<String>),
}

impl Source {
    /// These tools run for a second or two, so only the crates in `optimised` repay the time
    /// that optimising takes.
    pub fn cargo(arguments: &[&str], optimised: &[&str]) -> Self {
        let settings = ["opt-level=0", "lto='off'", "codegen-units=16"]
            .map(String::from)
            .into_iter()
            .chain(
                optimised
                    .iter()
                    .map(|name| format!("package.{name}.opt-level=1")),
            )
            .map(|setting| format!("--config=profile.release.{setting}"));
        let arguments = arguments.iter().map(|&word| word.to_owned());
        Self::Cargo(arguments.chain(settings).collect())
    }

    pub fn is_available(&self, sh: &Shell) -> bool {
        let program = match self {
            Self::Download(_) => "curl",
            Self::Conda(_) => "micromamba",
            Self::Npm(_) => NPM,
            Self::Cargo(_) => "cargo",
        };
        cmd!(sh, "{program} --version")
            .ignore_stderr()
            .read()
            .is_ok()
    }

    /// Replaces whatever is in `prefix`: an old version, or the remains of a broken attempt.
    pub fn install(&self, sh: &Shell, prefix: &Path) -> Result<()> {
        sh.remove_path(prefix)?;
        let command = match self {
            Self::Download(archive) => return archive.install(sh, prefix),
            Self::Conda(packages) => {
                let packages = packages.iter();
                cmd!(sh, "micromamba create --yes --quiet --prefix {prefix}")
                    .args(["--override-channels", "--channel", "conda-forge"])
                    .args(packages)
            }
            Self::Npm(package) => cmd!(sh, "{NPM} install --global --prefix {prefix} {package}"),
            Self::Cargo(arguments) => cmd!(sh, "cargo install --root {prefix} {arguments...}"),
        };
        Ok(command.run()?)
    }
}
