//! Runs Trunk.

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

/// Fetches the crates, and returns the `trunk build` that needs nothing more from the network.
pub fn build(sh: &Shell) -> Result<Cmd<'_>> {
    // Offline, Trunk uses the tools on PATH and downloads none. Nor may Cargo, so fetch first.
    cmd!(sh, "cargo fetch").run()?;
    let trunk = cmd!(sh, "trunk build --offline");
    // By convention any value but an empty one means no colour. Trunk exits on all but two.
    Ok(match sh.var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => trunk.env("NO_COLOR", "true"),
        _ => trunk.env_remove("NO_COLOR"),
    })
}
