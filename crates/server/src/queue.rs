//! Gives [`online::queue`] its sockets and its time. It keeps nothing on the disk.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use axum::extract::ws::close_code;
use axum::routing::MethodRouter;
use online::queue::{News, Place};
use tokio::sync::watch;
use tokio::time::{Duration, Instant, sleep};

use crate::lock;
use crate::net::{Farewell, Heard, Socket};
use crate::shares::Gate;

const TICK: Duration = Duration::from_millis(500);
const NO_SEEK: Farewell = (close_code::POLICY, "invalid: not a message to a queue");
const HASTY: Farewell = (close_code::AGAIN, "rate-limited: too many messages");

#[derive(Clone)]
pub struct Queue(Arc<Shared>);

struct Shared {
    line: Mutex<Line>,
    started: Instant,
    gate: Gate,
}

#[derive(Default)]
struct Line {
    logic: online::queue::Queue,
    /// Only the latest news matter, so a socket that is slow holds no more.
    sockets: HashMap<Place, watch::Sender<News>>,
    last: Place,
}

impl Queue {
    pub fn new(gate: Gate) -> Self {
        Self(Arc::new(Shared {
            line: Mutex::default(),
            started: Instant::now(),
            gate,
        }))
    }

    pub fn route(&self) -> MethodRouter {
        let queue = self.clone();
        Socket::route(self.0.gate.clone(), async move |mut socket| {
            if let Ok(farewell) = queue.serve(&mut socket).await {
                socket.close(farewell).await;
            }
        })
    }

    pub fn looking(&self) -> u64 {
        self.line().logic.looking() as u64
    }

    pub fn pairings(&self) -> u64 {
        self.line().logic.pairings()
    }

    pub async fn keep_time(&self) -> Infallible {
        loop {
            sleep(TICK).await;
            self.tell(online::queue::Queue::tick);
        }
    }

    async fn serve(&self, socket: &mut Socket) -> Result<Farewell> {
        let client = socket.client().address();
        let (sender, mut news) = watch::channel(News::default());
        let place = {
            let mut line = self.line();
            line.last += 1;
            let place = line.last;
            line.sockets.insert(place, sender);
            place
        };
        let outcome = async {
            loop {
                tokio::select! {
                    _ = news.changed() => {
                        let text = news.borrow_and_update().to_string();
                        socket.send(text).await?;
                    }
                    heard = socket.listen() => match heard? {
                        Heard::Text(_) if socket.is_hasty() => return Ok(HASTY),
                        Heard::Text(text) if let Ok(seek) = text.parse() => {
                            self.tell(|logic, now| logic.hear(place, client, seek, now));
                        }
                        Heard::Text(_) | Heard::TooLarge => return Ok(NO_SEEK),
                        Heard::End(farewell) => return Ok(farewell),
                    },
                }
            }
        }
        .await;
        self.line().sockets.remove(&place);
        // A restart must not call off the matches that are about to begin.
        if !self.0.gate.is_closed() {
            self.tell(|logic, now| logic.leave(place, now));
        }
        outcome
    }

    fn tell(&self, step: impl FnOnce(&mut online::queue::Queue, u64) -> Vec<(Place, News)>) {
        let mut line = self.line();
        let now = self.0.started.elapsed().as_millis() as u64;
        for (place, news) in step(&mut line.logic, now) {
            if let Some(socket) = line.sockets.get(&place) {
                socket.send_replace(news);
            }
        }
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        lock(&self.0.line)
    }
}
