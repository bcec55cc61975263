//! A phone's socket, with the limits that all the services share.

use anyhow::{Context, Result, bail};
use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::routing::{MethodRouter, get};
use tokio::time::{Duration, Instant, sleep_until};
use tokio_tungstenite::tungstenite;

use super::peer::Peer;
use crate::monitor::{self, Limit, METRICS};
use crate::shares::{Client, Gate, Work};

const BUFFER_BYTES: usize = 2 << 10;
/// A message above a service's limit is refused. One above this is not even read, and ends the
/// connection.
const READ_BYTES: usize = 16 << 10;
const MESSAGES_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// The game speaks at least once a minute.
const SILENCE: Duration = Duration::from_secs(300);

/// A close code, and the reason.
pub type Farewell = (u16, &'static str);

const CROWDED: Farewell = (close_code::AGAIN, "rate-limited: too many connections");
const STOPPING: Farewell = (close_code::RESTART, "error: shutting down");
const SILENT: Farewell = (close_code::POLICY, "error: silent for five minutes");

pub enum Heard {
    /// A binary message comes as an empty text.
    Text(Utf8Bytes),
    TooLarge,
    End(Farewell),
}

pub struct Socket {
    inner: WebSocket,
    peer: Peer,
    gate: Gate,
    has_place: bool,
    /// When its client's pace lets the next message be read.
    turn: Option<Instant>,
    heard: Instant,
    minute_began: Instant,
    messages: u32,
}

impl Socket {
    /// A socket for which the gate has no place is served too, and hears its end at once.
    pub fn route<F: Future<Output = ()> + Send + 'static>(
        gate: Gate,
        serve: impl FnOnce(Self) -> F + Clone + Send + Sync + 'static,
    ) -> MethodRouter {
        get(
            async move |Extension(peer): Extension<Peer>, upgrade: WebSocketUpgrade| {
                upgrade
                    .read_buffer_size(BUFFER_BYTES)
                    .max_frame_size(READ_BYTES)
                    .max_message_size(READ_BYTES)
                    .on_upgrade(|inner| serve(Self::new(inner, peer, gate)))
            },
        )
    }

    fn new(inner: WebSocket, peer: Peer, gate: Gate) -> Self {
        Self {
            has_place: peer.move_to(&gate, peer.client()),
            inner,
            peer,
            gate,
            turn: None,
            heard: Instant::now(),
            minute_began: Instant::now(),
            messages: 0,
        }
    }

    pub fn client(&self) -> Client {
        self.peer.client()
    }

    /// Fails once there is nobody to say farewell to. Dropping it loses no message.
    pub async fn listen(&mut self) -> Result<Heard> {
        if !self.has_place {
            return Ok(Heard::End(CROWDED));
        }
        loop {
            if let Some(turn) = self.turn {
                sleep_until(turn).await;
            }
            let message = tokio::select! {
                biased;
                () = self.gate.closed() => return Ok(Heard::End(STOPPING)),
                message = self.inner.recv() => message.context("closed")?,
                () = sleep_until(self.heard + SILENCE) => return Ok(Heard::End(SILENT)),
            };
            (self.heard, self.turn) = (Instant::now(), self.peer.charge(Work::Step));
            let text = match message {
                Ok(Message::Text(text)) => text,
                Ok(Message::Binary(_)) => Utf8Bytes::default(),
                Ok(_) => continue,
                Err(error) => match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => return Ok(Heard::TooLarge),
                    _ => bail!("broken"),
                },
            };
            self.count_message();
            return Ok(Heard::Text(text));
        }
    }

    fn count_message(&mut self) {
        if self.minute_began.elapsed() >= MINUTE {
            (self.minute_began, self.messages) = (Instant::now(), 0);
        }
        self.messages = self.messages.saturating_add(1);
        if self.is_hasty() {
            monitor::note_limit("messages", Limit::Share(self.client()));
        }
    }

    /// Whether the last message was one too many for its minute.
    pub fn is_hasty(&self) -> bool {
        self.messages > MESSAGES_A_MINUTE
    }

    /// Sends the answer to the last message, and records how long that has taken.
    pub async fn answer(&mut self, text: String) -> Result<()> {
        METRICS.note_answer(self.gate.name(), self.heard.elapsed());
        self.send(text).await
    }

    pub async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.inner.send(Message::text(text)).await?)
    }

    pub async fn close(mut self, (code, reason): Farewell) {
        let reason = reason.into();
        let frame = Message::Close(Some(CloseFrame { code, reason }));
        _ = self.inner.send(frame).await;
    }
}
