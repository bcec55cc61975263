//! The folder that a tool is installed into. Its programs are in `bin`.

use std::path::{Path, PathBuf};
use std::{env, iter};

use anyhow::Result;
use xshell::Shell;

use crate::project;

pub fn of(tool: &str) -> PathBuf {
    project::root().join(".tools").join(tool)
}

pub fn put_first_on_path(sh: &Shell, prefix: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    let folders = iter::once(prefix.join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(folders)?);
    Ok(())
}
