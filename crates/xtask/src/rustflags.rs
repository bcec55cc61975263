//! The compiler's flags for a release that depend on the machine, and so can't be in
//! .cargo/config.toml.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use xshell::{Shell, cmd};

/// Unlike RUSTFLAGS, this adds to the flags of .cargo/config.toml.
pub const VARIABLE: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";

/// LLVM's options, with their values.
const OPTIONS: [(&str, u8); 4] = [
    // Each of these gives one bulk instruction in place of several loads and stores.
    ("--max-store-memcpy=", 1),
    ("--max-store-memmove=", 1),
    ("--max-store-memset=", 1),
    // A call is short in wasm, so inlining one saves less than the default of 25 supposes.
    ("--inline-call-penalty=", 10),
];

/// For all that Trunk builds.
pub fn small(sh: &Shell) -> Result<String> {
    // LLVM's options come and go, and it stops at one that it lacks.
    let help = cmd!(sh, "rustc -Cllvm-args=--help-hidden").ignore_status();
    let known = help.read()?;
    let mut flags = hiding_local_paths();
    let options = OPTIONS.iter().filter(|(name, _)| known.contains(name));
    flags.extend(options.map(|(name, value)| format!("-Cllvm-args={name}{value}")));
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
