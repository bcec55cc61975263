//! How much a player downloads.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::project;

const MENU: &str = "to the menu";
const FIRST_SHOT: &str = "to the first shot";
/// In bytes of Brotli. Beyond it, split a screen off or raise it: it is no reason for worse code.
const ALARM: u64 = 475_000;

/// The Brotli copies of a release, in bytes for each part.
pub struct Sizes(BTreeMap<String, u64>);

impl Sizes {
    pub fn measure(site: &Path) -> Result<Self> {
        let files = project::files_under(site)?;
        let loader = files.iter().find(|name| name.ends_with("/split.js"));
        let loader = fs::read_to_string(site.join(loader.context("the site has no split.js")?))?;
        let of_match = pieces_of_a_match(&loader)?;

        let (mut parts, mut catalogue) = (BTreeMap::<_, u64>::new(), 0);
        for copy in &files {
            let size = site.join(copy).metadata()?.len();
            match copy.strip_suffix(".br") {
                Some(name) if name.starts_with("words-first") => catalogue = size.max(catalogue),
                Some(name) => *parts.entry(part_of(name, &of_match)).or_default() += size,
                None => {}
            }
        }
        let menu = parts[MENU] + catalogue;
        parts.extend([(MENU, menu), (FIRST_SHOT, menu + parts[FIRST_SHOT])]);
        let parts = parts
            .into_iter()
            .map(|(part, size)| (part.to_owned(), size));
        Ok(Self(parts.collect()))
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

/// The files that `lazy!(play: …)` fetches, without their extensions, among other words.
fn pieces_of_a_match(loader: &str) -> Result<Vec<&str>> {
    let statement = (loader.split("export const ")).find(|it| it.contains("/split_play.wasm"));
    let statement = statement.context("split.js does not load split_play.wasm")?;
    let words = statement.split(|letter: char| letter != '_' && !letter.is_alphanumeric());
    Ok(words.map(|word| word.trim_start_matches('_')).collect())
}

fn part_of<'a>(name: &'a str, of_match: &[&str]) -> &'a str {
    let (folder, file) = name.split_once('/').unwrap_or(("", name));
    match file.strip_suffix(".wasm") {
        Some(piece) if of_match.contains(&piece) => FIRST_SHOT,
        Some(piece) if piece.starts_with("chunk_") => "chunk_*.wasm",
        Some(piece) if piece != "app_bg" => file,
        _ if file == "later.css" => file,
        _ if name == "index.html" || folder.starts_with("app-") => MENU,
        _ => "the other pages and files",
    }
}

#[test]
fn the_alarm_counts_the_page_the_app_a_match_and_the_largest_catalogue() {
    let loader = r#"export const play = load("./split_play.wasm", [__chunk_12]);
        export const lazy = load("./split_lazy.wasm", [__chunk_1, __chunk_12]);"#;
    let sizes = |wasm: u64| {
        let (_, site) = project::scratch(&[
            ("index.html.br", "1"),
            ("app-1/split.js", loader),
            ("app-1/app.js.br", "1"),
            ("app-1/app_bg.wasm.br", &"1".repeat(wasm as usize)),
            ("app-1/split_play.wasm.br", "1"),
            ("app-1/chunk_12.wasm.br", "1"),
            ("words-first_1.en.txt.br", "22"),
            ("words-first_1.ru.txt.br", "1"),
            ("app-1/split_lazy.wasm.br", "on demand"),
            ("app-1/later.css.br", "on demand"),
            ("words-whole_1.ru.txt.br", "on demand"),
            ("app-1/chunk_1.wasm.br", "on demand"),
            ("play/index.html.br", "another page"),
            ("index.html.gz", "another copy"),
        ]);
        Sizes::measure(site.path()).unwrap()
    };
    assert!(sizes(ALARM - 6).check().is_ok() && sizes(ALARM - 5).check().is_err());
}
