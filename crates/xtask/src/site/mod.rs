//! Trunk's hook, which turns its output into a site that any static host can serve.

mod first_words;
mod import_names;
mod integrity;
mod pages;
pub mod preview;
pub mod relays;
mod routes;
mod service_worker;
mod styles;
pub mod wasm;
mod words;

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use crate::compress;
use first_words::Code;
use pages::Pages;
use relays::Servers;
use styles::Styles;

/// Set for the builds of `serve --watch`.
pub const WATCH_VARIABLE: &str = "SEA_BATTLE_WATCH";

/// Finishes the site that Trunk has put in a folder.
pub fn finish(sh: &Shell, site: &Path) -> Result<()> {
    let is_release = sh.var("TRUNK_PROFILE")? == "release";
    let is_watched = sh.var_os(WATCH_VARIABLE).is_some();
    let (app, styles) = (wasm::split_app(sh, site, is_release)?, Styles::read(sh)?);
    sh.write_file(app.join("later.css"), styles.later)?;
    let pages = Pages {
        html: sh.read_file(site.join("index.html"))?,
        languages: words::read(&sh.current_dir().join("locales"))?,
        code: Code::read(&app)?,
        app: wasm::name_by_contents(&app)?,
        styles: styles.main,
        is_watched,
    };
    for (name, text) in pages.render(sh)? {
        sh.write_file(site.join(name), text)?;
    }
    wasm::add_second_worker(sh, site, is_release)?;

    if is_watched {
        let proxied = r#"{"relays":["relay"],"referees":["relay/referee"]}"#;
        sh.write_file(site.join(relays::FILE), proxied)?;
        return Ok(sh.copy_file("public/unregister.js", site.join("sw.js"))?);
    }
    set_servers(sh, site, &Servers::default())?;
    if is_release {
        compress::add_copies(site)?;
    }
    Ok(())
}

/// Gives a finished site its relays and referees, in place of any that it had.
pub fn set_servers(sh: &Shell, site: &Path, servers: &Servers) -> Result<()> {
    relays::list(site, servers)?;
    // Last, because it lists the hash of every other file.
    service_worker::write(site, &sh.read_file("public/sw.js")?)
}
