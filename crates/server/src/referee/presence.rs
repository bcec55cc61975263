//! Who has a socket open at each book, and who is being waited for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use engine::{BySide, Side};
use online::referee::{BookId, Call, Visitor};
use tokio::sync::{Notify, oneshot};
use tokio::time::{Duration, timeout};

use crate::lock;

/// The socket of a suspended iPhone looks open, so only an answer shows that a player is there.
const ANSWER_WAIT: Duration = Duration::from_secs(3);
/// For the phone that has moved to say with what outcome. It may have closed before it could.
const OUTCOME_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
pub struct Presence(Arc<Mutex<HashMap<[u8; 16], Table>>>);

#[derive(Default)]
struct Table {
    sockets: Vec<(Side, Arc<Notify>)>,
    waits: BySide<Option<Wait>>,
}

/// Dropping it calls the wait off.
struct Wait {
    call: Call,
    line: oneshot::Sender<()>,
}

impl Wait {
    fn is_on(&self) -> bool {
        !self.line.is_closed()
    }
}

/// A socket's place at its book, until it is dropped.
pub struct Visit {
    pub visitor: Visitor,
    presence: Presence,
    nudge: Arc<Notify>,
}

impl Presence {
    pub fn enter(&self, visitor: Visitor) -> Visit {
        let nudge = Arc::new(Notify::new());
        self.at(visitor.book, |table| {
            table.sockets.push((visitor.seat, nudge.clone()));
        });
        Visit {
            visitor,
            presence: self.clone(),
            nudge,
        }
    }

    /// A table lasts while it has a socket or a wait.
    fn at<T>(&self, book: BookId, work: impl FnOnce(&mut Table) -> T) -> T {
        let mut tables = lock(&self.0);
        let table = tables.entry(book.0).or_default();
        let outcome = work(table);
        if table.sockets.is_empty() && !table.waits.iter().flatten().any(Wait::is_on) {
            tables.remove(&book.0);
        }
        outcome
    }
}

impl Visit {
    pub async fn nudged(&self) {
        self.nudge.notified().await;
    }

    pub fn nudge_others(&self) {
        self.presence.at(self.visitor.book, |table| {
            for (_, nudge) in &table.sockets {
                if !Arc::ptr_eq(nudge, &self.nudge) {
                    nudge.notify_one();
                }
            }
        });
    }

    /// The match is on this player's screen.
    pub fn show_up(&self) {
        let Visitor { book, seat, .. } = self.visitor;
        self.presence.at(book, |table| table.waits[seat] = None);
    }

    /// Whether the other player, whom this one has called, stays away.
    pub fn wait_for_answer(&self, call: Call) -> impl Future<Output = bool> + use<> {
        let other = self.visitor.seat.other();
        let has_socket = self.presence.at(self.visitor.book, |table| {
            table.sockets.iter().any(|&(seat, _)| seat == other)
        });
        self.wait(
            call,
            if has_socket {
                ANSWER_WAIT
            } else {
                Duration::ZERO
            },
        )
    }

    /// Whether the other player misses this one's move, and no call or later move follows it.
    pub fn wait_after_move(&self) -> impl Future<Output = bool> + use<> {
        self.wait(Call::News, OUTCOME_WAIT)
    }

    /// A seat has one wait, the latest. But mere news gives way to a call that says more.
    fn wait(&self, call: Call, time: Duration) -> impl Future<Output = bool> + use<> {
        let (presence, Visitor { book, seat, .. }) = (self.presence.clone(), self.visitor);
        let (line, called_off) = oneshot::channel();
        presence.at(book, |table| {
            let wait = &mut table.waits[seat.other()];
            let says_more = |wait: &Wait| wait.is_on() && wait.call != Call::News;
            if call != Call::News || !wait.as_ref().is_some_and(says_more) {
                *wait = Some(Wait { call, line });
            }
        });
        async move {
            let has_run_out = timeout(time, called_off).await.is_err();
            presence.at(book, |_| has_run_out)
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.presence.at(self.visitor.book, |table| {
            (table.sockets).retain(|(_, nudge)| !Arc::ptr_eq(nudge, &self.nudge));
        });
    }
}
