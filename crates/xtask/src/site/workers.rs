//! The computer's worker comes in two builds, with and without vector instructions.
//! public/worker_loader.js picks one.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::shrink;
use crate::tools::WASM_TARGET;
use crate::{project, rustflags};

/// The one file that may have vector instructions.
pub const SIMD_WORKER: &str = "worker_bg.wasm";
const PLAIN_WORKER: &str = "worker_plain_bg.wasm";

const PASSES: &str = "-Oz --strip-producers";

/// Trunk's worker becomes the plain one. Only a release spends time on compiling the other:
/// elsewhere the plain code goes under both names.
pub fn add_second_worker(sh: &Shell, site: &Path, is_release: bool) -> Result<()> {
    sh.copy_file(site.join("worker.js"), site.join("worker_plain.js"))?;
    sh.copy_file(site.join(SIMD_WORKER), site.join(PLAIN_WORKER))?;
    if !is_release {
        return Ok(());
    }
    build_with_simd(sh, site)?;
    shrink::wasm_opt(sh, &site.join(PLAIN_WORKER), PASSES)?;
    shrink::wasm_opt(
        sh,
        &site.join(SIMD_WORKER),
        &format!("{PASSES} --enable-simd"),
    )
}

fn build_with_simd(sh: &Shell, site: &Path) -> Result<()> {
    // In one folder, each set of flags would undo the other's work.
    let target = project::target_folder(sh)?.join("simd");
    cmd!(
        sh,
        "cargo build --package worker --bin worker --profile site --target {WASM_TARGET} --target-dir {target}"
    )
    .env(rustflags::VARIABLE, rustflags::simd())
    .run()?;
    let module = target.join(WASM_TARGET).join("site/worker.wasm");
    Ok(cmd!(
        sh,
        "wasm-bindgen --target no-modules --no-typescript --out-dir {site} {module}"
    )
    .run()?)
}
