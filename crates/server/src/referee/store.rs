//! The books on the disk, each in a file: how many fit, and for how long they stay. A file's date
//! is that of the last visit.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use online::referee::Book;
use serde::{Deserialize, Serialize};

use super::{BookId, disk, lock};

const VERSION: u32 = 1;
const KEPT: Duration = Duration::from_secs(30 * 24 * 3600);
/// A file takes whole blocks.
const BLOCK_BYTES: u64 = 4 << 10;
/// Enough for two books seldom to wait for each other.
const LOCKS: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Record<B> {
    version: u32,
    /// The referee's time when it was written.
    clock: u64,
    book: B,
}

/// The change was not kept.
pub struct Full;

pub struct Store {
    folder: PathBuf,
    most_bytes: u64,
    usage: Mutex<Usage>,
    locks: Vec<Mutex<()>>,
    hasher: RandomState,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    books: u64,
    bytes: u64,
}

impl Usage {
    /// After a file has changed its length. A missing one has none.
    fn with(self, from: Option<u64>, to: Option<u64>) -> Self {
        let bytes = |length: Option<u64>| length.unwrap_or(0).next_multiple_of(BLOCK_BYTES);
        Self {
            books: (self.books + u64::from(to.is_some())).saturating_sub(from.is_some().into()),
            bytes: (self.bytes + bytes(to)).saturating_sub(bytes(from)),
        }
    }
}

impl Store {
    pub fn open(folder: PathBuf, most_bytes: u64) -> io::Result<Self> {
        disk::create_folder(&folder)?;
        let mut usage = Usage::default();
        for entry in fs::read_dir(&folder)? {
            let file = disk::if_found(entry?.metadata())?;
            usage = usage.with(None, file.map(|file| file.len()));
        }
        Ok(Self {
            folder,
            most_bytes,
            usage: Mutex::new(usage),
            locks: (0..LOCKS).map(|_| Mutex::default()).collect(),
            hasher: RandomState::new(),
        })
    }

    pub fn count(&self) -> u64 {
        lock(&self.usage).books
    }

    /// Returns what `change` does, and whether it has changed the book, which is then on the disk.
    /// A book that is not there is a blank one.
    pub fn edit<T>(
        &self,
        id: BookId,
        clock: u64,
        change: impl FnOnce(&mut Book) -> T,
    ) -> Result<Result<(T, bool), Full>> {
        let path = self.path_of(id);
        let _held = self.hold(&path);
        let stored = disk::if_found(fs::read(&path)).context("can't read a book")?;
        let record = stored.as_deref().map(parse).transpose()?;
        let before = record.map(|record| record.book).unwrap_or_default();
        let mut book = before.clone();
        let outcome = change(&mut book);
        if book == before {
            return Ok(Ok((outcome, false)));
        }
        let bytes = serde_json::to_vec(&Record {
            version: VERSION,
            clock,
            book,
        })?;
        let from = stored.map(|stored| stored.len() as u64);
        let to = Some(bytes.len() as u64);
        if !self.make_room(from, to) {
            return Ok(Err(Full));
        }
        (disk::replace(&path, &bytes))
            .inspect_err(|_| self.resize(to, from))
            .context("can't write a book")?;
        Ok(Ok((outcome, true)))
    }

    /// Starts the book's 30 days anew.
    pub fn renew(&self, id: BookId) -> io::Result<()> {
        let path = self.path_of(id);
        let _held = self.hold(&path);
        let file = disk::if_found(File::options().write(true).open(&path))?;
        file.map_or(Ok(()), |file| file.set_modified(SystemTime::now()))
    }

    /// A draft that a crash has left goes the same way.
    pub fn forget_old(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let _held = self.hold(&path);
            if let Some(file) = disk::if_found(path.metadata())?
                && file.modified()?.elapsed().is_ok_and(|age| age > KEPT)
            {
                fs::remove_file(&path)?;
                self.resize(Some(file.len()), None);
            }
        }
        Ok(())
    }

    /// The referee's time at the last write. It reads every book.
    pub fn latest_clock(&self) -> io::Result<Option<u64>> {
        let mut latest = None;
        for entry in fs::read_dir(&self.folder)? {
            let bytes = disk::if_found(fs::read(entry?.path()))?.unwrap_or_default();
            latest = latest.max(parse(&bytes).ok().map(|record| record.clock));
        }
        Ok(latest)
    }

    /// The last quarter is for the books that are there to grow into.
    fn make_room(&self, from: Option<u64>, to: Option<u64>) -> bool {
        let spare = from.map_or(self.most_bytes / 4, |_| 0);
        let mut usage = lock(&self.usage);
        let next = usage.with(from, to);
        let fits = next.bytes <= usage.bytes.max(self.most_bytes - spare);
        if fits {
            *usage = next;
        }
        fits
    }

    fn resize(&self, from: Option<u64>, to: Option<u64>) {
        let mut usage = lock(&self.usage);
        *usage = usage.with(from, to);
    }

    fn path_of(&self, id: BookId) -> PathBuf {
        self.folder.join(format!("{}.json", id.hex()))
    }

    fn hold(&self, path: &Path) -> MutexGuard<'_, ()> {
        lock(&self.locks[self.hasher.hash_one(path) as usize % LOCKS])
    }
}

/// Its errors go into the log, so they quote nothing.
fn parse(bytes: &[u8]) -> Result<Record<Book>> {
    let record = serde_json::from_slice::<Record<Book>>(bytes).ok();
    let record = record.context("a book is damaged, or is a newer release's")?;
    ensure!(record.version == VERSION, "a book is a newer release's");
    Ok(record)
}
