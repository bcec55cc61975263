//! Holds a release to what the oldest browsers have. The linters of scripts/compat/ read the
//! styles and the scripts, and the wasm is validated here.

use std::fs;

use anyhow::{Context, Result, ensure};
use wasmparser::{Validator, WasmFeatures};
use xshell::cmd;

use crate::project;
use crate::tools::{self, NPM};

pub fn check() -> Result<()> {
    let site = project::built_site()?;
    for name in project::files_under(&site)? {
        if name.ends_with(".wasm") {
            check_module(&name, &fs::read(site.join(&name))?)?;
        }
    }
    let sh = tools::node_shell()?;
    Ok(cmd!(sh, "{NPM} run compat").run()?)
}

/// They have WebAssembly 2.0 but for its vectors, which only the worker behind a test may use.
fn check_module(name: &str, wasm: &[u8]) -> Result<()> {
    let validate = |features| Validator::new_with_features(features).validate_all(wasm);
    let mut features = WasmFeatures::WASM2 - WasmFeatures::SIMD;
    if name == "worker_bg.wasm" {
        let advice = "is it a `--fast` build, or is RUSTFLAGS set?";
        ensure!(
            validate(features).is_err(),
            "{name} has no vector instructions: {advice}"
        );
        features |= WasmFeatures::SIMD;
    }
    validate(features)
        .with_context(|| format!("{name} needs more than the oldest browsers have"))?;
    Ok(())
}

#[test]
fn refuses_what_is_too_new_and_vectors_outside_their_worker() {
    use wasm_encoder::Instruction::{I16x8Splat, I32Extend8S, ReturnCall};
    use wasm_encoder::{CodeSection, Function, FunctionSection, Module, TypeSection};

    let passes = |name, instruction| {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        types.ty().function([], []);
        functions.function(0);
        let (mut body, mut code) = (Function::new([]), CodeSection::new());
        body.instructions().i32_const(0);
        body.instruction(&instruction).instructions().drop().end();
        let mut module = Module::new();
        module
            .section(&types)
            .section(&functions)
            .section(code.function(&body));
        check_module(name, &module.finish()).is_ok()
    };
    assert!(passes("a.wasm", I32Extend8S) && !passes("a.wasm", ReturnCall(0)));
    assert!(passes("worker_bg.wasm", I16x8Splat) && !passes("a.wasm", I16x8Splat));
    assert!(!passes("worker_bg.wasm", I32Extend8S));
}
