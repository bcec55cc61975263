//! The store's thread.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Instant;
use std::{iter, thread};

use anyhow::Result;
use rusqlite::{Connection, TransactionBehavior};

use super::{Capacity, Ledger, State, Totals};
use crate::lock;
use crate::monitor::{self, Failure, METRICS};

const JOBS_AT_ONCE: usize = 256;

pub type Job = Box<dyn FnOnce(&Connection, &Ledger) -> rusqlite::Result<Report> + Send>;
/// Hands a job's outcome to whoever waits for it. Dropping it tells them of a failure.
type Report = Box<dyn FnOnce()>;

pub struct Worker {
    db: Connection,
    ledger: Ledger,
    state: Arc<Mutex<State>>,
}

impl Worker {
    pub fn start(
        db: Connection,
        capacity: Capacity,
        state: Arc<Mutex<State>>,
    ) -> Result<mpsc::Sender<Job>> {
        let (sender, jobs) = mpsc::channel();
        let ledger = Ledger::open(&db, capacity)?;
        let worker = Self { db, ledger, state };
        let thread = thread::Builder::new().name("store".to_owned());
        thread.spawn(move || worker.work(&jobs))?;
        Ok(sender)
    }

    fn work(mut self, jobs: &mpsc::Receiver<Job>) {
        for first in jobs {
            let batch = iter::once(first).chain(jobs.try_iter().take(JOBS_AT_ONCE));
            let start = Instant::now();
            lock(&self.state).busy_since = Some(start);
            let outcome = self.commit(batch);
            lock(&self.state).busy_since = None;
            METRICS.note_commit(start.elapsed());
            match outcome {
                Ok(reports) => reports.into_iter().for_each(|report| report()),
                Err(error) => monitor::note_failure(Failure::Store, &error.into()),
            }
        }
    }

    fn commit(&mut self, batch: impl Iterator<Item = Job>) -> rusqlite::Result<Vec<Report>> {
        let db = (self.db).transaction_with_behavior(TransactionBehavior::Immediate)?;
        let reports: rusqlite::Result<_> = batch.map(|job| job(&db, &self.ledger)).collect();
        let (reports, totals) = (reports?, Totals::read(&db)?);
        db.commit()?;
        lock(&self.state).totals = totals;
        Ok(reports)
    }
}
