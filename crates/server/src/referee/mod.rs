//! Gives [`online::referee`] its sockets, its disk, its clock and its pushes.

mod clock;
mod connection;
mod disk;
mod keys;
mod presence;
mod store;

use std::convert::Infallible;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use axum::extract::WebSocketUpgrade;
use axum::routing::{MethodRouter, get};
use online::referee::{Answer, Ask, Book, BookId, Call, Refusal, Visitor};
use tokio::time::sleep;

use crate::gate::Gate;
use crate::limits::Limits;
use crate::push::{Delivery, PushOptions, Pushes, VapidKey};
use clock::Clock;
use presence::Presence;
use store::Store;

/// Where the referee is, from the site's root. A proxy's rule for the relay's path covers it.
pub const PATH: &str = "relay/referee";

#[derive(Clone)]
pub struct Referee(Arc<Shared>);

struct Shared {
    logic: online::referee::Referee,
    store: Store,
    clock: Clock,
    gate: Gate,
    presence: Presence,
    pushes: Pushes,
}

impl Referee {
    pub fn open(folder: &Path, limits: Limits, pushes: PushOptions) -> Result<Self> {
        let failure = || format!("can't keep the referee's data in {}", folder.display());
        disk::create_folder(folder).with_context(failure)?;
        let secret = keys::load(&folder.join("secret.key"), Some)?;
        let push_key = keys::load(&folder.join("vapid.key"), VapidKey::new)?;
        let store = Store::open(folder.join("books"), limits.referee_bytes());
        let store = store.with_context(failure)?;
        let clock = Clock::resume(folder.join("clock"), || store.latest_clock());
        Ok(Self(Arc::new(Shared {
            logic: online::referee::Referee::new(secret, push_key.public()),
            clock: clock.with_context(failure)?,
            store,
            gate: Gate::new(limits.connections),
            presence: Presence::default(),
            pushes: Pushes::new(push_key, pushes),
        })))
    }

    pub fn route(&self) -> MethodRouter {
        let referee = self.clone();
        get(async move |upgrade: WebSocketUpgrade| connection::accept(upgrade, referee))
    }

    pub fn gate(&self) -> &Gate {
        &self.0.gate
    }

    pub fn books(&self) -> u64 {
        self.0.store.count()
    }

    pub async fn forget_old(&self) -> Result<()> {
        let shared = self.0.clone();
        disk::off_thread(move || Ok(shared.store.forget_old()?)).await
    }

    /// A disk that stalls holds up the answers, and so the clock too.
    pub async fn keep_time(&self) -> Infallible {
        loop {
            for _ in 0..clock::TICKS_TO_SAVE {
                sleep(clock::TICK).await;
                self.0.clock.tick();
            }
            let shared = self.0.clone();
            if let Err(error) = disk::off_thread(move || Ok(shared.clock.save()?)).await {
                eprintln!("error: can't save the referee's clock: {error:#}");
            }
        }
    }

    /// The answer, and whether the book has changed.
    async fn answer(&self, visitor: Visitor, ask: Ask) -> Result<(Answer, bool)> {
        let shared = self.0.clone();
        disk::off_thread(move || {
            let now = shared.clock.now();
            let outcome = shared.store.edit(visitor.book, now, |book| {
                shared.logic.answer(book, visitor, &ask, now)
            })?;
            if let Ok((Answer::Welcome { .. }, _)) = outcome {
                let renewal = shared.store.renew(visitor.book);
                renewal.context("can't renew a book")?;
            }
            Ok(outcome.unwrap_or((Answer::Refused(Refusal::Full), false)))
        })
        .await
    }

    /// Tells the caller's opponent, if they turn out to be away.
    fn push_if(
        &self,
        is_away: impl Future<Output = bool> + Send + 'static,
        caller: Visitor,
        call: Call,
    ) {
        let referee = self.clone();
        tokio::spawn(async move {
            if is_away.await
                && let Err(error) = referee.push(caller, call).await
            {
                eprintln!("error: can't send a push: {error:#}");
            }
        });
    }

    async fn push(&self, caller: Visitor, call: Call) -> Result<()> {
        let (id, seat) = (caller.book, caller.seat.other());
        let taken = self.edit(id, move |book| book.take_push(seat, call));
        let Some(subscription) = taken.await? else {
            return Ok(());
        };
        if self.0.pushes.send(&subscription, call).await? == Delivery::Gone {
            let gone = subscription.endpoint;
            let forget = move |book: &mut Book| book.unsubscribe(seat, &gone);
            self.edit(id, forget).await?;
        }
        Ok(())
    }

    async fn edit<T: Send + 'static>(
        &self,
        id: BookId,
        change: impl FnOnce(&mut Book) -> T + Send + 'static,
    ) -> Result<T> {
        let shared = self.0.clone();
        let outcome = disk::off_thread(move || shared.store.edit(id, shared.clock.now(), change));
        Ok(outcome.await?.ok().context("the disk is full")?.0)
    }
}

/// Nothing under these locks is left half done by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
