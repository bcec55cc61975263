//! Trunk's hooks, which turn its output into a site that any static host can serve.

mod app;
mod integrity;
mod page;
mod scripts;
mod service_worker;
mod styles;

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use crate::project;
pub use app::{bind, optimise};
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
    let app = app::split(sh, site)?;
    let files = project::files_under(site)?;
    for name in files.iter().filter(|name| name.ends_with(".js")) {
        let path = site.join(name);
        sh.write_file(&path, minified_script(sh, &path)?)?;
    }

    let page = Page {
        html: &sh.read_file(site.join("index.html"))?,
        boot_script: &minified_script(sh, Path::new("public/boot.js"))?,
        app: &app,
    };
    sh.write_file(site.join("index.html"), page.render("./")?)?;
    for route in ROUTES {
        sh.write_file(site.join(route).join("index.html"), page.render("../")?)?;
    }
    let not_found = Page {
        html: &sh.read_file("public/not-found.html")?,
        boot_script: &minified_script(sh, Path::new("public/not-found.js"))?,
        ..page
    };
    sh.write_file(site.join("404.html"), not_found.render("./")?)?;

    // Last, because it lists the hash of every other file.
    let mut release = Vec::new();
    // Some hosts refuse to serve their error page by its own name.
    for name in project::files_under(site)?
        .into_iter()
        .filter(|name| name != "404.html")
    {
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

pub fn minified_script(sh: &Shell, path: &Path) -> Result<String> {
    scripts::minify(&path.to_string_lossy(), &sh.read_file(path)?)
}
