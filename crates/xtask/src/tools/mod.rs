//! Finds the tools that the build needs, and installs the missing ones into .tools/.

mod catalog;
mod download;
pub mod node;
mod prefix;
mod program;
mod source;
mod version;
mod wasm_target;

use anyhow::Result;
use xshell::Shell;

use crate::project;
pub use wasm_target::WASM_TARGET;

/// A shell in which Cargo compiles to wasm, and Trunk and its tools are on PATH.
pub fn wasm_shell() -> Result<Shell> {
    let sh = project::shell()?;
    let lock_file = sh.read_file("Cargo.lock")?;
    for program in [
        catalog::trunk(),
        catalog::wasm_opt(),
        catalog::wasm_bindgen(&lock_file)?,
    ] {
        program.provide(&sh)?;
    }
    wasm_target::provide(&sh)?;
    Ok(sh)
}

/// A shell with leptosfmt on PATH.
pub fn leptosfmt_shell() -> Result<Shell> {
    let sh = project::shell()?;
    catalog::leptosfmt().provide(&sh)?;
    Ok(sh)
}
