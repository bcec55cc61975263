//! Builds the site with Trunk, whose hooks call back into [`crate::site`].

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::sizes::Sizes;
use crate::tools::WASM_TARGET;
use crate::{project, rustflags, site, tools, trunk};

#[derive(Clone, Copy)]
pub enum Profile {
    /// What Trunk.toml describes.
    Release,
    /// Cargo's incremental `dev` profile, and no wasm-opt.
    Fast,
}

impl Profile {
    pub fn new(fast: bool) -> Self {
        if fast { Self::Fast } else { Self::Release }
    }
}

/// Writes the site to dist/.
pub fn site(profile: Profile) -> Result<()> {
    // The hook reads it, but a mistake should not wait for the compiler.
    site::Address::from_env()?;
    let sh = tools::wasm_shell()?;
    let trunk = trunk::build(&sh)?;
    match profile {
        Profile::Fast => trunk
            .args(["--release=false", "--cargo-profile=dev"])
            .run()?,
        Profile::Release => {
            trunk
                .env(rustflags::VARIABLE, rustflags::small(&sh)?)
                .run()?;
            eprint!("{}", Sizes::measure(&project::built_site()?)?);
        }
    }
    Ok(())
}

/// Writes the benchmark's empty Leptos page to target/baseline/, built as the app is.
pub fn baseline() -> Result<()> {
    let sh = tools::wasm_shell()?;
    cmd!(
        sh,
        "cargo build --example baseline --profile site --target {WASM_TARGET}"
    )
    .env(rustflags::VARIABLE, rustflags::small(&sh)?)
    .run()?;
    let target = project::target_folder(&sh)?;
    let folder = project::root().join("target/baseline");
    site::bind(
        &sh,
        &target.join(WASM_TARGET).join("site/examples/baseline.wasm"),
        &folder,
    )?;
    site::optimise(&sh, &folder.join("baseline_bg.wasm"))?;
    let glue = folder.join("baseline.js");
    site::shorten_imports(&sh, &folder.join("baseline_bg.wasm"), &glue)?;
    sh.write_file(&glue, site::minified_script(&sh, &glue)?)?;
    Ok(sh.copy_file("bench/baseline/index.html", folder)?)
}

/// Builds the command-line player and the server. Returns each one's path, under the name of the
/// variable in which the scripts look for it.
pub fn programs(sh: &Shell) -> Result<[(&'static str, PathBuf); 2]> {
    // With `--workspace --tests` its features are those of `cargo test`, which has built them.
    cmd!(sh, "cargo build --workspace --tests").run()?;
    // All are `dev` builds, so they lie beside this program wherever the target folder is.
    let xtask = env::current_exe()?;
    let path = |name| xtask.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
    Ok([
        ("ARENA", path("arena")),
        ("SERVER", path("sea-battle-server")),
    ])
}
