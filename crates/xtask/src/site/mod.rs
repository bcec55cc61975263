//! Trunk's hooks, which turn its output into a site that any static host can serve.

mod integrity;
mod page;
mod service_worker;
mod styles;

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use xshell::Shell;

use crate::project;
use page::Page;
pub use styles::bundle_styles;

/// The app's routes besides the root. A static host answers a deep link only if a file is there.
const ROUTES: [&str; 8] = [
    "play",
    "help",
    "settings",
    "stats",
    "review",
    "daily",
    "challenge",
    "hunt",
];

/// Finishes the site that Trunk has put in a folder.
pub fn finish(sh: &Shell, site: &Path) -> Result<()> {
    let files = project::files_under(site)?;
    for name in files.iter().filter(|name| name.ends_with(".js")) {
        let path = site.join(name);
        sh.write_file(&path, minified_script(sh, &path)?)?;
    }

    let app_file = |extension| {
        files
            .iter()
            .find(|name| name.starts_with("app") && name.ends_with(extension))
            .with_context(|| format!("Trunk wrote no app*{extension}"))
    };
    let page = Page {
        html: &sh.read_file(site.join("index.html"))?,
        boot_script: &minified_script(sh, Path::new("public/boot.js"))?,
        glue: app_file(".js")?,
        wasm: app_file(".wasm")?,
    };
    sh.write_file(site.join("index.html"), page.render("./")?)?;
    for route in ROUTES {
        sh.write_file(site.join(route).join("index.html"), page.render("../")?)?;
    }

    // Last, because it lists the hash of every other file.
    let mut release = Vec::new();
    for name in project::files_under(site)? {
        let hash = integrity::of(&sh.read_binary_file(site.join(&name))?);
        release.push((name, hash));
    }
    let source = minified_script(sh, Path::new("public/sw.js"))?;
    sh.write_file(
        site.join("sw.js"),
        service_worker::render(&source, &release),
    )?;
    Ok(())
}

/// Drops comments and spaces, and rewrites nothing.
fn minified_script(sh: &Shell, path: &Path) -> Result<String> {
    let source = sh.read_file(path)?;
    let minified = minifier::js::minify(&source)
        .map_err(|error| anyhow!("can't minify {}: {error}", path.display()))?;
    Ok(minified.to_string())
}
