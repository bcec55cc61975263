//! Checks a built site against what the oldest browsers have. scripts/compat/ holds the data, and
//! checks the styles and the scripts; the wasm is validated here.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasmparser::{Validator, WasmFeatures};
use xshell::{Shell, cmd};

use crate::project;
use crate::site::SIMD_WORKER;

/// By their names in MDN's data. One that is not listed here is refused.
const PROPOSALS: [(&str, WasmFeatures); 9] = [
    ("bulk-memory-operations", WasmFeatures::BULK_MEMORY),
    (
        "extended-constant-expressions",
        WasmFeatures::EXTENDED_CONST,
    ),
    ("fixed-width-SIMD", WasmFeatures::SIMD),
    ("multi-value", WasmFeatures::MULTI_VALUE),
    ("multiMemory", WasmFeatures::MULTI_MEMORY),
    (
        "non-trapping-float-to-int-conversions",
        WasmFeatures::SATURATING_FLOAT_TO_INT,
    ),
    ("reference-types", WasmFeatures::REFERENCE_TYPES),
    ("sign-extension-operations", WasmFeatures::SIGN_EXTENSION),
    ("tail-calls", WasmFeatures::TAIL_CALL),
];

pub fn check(sh: &Shell, site: &Path) -> Result<()> {
    let supported = cmd!(sh, "node scripts/compat/wasm-features.js").read()?;
    for name in project::files_under(site)? {
        if name.ends_with(".wasm") {
            check_module(&name, &fs::read(site.join(&name))?, allowed(&supported))?;
        }
    }
    Ok(cmd!(sh, "node scripts/compat/check.js {site}").run()?)
}

/// `supported` has one name on each line.
fn allowed(supported: &str) -> WasmFeatures {
    PROPOSALS
        .into_iter()
        .filter(|(name, _)| supported.lines().any(|line| line == *name))
        .fold(WasmFeatures::WASM1, |all, (_, feature)| all | feature)
}

fn check_module(name: &str, wasm: &[u8], allowed: WasmFeatures) -> Result<()> {
    let validate = |features| Validator::new_with_features(features).validate_all(wasm);
    // Some processors lack SIMD under any browser, so only the file behind the test may use it.
    let mut features = allowed - WasmFeatures::SIMD;
    if name == SIMD_WORKER {
        ensure!(
            validate(features).is_err(),
            "{name} has no vector instructions: is it a `--fast` build, or is RUSTFLAGS set?"
        );
        features |= WasmFeatures::SIMD;
    }
    validate(features)
        .with_context(|| format!("{name} needs more than the oldest browsers have"))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{CodeSection, Function, FunctionSection, Instruction, Module, TypeSection};

    use super::*;

    /// A module whose one function applies an instruction to a number.
    fn using(instruction: &Instruction) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        types.ty().function([], []);
        functions.function(0);
        let mut body = Function::new([]);
        body.instructions().i32_const(0);
        body.instruction(instruction).instructions().drop().end();
        let mut code = CodeSection::new();
        code.function(&body);
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&code);
        module.finish()
    }

    #[test]
    fn a_module_may_use_only_what_is_supported() {
        let wasm = using(&Instruction::I32Extend8S);
        assert!(check_module("a.wasm", &wasm, allowed("sign-extension-operations")).is_ok());
        assert!(check_module("a.wasm", &wasm, allowed("multi-value")).is_err());
    }

    #[test]
    fn vectors_are_in_one_worker_and_nowhere_else() {
        let [plain, vector] = [Instruction::Nop, Instruction::I16x8Splat].map(|one| using(&one));
        let passes = |name, wasm| check_module(name, wasm, allowed("fixed-width-SIMD")).is_ok();
        assert!(passes(SIMD_WORKER, &vector) && !passes(SIMD_WORKER, &plain));
        assert!(passes("app_bg.wasm", &plain) && !passes("app_bg.wasm", &vector));
    }
}
