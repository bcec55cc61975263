//! `cargo xtask bench`: the relay's part is a Rust program, and the others run in Chromium.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::site::wasm;
use crate::tools::WASM_TARGET;
use crate::{build, checks, project, tools};

/// With no parts named, runs them all.
pub fn run(parts: &[String], beside: Option<PathBuf>) -> Result<()> {
    let beside = beside.map(path::absolute).transpose()?;
    if let Some(site) = &beside {
        ensure!(
            site.join("index.html").is_file(),
            "{} holds no site",
            site.display()
        );
    }
    let sh = project::shell()?;
    let in_browser: Vec<_> = parts.iter().filter(|part| *part != "relay").collect();
    let has_relay = parts.is_empty() || in_browser.len() < parts.len();
    if parts.is_empty() || !in_browser.is_empty() {
        let node = tools::node_shell()?;
        build::site(false)?;
        baseline()?;
        for package in ["arena", "sea-battle-server"] {
            project::cargo(&sh)
                .args(["build", "--package", package])
                .run()?;
        }
        let beside = beside.map(|site| format!("--beside={}", site.display()));
        cmd!(node, "node bench/run.js {in_browser...} {beside...}")
            .envs(checks::programs()?)
            .run()?;
    }
    if has_relay {
        let build = "build --release --package sea-battle-server --bins --examples";
        project::cargo(&sh).args(build.split(' ')).run()?;
        let folder = project::target_folder(&sh)?.join("release");
        let [load, server] = ["examples/load", "sea-battle-server"]
            .map(|name| folder.join(format!("{name}{EXE_SUFFIX}")));
        cmd!(sh, "{load} {server}").run()?;
    }
    Ok(())
}

/// Writes the benchmark's empty Leptos page to target/baseline/, built as the app is.
fn baseline() -> Result<()> {
    let sh = tools::wasm_shell()?;
    cmd!(
        sh,
        "cargo build --example baseline --profile site --target {WASM_TARGET}"
    )
    .env(build::FLAGS_VARIABLE, build::release_flags(&sh)?)
    .run()?;
    let examples = project::target_folder(&sh)?
        .join(WASM_TARGET)
        .join("site/examples");
    let folder = project::root().join("target/baseline");
    sh.remove_path(&folder)?;
    wasm::bind(&sh, &examples.join("baseline.wasm"), &folder)?;
    wasm::optimise(&sh, &folder.join("baseline_bg.wasm"), wasm::APP_PASSES)?;
    sh.copy_file("bench/baseline/index.html", &folder)?;
    crate::compress::add_copies(&folder)
}
