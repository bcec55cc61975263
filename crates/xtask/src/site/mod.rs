//! Trunk's hooks, which turn its output into a site that any static host can serve.

mod app;
mod glue;
mod html;
mod integrity;
mod page;
mod pages;
mod preview;
mod relays;
mod routes;
mod scripts;
mod service_worker;
mod shrink;
mod styles;
mod workers;

use std::path::Path;

use anyhow::Result;
use sea_battle_server::RELAY_LIST;
use xshell::Shell;

use crate::project;
pub use app::{bind, is_trunks_copy, split};
pub use pages::Pages;
pub use preview::{Address, PICTURE};
pub use relays::{RelayAddress, RelayList};
pub use scripts::minified_script;
pub use shrink::{optimise, shorten_imports};
pub use styles::{STYLE_BUNDLE, Sheets, joined_styles};
pub use workers::{SIMD_WORKER, add_second_worker};

/// Writes the sheet that index.html inlines.
pub fn bundle_styles(sh: &Shell) -> Result<()> {
    let sheets = if is_release(sh)? {
        Sheets::First
    } else {
        Sheets::All
    };
    Ok(sh.write_file(STYLE_BUNDLE, joined_styles(sh, sheets)?)?)
}

fn is_release(sh: &Shell) -> Result<bool> {
    Ok(sh.var("TRUNK_PROFILE")? == "release")
}

/// Finishes the site that Trunk has put in a folder.
pub fn finish(sh: &Shell, site: &Path) -> Result<()> {
    for name in project::files_under(site)? {
        if is_trunks_copy(&name) {
            sh.remove_path(site.join(name))?;
        }
    }
    let is_release = is_release(sh)?;
    let app = split(sh, site, is_release)?;
    add_second_worker(sh, site, is_release)?;
    let files = project::files_under(site)?;
    for name in files.iter().filter(|name| name.ends_with(".js")) {
        let path = site.join(name);
        sh.write_file(&path, minified_script(sh, &path)?)?;
    }

    let html = sh.read_file(site.join("index.html"))?;
    for (name, page) in Pages::read(sh, html, app)?.render()? {
        sh.write_file(site.join(name), page)?;
    }
    set_relays(sh, site, &[])
}

/// Gives a finished site its relays, in place of any that it had.
pub fn set_relays(sh: &Shell, site: &Path, relays: &[RelayAddress]) -> Result<()> {
    relays::list(sh, site, relays)?;

    // Last, because it lists the hash of every other file.
    let mut release = Vec::new();
    // Some hosts refuse to serve their error page by its own name. The picture is for crawlers.
    // Our server adds its own relay to the list.
    for name in project::files_under(site)?
        .into_iter()
        .filter(|name| !["404.html", PICTURE, RELAY_LIST, "sw.js"].contains(&name.as_str()))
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
