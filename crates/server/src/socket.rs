//! A phone's socket, with the limits that the relay and the referee share.

use anyhow::{Context, Result, bail};
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Duration, Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use crate::gate::Gate;

pub const BUFFER_BYTES: usize = 2 << 10;
pub const WRITE_WAIT: Duration = Duration::from_secs(10);
/// A message above a service's limit is refused. One above this is not even read, and ends the
/// connection.
const READ_BYTES: usize = 16 << 10;
const MESSAGES_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// The game speaks at least once a minute.
const SILENCE: Duration = Duration::from_secs(300);

/// A close code, and the reason.
pub type Farewell = (u16, &'static str);

pub const CROWDED: Farewell = (close_code::AGAIN, "rate-limited: too many connections");

pub enum Heard {
    /// A binary message comes as an empty text.
    Text(Utf8Bytes),
    TooLarge,
    End(Farewell),
}

pub struct Socket {
    inner: WebSocket,
    heard: Instant,
    minute_began: Instant,
    messages: u32,
}

impl Socket {
    pub fn accept<F: Future<Output = ()> + Send + 'static>(
        upgrade: WebSocketUpgrade,
        serve: impl FnOnce(Self) -> F + Send + 'static,
    ) -> Response {
        upgrade
            .read_buffer_size(BUFFER_BYTES)
            .max_frame_size(READ_BYTES)
            .max_message_size(READ_BYTES)
            .on_upgrade(|inner| {
                serve(Self {
                    inner,
                    heard: Instant::now(),
                    minute_began: Instant::now(),
                    messages: 0,
                })
            })
    }

    /// Fails once there is nobody to say farewell to. Dropping it loses no message.
    pub async fn listen(&mut self, gate: &Gate) -> Result<Heard> {
        loop {
            let message = tokio::select! {
                biased;
                () = gate.closed() => {
                    return Ok(Heard::End((close_code::RESTART, "error: shutting down")));
                }
                () = sleep_until(self.heard + SILENCE) => {
                    return Ok(Heard::End((close_code::POLICY, "error: silent for five minutes")));
                }
                message = self.inner.recv() => message.context("closed")?,
            };
            self.heard = Instant::now();
            let text = match message {
                Ok(Message::Text(text)) => text,
                Ok(Message::Binary(_)) => Utf8Bytes::default(),
                Ok(_) => continue,
                Err(error) => match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => return Ok(Heard::TooLarge),
                    _ => bail!("broken"),
                },
            };
            if self.minute_began.elapsed() >= MINUTE {
                (self.minute_began, self.messages) = (Instant::now(), 0);
            }
            self.messages = self.messages.saturating_add(1);
            return Ok(Heard::Text(text));
        }
    }

    /// Whether the last message was one too many for its minute.
    pub fn is_hasty(&self) -> bool {
        self.messages > MESSAGES_A_MINUTE
    }

    pub async fn send(&mut self, text: String) -> Result<()> {
        self.write(Message::text(text)).await
    }

    pub async fn close(mut self, (code, reason): Farewell) {
        let reason = reason.into();
        let frame = Message::Close(Some(CloseFrame { code, reason }));
        _ = self.write(frame).await;
    }

    async fn write(&mut self, message: Message) -> Result<()> {
        Ok(timeout(WRITE_WAIT, self.inner.send(message)).await??)
    }
}
