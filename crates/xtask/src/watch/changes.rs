//! Waits for files to change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// One save is several events, and a formatter saves several files.
const QUIET_TIME: Duration = Duration::from_millis(100);

pub struct Changes {
    root: PathBuf,
    sources: &'static [&'static str],
    watcher: RecommendedWatcher,
    /// Unbounded, so that what is saved during a build is there after it.
    events: Receiver<notify::Result<Event>>,
}

impl Changes {
    /// `sources` are files and folders directly in `root`.
    pub fn watch(root: &Path, sources: &'static [&'static str]) -> Result<Self> {
        // macOS reports paths with their links resolved.
        let root = root.canonicalize()?;
        let (sender, events) = mpsc::channel();
        // A build reads the sources, and that must not count as a change.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(sender, config)?;
        // An editor may replace a file when it saves, so files are watched through their folder.
        watcher.watch(&root, RecursiveMode::NonRecursive)?;
        let mut changes = Self {
            root,
            sources,
            watcher,
            events,
        };
        for source in sources {
            changes.watch_folder(source)?;
        }
        Ok(changes)
    }

    /// Blocks until something has changed, and returns the paths from the root.
    pub fn wait(&mut self) -> Vec<String> {
        let mut changed = BTreeSet::new();
        let mut deadline: Option<Instant> = None;
        loop {
            let patience = deadline.map_or(Duration::MAX, |deadline| {
                deadline.saturating_duration_since(Instant::now())
            });
            let Ok(event) = self.events.recv_timeout(patience) else {
                return changed.into_iter().collect();
            };
            for name in self.names_in(event) {
                // Git may remove a whole folder and make it again, which ends the watch on it.
                if self.sources.contains(&name.as_str())
                    && let Err(error) = self.watch_folder(&name)
                {
                    eprintln!("warning: {error:#}");
                }
                changed.insert(name);
                deadline = Some(Instant::now() + QUIET_TIME);
            }
        }
    }

    fn watch_folder(&mut self, name: &str) -> Result<()> {
        let folder = self.root.join(name);
        if folder.is_dir() {
            self.watcher
                .watch(&folder, RecursiveMode::Recursive)
                .with_context(|| format!("can't watch {name}/"))?;
        }
        Ok(())
    }

    fn names_in(&self, event: notify::Result<Event>) -> Vec<String> {
        match event {
            // The system has dropped events, so anything may have changed.
            Ok(event) if event.need_rescan() => self.sources.iter().map(|&s| s.into()).collect(),
            Ok(event) => event
                .paths
                .iter()
                .filter_map(|path| path.strip_prefix(&self.root).ok())
                .filter(|path| self.sources.iter().any(|source| path.starts_with(source)))
                .map(|path| path.to_string_lossy().replace('\\', "/"))
                .filter(|name| !is_an_editors_own(name))
                .collect(),
            Err(error) => {
                eprintln!("warning: a change may be missed: {error}");
                Vec::new()
            }
        }
    }
}

/// Swap files, locks and backups, which change while the user only types.
fn is_an_editors_own(name: &str) -> bool {
    name.rsplit_once('/')
        .is_some_and(|(_, file)| file.starts_with(['.', '#']) || file.ends_with('~'))
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    /// Fails, rather than hangs, if the file's change is never reported.
    fn wait_for(mut changes: Changes, name: &'static str) -> (Changes, Vec<String>) {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut seen = Vec::new();
            while !seen.iter().any(|seen| seen == name) {
                seen.extend(changes.wait());
            }
            sender.send((changes, seen)).ok();
        });
        receiver.recv_timeout(Duration::from_secs(30)).unwrap()
    }

    #[test]
    fn reports_the_sources_that_changed_while_no_one_waited() {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.create_dir("src/pages").unwrap();
        let changes = Changes::watch(folder.path(), &["src", "index.html"]).unwrap();

        for name in ["README.md", "src/.a.rs.swp", "src/a.rs~", "index.html"] {
            sh.write_file(name, "text").unwrap();
        }
        sh.write_file("src/pages/a.rs", "text").unwrap();
        let (changes, mut seen) = wait_for(changes, "src/pages/a.rs");
        // Some systems report a file's folders too.
        seen.retain(|name| !folder.path().join(name).is_dir());
        seen.dedup();
        assert_eq!(seen, ["index.html", "src/pages/a.rs"]);

        fs::remove_dir_all(folder.path().join("src")).unwrap();
        sh.create_dir("src").unwrap();
        let (changes, _) = wait_for(changes, "src");
        sh.write_file("src/b.rs", "text").unwrap();
        wait_for(changes, "src/b.rs");
    }
}
