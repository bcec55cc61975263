//! `cargo xtask serve --watch`: rebuilds what a change touches, and reloads the page.

mod changes;
mod code;
mod live_site;
mod reload;

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use sea_battle_server::static_host;

use crate::server::Server;
use crate::{project, site, tools};
use changes::Changes;
use code::Builder;
use live_site::LiveSite;

pub fn serve(server: Server) -> Result<()> {
    // Apart from dist/, so that it is never packed or served as a release.
    let folder = project::root().join("target/watch");
    let served = folder.join("site");
    let mut builder = Builder::new(tools::wasm_shell()?, &folder);
    let site = LiveSite::new(&served)?;
    // No gzip: it takes longer than sending the unoptimised wasm as it is.
    let router = static_host(&served).merge(reload::routes(site.versions()));
    let site = Arc::new(Mutex::new(site));

    // Before the first build, so that an edit made during it is seen.
    let style_changes = Changes::watch(project::root(), &["style"])?;
    let code_changes = Changes::watch(project::root(), &code::SOURCES)?;

    // Styles have a thread of their own, so that they never wait for the compiler.
    let sh = project::shell()?;
    keep_built("styles", style_changes, site.clone(), move |_| {
        let css = site::joined_styles(&sh, site::Sheets::All)?;
        Ok(|site: &mut LiveSite| site.set_styles(css))
    });
    keep_built("code", code_changes, site, move |changed| {
        let code = builder.build(changed)?;
        Ok(|site: &mut LiveSite| site.set_code(code))
    });
    server.run(&served, router)
}

/// Builds one part of the site now, and then again in the background after every change.
/// `build` returns the quick step that publishes its work, so the site is locked only for that.
fn keep_built<Publish: FnOnce(&mut LiveSite) -> Result<()>>(
    part: &'static str,
    mut changes: Changes,
    site: Arc<Mutex<LiveSite>>,
    mut build: impl FnMut(&[String]) -> Result<Publish> + Send + 'static,
) {
    let mut update = move |changed: &[String]| {
        let start = Instant::now();
        let outcome = build(changed)
            .and_then(|publish| publish(&mut site.lock().unwrap_or_else(PoisonError::into_inner)));
        match outcome {
            Ok(()) => eprintln!(
                "Built the {part} in {:.1} s.",
                start.elapsed().as_secs_f32()
            ),
            Err(error) => {
                eprintln!("error: {error:#}\nThe site stays as it was until the next change.");
            }
        }
    };
    update(&[]);
    thread::spawn(move || {
        loop {
            update(&changes.wait());
        }
    });
}
