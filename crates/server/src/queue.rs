//! Gives [`online::queue`] its sockets and its time. It keeps nothing on the disk.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::routing::{MethodRouter, get};
use online::queue::{News, Place};
use tokio::sync::watch;
use tokio::time::{Duration, Instant, sleep};

use crate::gate::Gate;
use crate::limits::Limits;
use crate::socket::{CROWDED, Farewell, Heard, Socket};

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
    pub fn new(limits: Limits) -> Self {
        Self(Arc::new(Shared {
            line: Mutex::default(),
            started: Instant::now(),
            gate: Gate::new(limits.connections),
        }))
    }

    pub fn route(&self) -> MethodRouter {
        let queue = self.clone();
        get(async move |upgrade: WebSocketUpgrade| {
            Socket::accept(upgrade, async move |mut socket| {
                let farewell = match queue.gate().enter() {
                    Some(_place) => queue.serve(&mut socket, Ipv4Addr::LOCALHOST.into()).await,
                    None => Ok(CROWDED),
                };
                if let Ok(farewell) = farewell {
                    socket.close(farewell).await;
                }
            })
        })
    }

    pub fn gate(&self) -> &Gate {
        &self.0.gate
    }

    pub async fn keep_time(&self) -> Infallible {
        loop {
            sleep(TICK).await;
            self.tell(online::queue::Queue::tick);
        }
    }

    async fn serve(&self, socket: &mut Socket, client: IpAddr) -> Result<Farewell> {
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
                    heard = socket.listen(self.gate()) => match heard? {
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
        if !self.gate().is_closed() {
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
        self.0.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
