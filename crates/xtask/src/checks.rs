//! `cargo xtask test`: every check, the quick ones first.

use anyhow::Result;
use xshell::cmd;

use crate::build::{self, Profile};
use crate::sizes::Sizes;
use crate::tools::{self, WASM_TARGET};
use crate::{compat, format, imports, project};

pub fn run_all() -> Result<()> {
    imports::check()?;
    let sh = project::shell()?;
    tools::node::install_packages(&sh)?;
    let npm = tools::node::NPM;

    format::check_rust()?;
    cmd!(sh, "{npm} run lint").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    let wasm = tools::wasm_shell()?;
    cmd!(
        wasm,
        "cargo clippy -p sea-battle -p worker --target {WASM_TARGET} --all-targets -- -D warnings"
    )
    .run()?;
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    cmd!(
        sh,
        "cargo clippy {fuzz...} --no-default-features -- -D warnings"
    )
    .run()?;
    cmd!(sh, "cargo test --workspace").run()?;
    cmd!(sh, "{npm} run test:compat").run()?;

    build::site(Profile::Release)?;
    Sizes::measure(&project::built_site()?)?.check()?;
    compat::check(&sh, &project::built_site()?)?;

    cmd!(sh, "{npm} run test:browser")
        .envs(build::programs(&sh)?)
        .run()?;

    eprintln!("All checks passed.");
    Ok(())
}
