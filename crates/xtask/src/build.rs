//! Builds the site with Trunk, whose hook calls back into [`crate::site`].

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::site::preview;
use crate::sizes::Sizes;
use crate::{project, tools};

/// Unlike RUSTFLAGS, this adds to the flags of .cargo/config.toml.
pub const FLAGS_VARIABLE: &str = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
/// Trunk's flags for Cargo's incremental `dev` profile.
pub const FAST: [&str; 2] = ["--release=false", "--cargo-profile=dev"];

/// Writes the site to dist/.
pub fn site(is_fast: bool) -> Result<()> {
    let sh = tools::wasm_shell()?;
    let trunk = trunk(&sh, "build")?;
    if is_fast {
        return Ok(trunk.args(FAST).run()?);
    }
    trunk.env(FLAGS_VARIABLE, release_flags(&sh)?).run()?;
    Sizes::measure(&project::built_site()?)?.print();
    Ok(())
}

pub fn trunk<'a>(sh: &'a Shell, command: &str) -> Result<Cmd<'a>> {
    // The hook reads it, but a mistake should not wait for the compiler.
    preview::site_address()?;
    // Offline, Trunk uses the tools on PATH and downloads none. Nor may Cargo, so fetch first.
    cmd!(sh, "cargo fetch").run()?;
    let trunk = cmd!(sh, "trunk {command} --offline");
    // By convention any value but an empty one means no colour. Trunk exits on all but two.
    Ok(match sh.var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => trunk.env("NO_COLOR", "true"),
        _ => trunk.env_remove("NO_COLOR"),
    })
}

/// Panic messages name source files, and must not say where those lie on the builder's machine.
pub fn release_flags(sh: &Shell) -> Result<String> {
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    let mut folders = vec![(PathBuf::from(sysroot), "rust")];
    let registries = fs::read_dir(PathBuf::from(env::var("CARGO_HOME")?).join("registry/src"));
    folders.extend(
        registries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| (entry.path(), "crates")),
    );
    let flags: Vec<_> = (folders.iter())
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()))
        // Cargo splits the variable at spaces, and has no way to quote them.
        .filter(|flag| !flag.contains(char::is_whitespace))
        .collect();
    Ok(flags.join(" "))
}
