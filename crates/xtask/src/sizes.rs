//! How much a player downloads.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::project;

const FIRST_SHOT: &str = "to the first shot";
/// In bytes of Brotli. Beyond it, split a screen off or raise it: it is no reason for worse code.
const ALARM: u64 = 300_000;

/// The Brotli copies of a release, in bytes for each part.
pub struct Sizes(BTreeMap<String, u64>);

impl Sizes {
    pub fn measure(site: &Path) -> Result<Self> {
        let (mut parts, mut catalogue) = (BTreeMap::new(), 0);
        for copy in project::files_under(site)? {
            let size = site.join(&copy).metadata()?.len();
            match copy.strip_suffix(".br") {
                Some(name) if name.starts_with("words-") => catalogue = size.max(catalogue),
                Some(name) => *parts.entry(part_of(name).to_owned()).or_default() += size,
                None => {}
            }
        }
        *parts.entry(FIRST_SHOT.to_owned()).or_default() += catalogue;
        Ok(Self(parts))
    }

    pub fn print(&self) {
        eprintln!(
            "With Brotli (the alarm is at {} kB {FIRST_SHOT}):",
            ALARM / 1000
        );
        for (part, &size) in &self.0 {
            eprintln!("{:7.1} kB {part}", size as f64 / 1000.0);
        }
    }

    pub fn check(&self) -> Result<()> {
        let size = self.0[FIRST_SHOT];
        ensure!(
            size <= ALARM,
            "{size} bytes of Brotli {FIRST_SHOT}, and the alarm is at {ALARM}"
        );
        Ok(())
    }
}

fn part_of(name: &str) -> &str {
    match name.split_once('/') {
        Some((_, file)) if file.starts_with("split_") && file.ends_with(".wasm") => file,
        Some((_, file)) if file.starts_with("chunk_") && file.ends_with(".wasm") => "chunk_*.wasm",
        _ if name == "index.html" || name.starts_with("app-") => FIRST_SHOT,
        _ if name.starts_with("worker") && name.ends_with(".wasm") => name,
        _ => "the other pages and files",
    }
}

#[test]
fn the_alarm_counts_the_page_the_app_and_the_largest_catalogue() {
    let sizes = |wasm: usize| {
        let (_, site) = project::scratch(&[
            ("index.html.br", "1"),
            ("app-1/app.js.br", "1"),
            ("app-1/app_bg.wasm.br", &"1".repeat(wasm)),
            ("words-1.en.txt.br", "22"),
            ("words-1.ru.txt.br", "1"),
            ("app-1/split_lazy.wasm.br", "on demand"),
            ("app-1/chunk_1.wasm.br", "on demand"),
            ("play/index.html.br", "another page"),
            ("index.html.gz", "another copy"),
        ]);
        Sizes::measure(site.path()).unwrap()
    };
    assert!(sizes(299_996).check().is_ok() && sizes(299_997).check().is_err());
}
