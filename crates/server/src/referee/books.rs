//! The books that are in use, kept in memory so that a request need not read its book again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use online::referee::{Book, BookId};

use super::shelf::{Change, Outline, Rows};
use crate::lock;
use crate::monitor::{self, Failure};
use crate::shares::Client;
use crate::store::{self, Failed, Store};

/// Longer than most turns, and shorter than an idle phone's pause between readings.
const KEPT_OPEN: Duration = Duration::from_secs(20);

pub struct Books {
    store: Store,
    /// Each with the time when it was last asked for.
    open: Mutex<HashMap<[u8; 16], (Desk, Instant)>>,
}

/// One request at a time has it. It holds a book only as the store has it, if at all.
type Desk = Arc<tokio::sync::Mutex<Option<Open>>>;

#[derive(Default)]
struct Open {
    book: Book,
    /// `None` if it is not in the store.
    used: Option<u64>,
}

pub enum Edit<T> {
    Unchanged(T),
    /// It is on the disk.
    Kept(T),
    NoRoom,
}

impl Books {
    pub fn new(store: Store) -> Self {
        let open = Mutex::default();
        Self { store, open }
    }

    /// A book that is not there is a blank one. One that is there starts its 30 days anew.
    pub async fn edit<T>(
        &self,
        id: BookId,
        client: Client,
        work: impl FnOnce(&mut Book) -> T,
    ) -> Result<Edit<T>, Failed> {
        let mut desk = self.desk(id).lock_owned().await;
        let mut open = match desk.take() {
            Some(open) => open,
            None => self.read(id).await?,
        };
        let before = Outline::of(&open.book);
        let outcome = work(&mut open.book);
        let (has_changed, now) = (Outline::of(&open.book) != before, store::date_of_use());
        if has_changed || open.used.is_some_and(|used| used < now) {
            let change = Change::of(&open.book, &before);
            let write = move |db: &_, ledger: &_| change.write(db, ledger, client, id, now);
            if !self.store.run(write).await? {
                return Ok(Edit::NoRoom);
            }
            open.used = Some(now);
        }
        *desk = Some(open);
        Ok(if has_changed {
            Edit::Kept(outcome)
        } else {
            Edit::Unchanged(outcome)
        })
    }

    pub fn close_idle(&self) {
        lock(&self.open)
            .retain(|_, (desk, asked)| Arc::strong_count(desk) > 1 || asked.elapsed() < KEPT_OPEN);
    }

    fn desk(&self, id: BookId) -> Desk {
        let (mut open, now) = (lock(&self.open), Instant::now());
        let (desk, asked) = open.entry(id.0).or_insert_with(|| (Desk::default(), now));
        *asked = now;
        desk.clone()
    }

    async fn read(&self, id: BookId) -> Result<Open, Failed> {
        let Some(rows) = self.store.run(move |db, _| Rows::read(db, id)).await? else {
            return Ok(Open::default());
        };
        let book = rows.parse().map_err(|error| {
            monitor::note_failure(Failure::Book, &error);
            Failed
        })?;
        let used = Some(rows.used);
        Ok(Open { book, used })
    }
}

#[cfg(test)]
mod tests {
    use engine::Side;
    use online::referee::{Bytes, Deed, Entry};

    use super::*;

    #[tokio::test]
    async fn the_store_follows_logs_that_grow_and_go() {
        let folder = tempfile::tempdir().unwrap();
        let limits = crate::Limits {
            disk_mib: 2,
            ..Default::default()
        };
        let store = Store::open(folder.path(), limits, |_| Ok(())).unwrap();
        let entry = |at| Entry {
            seat: Side::P1,
            at,
            deed: Deed::Here,
            signature: Bytes::default(),
            receipt: None,
        };
        let (books, id) = (Books::new(store.clone()), BookId::default());
        let mut charges = Vec::new();
        for lengths in [&[(0, 2)][..], &[(0, 3), (1, 1)], &[(1, 2)]] {
            let log = |&(round, length)| (round, (0..length).map(entry).collect());
            let next = Book::default().with_logs(lengths.iter().map(log).collect());
            let edit = books.edit(id, Client::LOCAL, |book| book.clone_from(&next));
            assert!(matches!(edit.await, Ok(Edit::Kept(()))));
            assert_eq!(books.read(id).await.unwrap().book, next);
            charges.push(store.totals().bytes);
        }
        assert!(charges[0] < charges[1] && charges[0] == charges[2]);
    }
}
