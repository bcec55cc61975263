//! The size guard: how much a player downloads, and how much they may.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use sea_battle_server::RELAY_LIST;

use crate::{gzip, project, site};

/// The limit on everything that is needed to reach the first shot, in gzipped bytes.
const PAGE_LIMIT: usize = 250_000;
/// The limit on each copy of the computer player, in gzipped bytes.
const COMPUTER_LIMIT: usize = 90_000;
/// The limit on the screens that are fetched on demand, in gzipped bytes.
const LAZY_LIMIT: usize = 205_000;
/// The limit on all that an online match fetches, in gzipped bytes.
const ONLINE_LIMIT: usize = 120_000;

/// The gzipped sizes of a built site. A visit needs only one of the computer's three copies.
#[derive(Debug, Default, PartialEq)]
pub struct Sizes {
    page: usize,
    lazy: usize,
    online: usize,
    simd_worker: usize,
    plain_worker: usize,
    /// The page's own copy, for when no worker answers.
    fallback: usize,
}

impl Sizes {
    pub fn measure(site: &Path) -> Result<Self> {
        let files = project::files_under(site)?;
        let loader = files.iter().find(|name| name.ends_with("/split.js"));
        let loader = fs::read_to_string(site.join(loader.context("the site has no split.js")?))?;
        let mut sizes = Self::default();
        for name in &files {
            let size = gzip::compress(&fs::read(site.join(name))?)?.len();
            sizes.add(name, size, &loader);
        }
        Ok(sizes)
    }

    /// A file counts towards the page unless it is known not to, so a new one can't slip by.
    fn add(&mut self, name: &str, size: usize, loader: &str) {
        let file = name.rsplit('/').next().unwrap_or(name);
        let is_wasm = |prefix| file.starts_with(prefix) && file.ends_with(".wasm");
        let parts = match name {
            // A visit loads one route's page. The large icons serve only to install the game,
            // and the picture only to preview a link.
            "404.html" | site::PICTURE => vec![],
            _ if name.ends_with("/index.html") || name.starts_with("icon-") => vec![],
            "worker_loader.js" => vec![&mut self.simd_worker, &mut self.plain_worker],
            "worker.js" | site::SIMD_WORKER => vec![&mut self.simd_worker],
            "worker_plain.js" | "worker_plain_bg.wasm" => vec![&mut self.plain_worker],
            _ if file == "split_computer.wasm" => vec![&mut self.fallback],
            _ if file == "split_online.wasm" || name == RELAY_LIST => vec![&mut self.online],
            _ if file == "lazy.css" => vec![&mut self.lazy, &mut self.online],
            _ if is_wasm("split_") => vec![&mut self.lazy],
            // A chunk is code that split files share.
            _ if is_wasm("chunk_") => {
                let needs = |split| needs(loader, split, file);
                let mut parts = vec![&mut self.lazy];
                parts.extend(needs("online").then_some(&mut self.online));
                parts.extend(needs("computer").then_some(&mut self.fallback));
                parts
            }
            _ => vec![&mut self.page],
        };
        for part in parts {
            *part += size;
        }
    }

    fn rows(&self) -> [(&'static str, usize, usize); 6] {
        [
            ("page", self.page, PAGE_LIMIT),
            ("lazy screens", self.lazy, LAZY_LIMIT),
            ("online play", self.online, ONLINE_LIMIT),
            ("SIMD worker", self.simd_worker, COMPUTER_LIMIT),
            ("plain worker", self.plain_worker, COMPUTER_LIMIT),
            ("fallback", self.fallback, COMPUTER_LIMIT),
        ]
    }

    pub fn check(&self) -> Result<()> {
        for (part, size, limit) in self.rows() {
            ensure!(
                size <= limit,
                "{part}: {size} bytes gzipped, {} over its limit of {limit}",
                size - limit
            );
        }
        Ok(())
    }
}

/// Whether the minified loader fetches a chunk for a split file. It gives each chunk a constant, and
/// each split file a list of those. If it can't be read, every chunk counts.
fn needs(loader: &str, split: &str, chunk: &str) -> bool {
    let listed = || {
        let (before, _) = loader.split_once(&format!("/{chunk}"))?;
        let (before, _) = before.rsplit_once("(()=>{let")?;
        let constant = before.rsplit_once('=')?.0.rsplit([',', ' ']).next()?;
        let (_, after) = loader.split_once(&format!("/split_{split}.wasm"))?;
        let (list, _) = after.split_once("},[")?.1.split_once(']')?;
        Some(list.split(',').any(|name| name == constant))
    };
    listed().unwrap_or(true)
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:12} {:>9} {:>9}", "", "gzipped", "limit")?;
        for (part, size, limit) in self.rows() {
            let verdict = if size > limit { "  too large" } else { "" };
            let kilobytes = size as f64 / 1000.0;
            writeln!(
                f,
                "{part:12} {kilobytes:6.1} kB {:6} kB{verdict}",
                limit / 1000
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOADER: &str = "const a=i(()=>{let e=f(`./chunk_3.wasm`)},[]),o=i(()=>{let e=f(`./chunk_4.wasm`)},[]);\
        r(i(()=>{let e=f(`./split_online.wasm`)},[u,o]));r(i(()=>{let e=f(`./split_computer.wasm`)},[a]))";

    #[test]
    fn counts_what_one_visit_loads() {
        let mut sizes = Sizes::default();
        sizes.add("index.html", 1, LOADER);
        sizes.add("app-12ab/app_bg.wasm", 2, LOADER);
        sizes.add("snippets/new.js", 4, LOADER);
        sizes.add("worker_bg.wasm", 8, LOADER);
        sizes.add("play/index.html", 16, LOADER);
        sizes.add("icon-512.png", 32, LOADER);
        sizes.add("app-12ab/split_lazy.wasm", 64, LOADER);
        sizes.add("app-12ab/split_other.wasm", 128, LOADER);
        sizes.add("app-12ab/chunk_3.wasm", 256, LOADER);
        sizes.add("app-12ab/split_loader.js", 512, LOADER);
        sizes.add("app-12ab/split_computer.wasm", 1024, LOADER);
        sizes.add("worker_plain_bg.wasm", 2048, LOADER);
        sizes.add("worker_loader.js", 4096, LOADER);
        sizes.add("preview.png", 8192, LOADER);
        sizes.add("app-12ab/chunk_4.wasm", 1 << 14, LOADER);
        sizes.add("app-12ab/split_online.wasm", 1 << 15, LOADER);
        assert_eq!(
            sizes,
            Sizes {
                page: 1 + 2 + 4 + 512,
                lazy: 64 + 128 + 256 + (1 << 14),
                online: (1 << 14) + (1 << 15),
                simd_worker: 8 + 4096,
                plain_worker: 2048 + 4096,
                fallback: 256 + 1024,
            }
        );
    }

    #[test]
    fn refuses_one_byte_over_any_limit() {
        for (name, limit) in [
            ("index.html", PAGE_LIMIT),
            ("app/split_lazy.wasm", LAZY_LIMIT),
            ("app/split_online.wasm", ONLINE_LIMIT),
            ("worker_bg.wasm", COMPUTER_LIMIT),
            ("worker_plain_bg.wasm", COMPUTER_LIMIT),
            ("app/split_computer.wasm", COMPUTER_LIMIT),
        ] {
            let mut sizes = Sizes::default();
            sizes.add(name, limit, LOADER);
            assert!(sizes.check().is_ok(), "{name}");
            sizes.add(name, 1, LOADER);
            assert!(sizes.check().is_err(), "{name}");
        }
    }
}
