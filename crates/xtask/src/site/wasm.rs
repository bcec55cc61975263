//! The site's wasm: the app, cut into pieces, and the computer's two workers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

use super::{import_names, integrity};
use crate::tools::WASM_TARGET;
use crate::{build, project};

/// What every browser of browsers.json has.
const FEATURES: &str = "--mvp-features --enable-mutable-globals --enable-sign-ext \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
    --enable-multivalue";

/// The skipped passes remove repeats that Brotli handles better. It also does better when like
/// functions lie together, and when the alignments, which are only hints, are all alike.
pub const APP_PASSES: &str = "--skip-pass=merge-similar-functions --skip-pass=local-cse -Oz \
    --reorder-functions-by-name --dealign";

/// Cuts the app into what the menu needs, and the `split_*.wasm` and `chunk_*.wasm` that
/// come on demand. Returns their folder.
///
/// The cut must come between the linker and wasm-bindgen, where Trunk has no hook. So this starts
/// again from Cargo's output, and replaces the files that Trunk made of it.
pub fn split_app(sh: &Shell, site: &Path, is_release: bool) -> Result<PathBuf> {
    for name in project::files_under(site)? {
        if name.starts_with("app") {
            sh.remove_path(site.join(name))?;
        }
    }
    let profile = if is_release { "site" } else { "debug" };
    let output = project::target_folder(sh)?.join(WASM_TARGET).join(profile);
    let linked = sh.read_binary_file(output.join("app.wasm"))?;

    let folder = site.join("app");
    let (main, loader) = (folder.join("app.wasm"), folder.join("split.js"));
    let mut options = Options::new(&linked);
    options.output_dir = &folder;
    options.main_out_path = &main;
    options.main_module = "./app.js";
    options.link_name = "./split.js";
    let pieces = transform(options).map_err(|error| anyhow!("can't split the app: {error:#}"))?;
    sh.write_file(&loader, with_any_content_type(&sh.read_file(&loader)?)?)?;
    bind(sh, &main, &folder)?;
    sh.remove_path(&main)?;

    if is_release {
        let main = folder.join("app_bg.wasm");
        for module in pieces.split_modules.iter().chain([&main]) {
            optimise(sh, module, APP_PASSES)?;
        }
        import_names::shorten(&main, &folder.join("app.js"))?;
    }
    Ok(folder)
}

/// Gives the app's folder a name that changes with its contents, and returns that.
pub fn name_by_contents(folder: &Path) -> Result<String> {
    let mut contents = Vec::new();
    for name in project::files_under(folder)? {
        contents.extend(fs::read(folder.join(name))?);
    }
    let name = format!("app-{}", integrity::short(&contents));
    fs::rename(folder, folder.with_file_name(&name))?;
    Ok(name)
}

/// The splitter's loader streams each file, which a browser allows only for `application/wasm`.
/// This one labels the files itself, whatever the host calls them.
fn with_any_content_type(loader: &str) -> Result<String> {
    const CALL: &str = "WebAssembly.instantiateStreaming(src,";
    const LABELLED: &str = r#"function labelled({ body, status }) {
        return new Response(body, { status, headers: { "Content-Type": "application/wasm" } });
    }"#;
    ensure!(loader.contains(CALL), "split.js has no `{CALL}`");
    Ok(loader.replace(CALL, &CALL.replace("src", "src.then(labelled)")) + LABELLED)
}

/// Trunk's worker becomes the one without vector instructions; public/worker_loader.js picks.
/// Only a release spends time on compiling the other: elsewhere the same code has both names.
pub fn add_second_worker(sh: &Shell, site: &Path, is_release: bool) -> Result<()> {
    let (simd, plain) = (
        site.join("worker_bg.wasm"),
        site.join("worker_plain_bg.wasm"),
    );
    sh.copy_file(site.join("worker.js"), site.join("worker_plain.js"))?;
    sh.copy_file(&simd, &plain)?;
    if !is_release {
        return Ok(());
    }
    // In one folder, each set of flags would undo the other's work.
    let target = project::target_folder(sh)?.join("simd");
    let flags = build::release_flags(sh)? + " -Ctarget-feature=+simd128";
    cmd!(sh, "cargo build --package worker --profile site")
        .args(["--bin", "worker", "--target", WASM_TARGET])
        .env("CARGO_TARGET_DIR", &target)
        .env(build::FLAGS_VARIABLE, flags)
        .run()?;
    let module = target.join(WASM_TARGET).join("site/worker.wasm");
    cmd!(
        sh,
        "wasm-bindgen --target no-modules --no-typescript --out-dir {site} {module}"
    )
    .run()?;
    optimise(sh, &plain, "-Oz")?;
    optimise(sh, &simd, "-Oz --enable-simd")
}

/// Writes a module and its JavaScript glue into a folder.
pub fn bind(sh: &Shell, module: &Path, folder: &Path) -> Result<()> {
    let bindgen = cmd!(
        sh,
        "wasm-bindgen --target web --no-typescript --keep-lld-exports"
    );
    Ok(bindgen.arg("--out-dir").args([folder, module]).run()?)
}

/// Rewrites a module in place.
pub fn optimise(sh: &Shell, module: &Path, passes: &str) -> Result<()> {
    let flags = FEATURES.split(' ').chain(passes.split(' '));
    let wasm_opt = cmd!(
        sh,
        "wasm-opt {module} -o {module} {flags...} --strip-producers"
    );
    Ok(wasm_opt.quiet().run()?)
}

#[test]
fn refuses_a_loader_of_another_shape() {
    assert!(with_any_content_type("WebAssembly.instantiate(bytes)").is_err());
}
