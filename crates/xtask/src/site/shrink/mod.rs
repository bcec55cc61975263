//! Makes a release's wasm smaller once gzipped. docs/testing.md has what each step saves.

mod closures;
mod import_names;
mod locations;
mod order;
mod panics;
mod sections;
mod stand_ins;
mod stream_classes;
mod symbols;

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

/// The skipped passes remove repeats that gzip handles better. The lowest addresses are the far
/// end of the stack.
const PASSES: &str = "--skip-pass=merge-similar-functions --skip-pass=local-cse \
    --one-caller-inline-max-function-size 40 --low-memory-unused \
    -Oz --flatten --rereloop -Oz -Oz --flatten --rereloop -Oz -Oz --strip-producers";

/// Each run writes the code anew, so the last one must optimise that step too. Alignments are only
/// hints, and gzip does better when they are all alike.
const LAST_PASSES: &str = "--simplify-locals-nostructure --coalesce-locals-learning \
    --reorder-locals --vacuum --reorder-functions-by-name --dealign --strip-target-features \
    --optimize-level 2 --shrink-level 2 --generate-stack-ir --optimize-stack-ir";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue";

/// Frees the linker's output of references to what a release never uses.
pub fn before_split(linked: &[u8]) -> Result<Vec<u8>> {
    let wasm = stream_classes::without_stream_classes(linked)?;
    let wasm = locations::with_one_location(&panics::with_bare_traps(&wasm)?)?;
    stand_ins::with_stand_ins(&closures::without_call_once(&wasm)?)
}

pub fn optimise(sh: &Shell, module: &Path) -> Result<()> {
    wasm_opt(sh, module, PASSES)?;
    sh.write_file(
        module,
        order::named_in_order(&sh.read_binary_file(module)?)?,
    )?;
    wasm_opt(sh, module, LAST_PASSES)
}

/// Rewrites a module in place.
pub fn wasm_opt(sh: &Shell, module: &Path, passes: &str) -> Result<()> {
    let flags = passes.split(' ').chain(FEATURES.split(' '));
    let command = cmd!(sh, "wasm-opt {module} --output {module} {flags...}");
    Ok(command.quiet().run()?)
}

/// Gives short names to what a module imports from its glue.
pub fn shorten_imports(sh: &Shell, module: &Path, glue: &Path) -> Result<()> {
    let (wasm, script) =
        import_names::shortened(&sh.read_binary_file(module)?, &sh.read_file(glue)?)?;
    sh.write_file(module, wasm)?;
    Ok(sh.write_file(glue, script)?)
}
