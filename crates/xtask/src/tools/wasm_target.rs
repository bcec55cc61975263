//! Rust's standard library for wasm.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use wait_timeout::ChildExt;
use xshell::{Shell, cmd};

use super::prefix;
use super::source::Source;
use crate::project;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Behind some firewalls rustup hangs rather than fails.
const RUSTUP_TIME_LIMIT: Duration = Duration::from_secs(180);

/// A library fits only its own compiler, so without rustup it takes a whole toolchain.
const SPARE_TOOLCHAIN: Source =
    Source::Conda(&["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"]);

/// Leaves a Rust that compiles to wasm on the shell's PATH.
pub fn provide(sh: &Shell) -> Result<()> {
    if has_target(sh, "rustc") {
        return Ok(());
    }
    let prefix = prefix::of("rust");
    let spare_rustc = prefix.join("bin/rustc");
    if !has_target(sh, &spare_rustc) {
        match add_with_rustup() {
            Ok(()) if has_target(sh, "rustc") => return Ok(()),
            Ok(()) => eprintln!("warning: the rustc on PATH is not rustup's"),
            Err(error) => eprintln!("warning: rustup can't add the target: {error:#}"),
        }
        if SPARE_TOOLCHAIN.is_available(sh)
            && let Err(error) = SPARE_TOOLCHAIN.install(sh, &prefix)
        {
            eprintln!("warning: {error:#}");
        }
        ensure!(
            has_target(sh, &spare_rustc),
            "can't install Rust's {WASM_TARGET} target. To install it yourself, run \
             `rustup target add {WASM_TARGET}`, or put micromamba on PATH and try again"
        );
    }
    // Two compilers that share a folder keep rebuilding each other's work.
    sh.set_var(
        "CARGO_TARGET_DIR",
        project::root().join("target/spare-toolchain"),
    );
    prefix::put_first_on_path(sh, &prefix)
}

fn has_target(sh: &Shell, rustc: impl AsRef<Path>) -> bool {
    cmd!(sh, "{rustc} --print target-libdir --target {WASM_TARGET}")
        .ignore_stderr()
        .read()
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn add_with_rustup() -> Result<()> {
    eprintln!("$ rustup target add {WASM_TARGET}");
    let mut rustup = Command::new("rustup")
        .args(["target", "add", WASM_TARGET])
        .spawn()?;
    let Some(status) = rustup.wait_timeout(RUSTUP_TIME_LIMIT)? else {
        rustup.kill()?;
        rustup.wait()?;
        anyhow::bail!("it did not finish in {RUSTUP_TIME_LIMIT:?}");
    };
    ensure!(status.success(), "{status}");
    Ok(())
}
