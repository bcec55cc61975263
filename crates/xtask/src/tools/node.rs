//! The linters and the browser tests, which come from npm.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::version;

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// A copy of the lock file that node_modules/ was installed from.
const INSTALLED_LOCK_FILE: &str = "node_modules/.installed-package-lock.json";

/// Brings node_modules/ up to date with package-lock.json.
pub fn install_packages(sh: &Shell) -> Result<()> {
    let banner = cmd!(sh, "node --version").read().unwrap_or_default();
    ensure!(
        version::first_in(&banner) >= Some([20, 19, 0]),
        "this command needs Node.js 20.19 or later: install it from https://nodejs.org"
    );
    let lock_file = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK_FILE).ok().as_ref() != Some(&lock_file) {
        cmd!(sh, "{NPM} ci --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED_LOCK_FILE, lock_file)?;
    }
    Ok(())
}
