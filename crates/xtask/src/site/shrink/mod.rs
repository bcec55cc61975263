//! Makes a release's wasm smaller once gzipped. docs/testing.md has what each step saves.

mod import_names;
mod order;
mod sections;
mod stream_classes;

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

pub use stream_classes::without_stream_classes;

/// gzip merges the copies of a generic function better than wasm-opt would.
const PASSES: &str = "--skip-pass=merge-similar-functions --one-caller-inline-max-function-size 40 \
    -Oz --flatten --rereloop -Oz -Oz --strip-producers";

const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --enable-simd";

pub fn optimise(sh: &Shell, module: &Path) -> Result<()> {
    let wasm_opt = |passes: &str| {
        let flags = passes.split(' ').chain(FEATURES.split(' '));
        cmd!(sh, "wasm-opt {module} --output {module} {flags...}")
            .quiet()
            .run()
    };
    wasm_opt(PASSES)?;
    sh.write_file(
        module,
        order::named_in_order(&sh.read_binary_file(module)?)?,
    )?;
    Ok(wasm_opt("--reorder-functions-by-name")?)
}

/// Gives short names to what a module imports from its glue.
pub fn shorten_imports(sh: &Shell, module: &Path, glue: &Path) -> Result<()> {
    let (wasm, script) =
        import_names::shortened(&sh.read_binary_file(module)?, &sh.read_file(glue)?)?;
    sh.write_file(module, wasm)?;
    Ok(sh.write_file(glue, script)?)
}
