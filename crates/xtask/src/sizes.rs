//! The size guard: how much a player downloads, and how much they may.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Result, ensure};

use crate::{gzip, project};

/// The limit on everything that is needed to reach the first shot, in gzipped bytes.
const PAGE_LIMIT: usize = 250_000;
/// The limit on the computer player's worker, in gzipped bytes.
const WORKER_LIMIT: usize = 90_000;

/// The limit on the screens that are fetched on demand, in gzipped bytes.
const LAZY_LIMIT: usize = 110_000;

/// The gzipped sizes of a built site.
#[derive(Debug, Default, PartialEq)]
pub struct Sizes {
    page: usize,
    worker: usize,
    lazy: usize,
}

impl Sizes {
    pub fn measure(site: &Path) -> Result<Self> {
        let mut sizes = Self::default();
        for name in project::files_under(site)? {
            sizes.add(&name, gzip::compress(&fs::read(site.join(&name))?)?.len());
        }
        Ok(sizes)
    }

    /// A file counts towards the page unless it is known not to, so a new one can't slip by.
    fn add(&mut self, name: &str, size: usize) {
        // A visit loads one route's page, and the large icons serve only to install the game.
        let spare =
            name.ends_with("/index.html") || name == "404.html" || name.starts_with("icon-");
        let file = name.rsplit('/').next().unwrap_or(name);
        // A chunk is code that several lazy parts share.
        let is_lazy =
            (file.starts_with("split_") || file.starts_with("chunk_")) && file.ends_with(".wasm");
        if name.starts_with("worker") {
            self.worker += size;
        } else if is_lazy {
            self.lazy += size;
        } else if !spare {
            self.page += size;
        }
    }

    fn rows(&self) -> [(&'static str, usize, usize); 3] {
        [
            ("page", self.page, PAGE_LIMIT),
            ("worker", self.worker, WORKER_LIMIT),
            ("lazy", self.lazy, LAZY_LIMIT),
        ]
    }

    pub fn check(&self) -> Result<()> {
        for (part, size, limit) in self.rows() {
            ensure!(
                size <= limit,
                "the {part} is {size} bytes gzipped, {} over its limit of {limit}",
                size - limit
            );
        }
        Ok(())
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:6} {:>9} {:>9}", "", "gzipped", "limit")?;
        for (part, size, limit) in self.rows() {
            let verdict = if size > limit { "  too large" } else { "" };
            let kilobytes = size as f64 / 1000.0;
            writeln!(
                f,
                "{part:6} {kilobytes:6.1} kB {:6} kB{verdict}",
                limit / 1000
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_what_one_visit_loads() {
        let mut sizes = Sizes::default();
        sizes.add("index.html", 1);
        sizes.add("app-12ab/app_bg.wasm", 2);
        sizes.add("snippets/new.js", 4);
        sizes.add("worker_bg.wasm", 8);
        sizes.add("play/index.html", 16);
        sizes.add("icon-512.png", 32);
        sizes.add("app-12ab/split_lazy.wasm", 64);
        sizes.add("app-12ab/split_other.wasm", 128);
        sizes.add("app-12ab/chunk_3.wasm", 256);
        sizes.add("app-12ab/split_loader.js", 512);
        assert_eq!(
            sizes,
            Sizes {
                page: 1 + 2 + 4 + 512,
                worker: 8,
                lazy: 64 + 128 + 256
            }
        );
    }

    #[test]
    fn refuses_one_byte_over_any_limit() {
        let fits = |page, worker, lazy| Sizes { page, worker, lazy }.check().is_ok();
        assert!(fits(PAGE_LIMIT, WORKER_LIMIT, LAZY_LIMIT));
        assert!(!fits(PAGE_LIMIT + 1, WORKER_LIMIT, LAZY_LIMIT));
        assert!(!fits(PAGE_LIMIT, WORKER_LIMIT + 1, LAZY_LIMIT));
        assert!(!fits(PAGE_LIMIT, WORKER_LIMIT, LAZY_LIMIT + 1));
    }
}
