//! `cargo xtask bench`: the relay's part is a Rust program, and the others run in Chromium.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::build::{self, Profile};
use crate::{project, tools};

const RELAY: &str = "relay";

/// With no parts named, runs them all.
pub fn run(parts: &[String]) -> Result<()> {
    let sh = project::shell()?;
    let in_browser: Vec<_> = parts.iter().filter(|part| *part != RELAY).collect();
    if parts.is_empty() || !in_browser.is_empty() {
        tools::node::install_packages(&sh)?;
        build::site(Profile::Release)?;
        build::baseline()?;
        cmd!(sh, "node bench/run.js {in_browser...}")
            .envs(build::programs(&sh)?)
            .run()?;
    }
    if parts.is_empty() || parts.iter().any(|part| part == RELAY) {
        relay(&sh)?;
    }
    Ok(())
}

fn relay(sh: &Shell) -> Result<()> {
    cmd!(
        sh,
        "cargo build --release --package sea-battle-server --bins --examples"
    )
    .run()?;
    let built =
        |name| anyhow::Ok(project::target_folder(sh)?.join(format!("release/{name}{EXE_SUFFIX}")));
    let (load, server) = (built("examples/load")?, built("sea-battle-server")?);
    Ok(cmd!(sh, "{load} {server}").run()?)
}
