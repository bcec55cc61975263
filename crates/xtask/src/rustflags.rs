//! The compiler's flags for a release that depend on the machine, and so can't be in
//! .cargo/config.toml.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use xshell::{Shell, cmd};

/// Unlike RUSTFLAGS, this adds to the flags of .cargo/config.toml.
pub const VARIABLE: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";

/// Each makes LLVM write one bulk instruction where it would write several loads and stores.
const BULK_COPIES: [&str; 3] = [
    "--max-store-memcpy=",
    "--max-store-memmove=",
    "--max-store-memset=",
];

/// For all that Trunk builds.
pub fn small(sh: &Shell) -> Result<String> {
    // LLVM's options come and go, and it stops at one that it lacks.
    let help = cmd!(sh, "rustc -Cllvm-args=--help-hidden").ignore_status();
    let known = help.read()?;
    let mut flags = hiding_local_paths();
    let options = BULK_COPIES.iter().filter(|&option| known.contains(option));
    flags.extend(options.map(|option| format!("-Cllvm-args={option}1")));
    Ok(flags.join(" "))
}

/// For the worker that most browsers get.
pub fn simd() -> String {
    let mut flags = hiding_local_paths();
    flags.push("-Ctarget-feature=+simd128".to_owned());
    flags.join(" ")
}

/// Panic messages name the source files of dependencies, which lie in the builder's home.
fn hiding_local_paths() -> Vec<String> {
    env::var_os("CARGO_HOME")
        .and_then(|home| fs::read_dir(PathBuf::from(home).join("registry/src")).ok())
        .into_iter()
        .flatten()
        .flatten()
        .map(|registry| format!("--remap-path-prefix={}=crates", registry.path().display()))
        // Cargo splits the variable at spaces, and has no way to quote them.
        .filter(|flag| !flag.contains(char::is_whitespace))
        .collect()
}
