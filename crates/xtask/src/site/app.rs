//! Cuts the app into what the first shot needs, and the `split_*.wasm` that come on demand.
//!
//! The cut must come between the linker and wasm-bindgen, where Trunk has no hook. So this starts
//! again from Cargo's output, and replaces the files that Trunk made of it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, anyhow};
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

use super::{Sheets, glue, joined_styles, shrink};
use crate::project;
use crate::tools::WASM_TARGET;

/// Whether a file of Trunk's output is part of the uncut app.
pub fn is_trunks_copy(name: &str) -> bool {
    name.starts_with("app")
}

/// Writes the app into a folder of the site, and returns the folder's name, which changes with
/// its contents.
pub fn split(sh: &Shell, site: &Path, is_release: bool) -> Result<String> {
    let profile = if is_release { "site" } else { "debug" };
    let output = project::target_folder(sh)?.join(WASM_TARGET).join(profile);
    let mut linked = sh.read_binary_file(output.join("app.wasm"))?;
    if is_release {
        linked = shrink::before_split(&linked)?;
    }

    let folder = site.join("app");
    let main = folder.join("app.wasm");
    let mut options = Options::new(&linked);
    options.output_dir = &folder;
    options.main_out_path = &main;
    options.main_module = "./app.js";
    options.link_name = "./split.js";
    let mut modules = transform(options)
        .map_err(|error| anyhow!("can't split the app: {error:#}"))?
        .split_modules;

    let loader = folder.join("split.js");
    let mut script = glue::with_any_content_type(&sh.read_file(&loader)?)?;
    if is_release {
        sh.write_file(folder.join("lazy.css"), joined_styles(sh, Sheets::Lazy)?)?;
        script = glue::with_lazy_styles(&script)?;
    }
    sh.write_file(&loader, script)?;

    bind(sh, &main, &folder)?;
    sh.remove_path(&main)?;
    let script = folder.join("app.js");
    sh.write_file(&script, glue::with_plain_start(&sh.read_file(&script)?)?)?;
    modules.push(folder.join("app_bg.wasm"));
    if is_release {
        for module in &modules {
            shrink::optimise(sh, module)?;
        }
        shrink::shorten_imports(sh, &folder.join("app_bg.wasm"), &script)?;
    }

    let mut hasher = DefaultHasher::new();
    for name in project::files_under(&folder)? {
        sh.read_binary_file(folder.join(name))?.hash(&mut hasher);
    }
    let name = format!("app-{:016x}", hasher.finish());
    std::fs::rename(folder, site.join(&name))?;
    Ok(name)
}

/// Writes a module and its JavaScript glue into a folder.
pub fn bind(sh: &Shell, module: &Path, folder: &Path) -> Result<()> {
    Ok(cmd!(
        sh,
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir {folder} {module}"
    )
    .run()?)
}
