//! The package managers that can install a tool into a folder.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::node::NPM;

pub enum Source {
    /// Ready-built packages of conda-forge, for those who have micromamba.
    Conda(&'static [&'static str]),
    /// A package of npm, for those who have Node.js.
    Npm(&'static str),
    /// The arguments of `cargo install`: slow, but everyone has it.
    Cargo(Vec<String>),
}

impl Source {
    pub fn cargo(arguments: &[&str]) -> Self {
        Self::Cargo(arguments.iter().map(|&word| word.to_owned()).collect())
    }

    pub fn is_available(&self, sh: &Shell) -> bool {
        let manager = match self {
            Self::Conda(_) => "micromamba",
            Self::Npm(_) => NPM,
            Self::Cargo(_) => "cargo",
        };
        cmd!(sh, "{manager} --version")
            .ignore_stderr()
            .read()
            .is_ok()
    }

    /// Replaces whatever is in `prefix`: an old version, or the remains of a broken attempt.
    pub fn install(&self, sh: &Shell, prefix: &Path) -> Result<()> {
        sh.remove_path(prefix)?;
        let command = match self {
            Self::Conda(packages) => {
                let packages = packages.iter();
                cmd!(sh, "micromamba create --yes --quiet --prefix {prefix}")
                    .args(["--override-channels", "--channel", "conda-forge"])
                    .args(packages)
            }
            Self::Npm(package) => cmd!(sh, "{NPM} install --global --prefix {prefix} {package}"),
            // These tools run for a second or two, so optimising them costs more than it saves.
            Self::Cargo(arguments) => cmd!(sh, "cargo install --root {prefix} {arguments...}")
                .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
                .env("CARGO_PROFILE_RELEASE_LTO", "off"),
        };
        Ok(command.run()?)
    }
}
