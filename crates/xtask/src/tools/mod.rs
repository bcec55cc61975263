//! Finds the tools that the build needs, and installs the missing ones into .tools/.

pub mod node;
mod program;
mod source;
mod wasm_target;

use std::path::{Path, PathBuf};
use std::{env, iter};

use anyhow::Result;
use xshell::Shell;

use crate::project;
use program::Program;
pub use wasm_target::WASM_TARGET;

/// A shell in which Cargo compiles to wasm, and Trunk and its tools are on PATH.
pub fn wasm_shell() -> Result<Shell> {
    let sh = project::shell()?;
    let lock_file = sh.read_file("Cargo.lock")?;
    for program in [
        Program::trunk(),
        Program::wasm_opt(),
        Program::wasm_bindgen(&lock_file)?,
    ] {
        program.provide(&sh)?;
    }
    wasm_target::provide(&sh)?;
    Ok(sh)
}

/// The folder that a tool is installed into. Its programs are in `bin`.
fn prefix(tool: &str) -> PathBuf {
    project::root().join(".tools").join(tool)
}

fn put_first_on_path(sh: &Shell, prefix: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = iter::once(prefix.join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}
