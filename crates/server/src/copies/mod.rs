//! Keeps each player's sealed copy of their progress, which it can't read. [`copy::wire`] has the
//! requests.

mod body;
mod note;
mod rate;
mod route;
mod rules;
mod shelf;

use std::sync::Arc;

use copy::wire::{Closing, Mark, Part, Reply};
use online::crypto::Bytes;
use rusqlite::Connection;
use tokio::sync::Semaphore;

use crate::shares::Client;
use crate::store::{Failed, Ledger, Store};
pub use note::offer;
pub use route::route;
use rules::{Rates, Turn};
use shelf::{Id, Number};

/// Each may move 256 KiB, and the matches in their transaction wait for them all.
const JOBS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Copies {
    store: Store,
    jobs: Arc<Semaphore>,
    rates: Arc<Rates>,
}

impl Copies {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            jobs: Arc::new(Semaphore::new(JOBS_AT_ONCE)),
            rates: Arc::new(Rates::new()),
        }
    }

    pub fn forget_idle_rates(&self) {
        self.rates.forget_idle();
    }

    /// Erases the parts of copies that have expired, or whose closing was cut short.
    pub async fn erase_discarded(&self) -> Result<(), Failed> {
        while let Some(copy) = self.run(|db, _| Number::next_discarded(db)).await? {
            self.erase(copy).await?;
        }
        Ok(())
    }

    async fn read(&self, client: Client, name: Bytes, after: Mark) -> Result<Reply, Failed> {
        (self.take_turn(client, name, move |turn| turn.read(after))).await
    }

    async fn add(
        &self,
        client: Client,
        name: Bytes,
        after: Mark,
        part: Part,
    ) -> Result<Reply, Failed> {
        (self.take_turn(client, name, move |turn| turn.add(after, &part))).await
    }

    async fn close(&self, client: Client, name: Bytes, why: Closing) -> Result<Reply, Failed> {
        let closing = self.take_turn(client, name, move |turn| turn.close(why));
        let (reply, discarded) = closing.await?;
        if let Some(copy) = discarded {
            self.erase(copy).await?;
        }
        Ok(reply)
    }

    async fn erase(&self, copy: Number) -> Result<(), Failed> {
        while self.run(move |db, _| copy.erase_some(db)).await? {}
        Ok(())
    }

    async fn take_turn<T: Send + 'static>(
        &self,
        client: Client,
        name: Bytes,
        work: impl FnOnce(Turn) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failed> {
        let (rates, id) = (self.rates.clone(), Id::of(name));
        let job = self.run(move |db, ledger| {
            work(Turn {
                db,
                ledger,
                rates: &rates,
                client,
                id,
            })
        });
        job.await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection, &Ledger) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failed> {
        let permit = self.jobs.clone().acquire_owned().await.or(Err(Failed))?;
        // The permit goes with the job, which runs even if its client has left.
        let job = (self.store).run(|db, ledger| Ok((work(db, ledger)?, permit)));
        Ok(job.await?.0)
    }
}
