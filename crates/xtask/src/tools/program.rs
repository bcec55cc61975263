//! Trunk and the programs that it runs: which versions fit, and where to get one.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use super::source::Source;
use super::{prefix, put_first_on_path};

/// Major, minor and patch.
type Version = [u32; 3];

pub struct Program {
    name: &'static str,
    fits: RangeInclusive<Version>,
    /// Tried in order.
    sources: Vec<Source>,
    /// How to install it by hand.
    advice: String,
}

impl Program {
    pub fn trunk() -> Self {
        Self {
            name: "trunk",
            fits: [0, 21, 14]..=[0, 21, u32::MAX],
            sources: vec![
                Source::Conda(&["trunk>=0.21.14,<0.22"]),
                Source::cargo(&["trunk@0.21.14", "--locked"]),
                Source::cargo(&["trunk@0.21.14"]),
            ],
            advice: "run `cargo install trunk@0.21.14 --locked`".to_owned(),
        }
    }

    pub fn wasm_opt() -> Self {
        Self {
            name: "wasm-opt",
            fits: [116, 0, 0]..=[u32::MAX; 3],
            sources: vec![
                Source::Conda(&["binaryen>=116"]),
                Source::Npm("binaryen@121"),
                Source::cargo(&["wasm-opt@0.116.1"]),
            ],
            advice: "put Binaryen 116 or later on PATH, from your package manager or \
                     https://github.com/WebAssembly/binaryen/releases"
                .to_owned(),
        }
    }

    /// The program must be of the very version of the library that the app links.
    pub fn wasm_bindgen(lock_file: &str) -> Result<Self> {
        let version @ [major, minor, patch] =
            locked_version(lock_file, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
        let package = format!("wasm-bindgen-cli@{major}.{minor}.{patch}");
        Ok(Self {
            name: "wasm-bindgen",
            fits: version..=version,
            sources: vec![Source::cargo(&[&package, "--bin", "wasm-bindgen"])],
            advice: format!("run `cargo install {package}`"),
        })
    }

    /// Leaves a version that fits on the shell's PATH.
    pub fn provide(&self, sh: &Shell) -> Result<()> {
        let name = self.name;
        if self.fits(sh, name) {
            return Ok(());
        }
        let prefix = prefix(name);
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
        put_first_on_path(sh, &prefix)
    }

    fn fits(&self, sh: &Shell, program: impl AsRef<Path>) -> bool {
        let banner = cmd!(sh, "{program} --version").ignore_stderr().read();
        let version = banner.ok().and_then(|banner| first_version(&banner));
        version.is_some_and(|version| self.fits.contains(&version))
    }
}

/// The first word that is a version, with zeros for the parts that it lacks.
pub fn first_version(text: &str) -> Option<Version> {
    text.split_whitespace().find_map(|word| {
        let mut version = [0; 3];
        let parts = word.trim_matches(['v', '"']).split('.');
        for (number, part) in version.iter_mut().zip(parts) {
            *number = part.parse().ok()?;
        }
        Some(version)
    })
}

fn locked_version(lock_file: &str, package: &str) -> Option<Version> {
    let heading = format!("name = \"{package}\"");
    let mut entry = lock_file.lines().skip_while(|line| *line != heading);
    first_version(entry.nth(1)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_banners_of_the_tools() {
        assert_eq!(first_version("trunk 0.21.14"), Some([0, 21, 14]));
        assert_eq!(
            first_version("wasm-opt version 121 (version_121)"),
            Some([121, 0, 0])
        );
        assert_eq!(first_version("v20.19.2"), Some([20, 19, 2]));
        assert_eq!(first_version("trunk 0.22.0-beta.1"), None);
    }

    #[test]
    fn finds_a_package_by_its_whole_name() {
        let lock_file = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\n\
                         name = \"wasm-bindgen\"\r\nversion = \"0.2.99\"\r\n";
        assert_eq!(locked_version(lock_file, "wasm-bindgen"), Some([0, 2, 99]));
        assert_eq!(locked_version(lock_file, "wasm"), None);
    }
}
