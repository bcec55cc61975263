//! Finds a program of a version that fits, or installs one.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use super::prefix;
use super::source::Source;
use super::version::{self, Version};

pub struct Program {
    pub name: &'static str,
    pub fits: RangeInclusive<Version>,
    /// Tried in order.
    pub sources: Vec<Source>,
    /// How to install it by hand.
    pub advice: String,
}

impl Program {
    /// Leaves a version that fits on the shell's PATH.
    pub fn provide(&self, sh: &Shell) -> Result<()> {
        let name = self.name;
        if self.fits(sh, name) {
            return Ok(());
        }
        let prefix = prefix::of(name);
        let own_copy = prefix.join("bin").join(name);
        let mut sources = self.sources.iter().filter(|source| source.is_available(sh));
        while !self.fits(sh, &own_copy) {
            let Some(source) = sources.next() else {
                bail!(
                    "can't install {name}. To install it yourself, {}",
                    self.advice
                );
            };
            eprintln!("Installing {name} into .tools/, once.");
            if let Err(error) = source.install(sh, &prefix) {
                eprintln!("warning: {error:#}");
            }
        }
        prefix::put_first_on_path(sh, &prefix)
    }

    fn fits(&self, sh: &Shell, program: impl AsRef<Path>) -> bool {
        let banner = cmd!(sh, "{program} --version").ignore_stderr().read();
        let version = banner.ok().and_then(|banner| version::first_in(&banner));
        version.is_some_and(|version| self.fits.contains(&version))
    }
}
