//! One phone's socket. The library would buffer 64 MB of a message, and close a socket over its
//! limit without a word, so it gets only what has passed here, through a pipe.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use nostr_relay_builder::prelude::{ClientMessage, JsonUtil};
use tokio::io::{DuplexStream, duplex};
use tokio::time::{Duration, Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{self, protocol::Role, protocol::WebSocketConfig};

use super::{Relay, policy};

/// A message above the limit is refused. One above this is not even read, and ends the connection.
const READ_BYTES: usize = 16 << 10;
const BUFFER_BYTES: usize = 2 << 10;
/// More than a reply to a subscription, so that neither end waits for the other. It takes memory
/// only as it fills.
const PIPE_BYTES: usize = 128 << 10;
const MESSAGES_A_MINUTE: u32 = 300;
const MINUTE: Duration = Duration::from_secs(60);
/// The game speaks at least once a minute.
const SILENCE: Duration = Duration::from_secs(300);
const WRITE_WAIT: Duration = Duration::from_secs(10);

type Pipe = WebSocketStream<DuplexStream>;
/// A close code, and the reason.
type Farewell = (u16, &'static str);

pub fn accept(upgrade: WebSocketUpgrade, relay: Relay) -> Response {
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .max_frame_size(READ_BYTES)
        .max_message_size(READ_BYTES)
        .on_upgrade(async move |socket| {
            let mut connection = Connection {
                socket,
                room: None,
                minute_began: Instant::now(),
                messages: 0,
            };
            let place = relay.0.free_connections.try_acquire();
            let farewell = match place {
                Ok(_) => connection.serve(&relay).await,
                Err(_) => Ok((close_code::AGAIN, "rate-limited: too many connections")),
            };
            if let Ok(farewell) = farewell {
                _ = connection.close(farewell).await;
            }
        })
}

struct Connection {
    socket: WebSocket,
    /// The first room that it named, and the pipe to that room's shard.
    room: Option<(String, Pipe)>,
    minute_began: Instant,
    messages: u32,
}

impl Connection {
    /// Fails once there is nobody to say farewell to.
    async fn serve(&mut self, relay: &Relay) -> Result<Farewell> {
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                // Replies first: they make room in the pipe.
                biased;
                reply = next_reply(&mut self.room) => self.send(Message::text(reply?)).await?,
                () = relay.stopping() => return Ok((close_code::RESTART, "error: shutting down")),
                () = sleep_until(heard + SILENCE) => {
                    return Ok((close_code::POLICY, "error: silent for five minutes"));
                }
                message = self.socket.recv() => {
                    heard = Instant::now();
                    match message.context("closed")? {
                        Ok(Message::Text(text)) => self.take(&text, relay).await?,
                        Ok(Message::Binary(_)) => self.take("", relay).await?,
                        Ok(_) => {}
                        Err(error) => match error.into_inner().downcast_ref() {
                            Some(tungstenite::Error::Capacity(_)) => {
                                return Ok((close_code::SIZE, policy::TOO_LARGE));
                            }
                            _ => bail!("broken"),
                        },
                    }
                }
            }
        }
    }

    /// Passes a message on to the library, or refuses it.
    async fn take(&mut self, text: &str, relay: &Relay) -> Result<()> {
        let message = ClientMessage::from_json(text).ok();
        let named = match self.admit(text, message.as_ref()) {
            Ok(named) => named,
            Err(reason) => {
                let refusal = policy::refusal(message.as_ref(), reason);
                return self.send(Message::text(refusal)).await;
            }
        };
        if let (None, Some(room)) = (&self.room, named) {
            self.room = Some((room.to_owned(), pipe_to(relay, room).await));
        }
        if let Some((_, pipe)) = &mut self.room {
            timeout(WRITE_WAIT, pipe.send(text.into())).await??;
        }
        Ok(())
    }

    fn admit<'a>(
        &mut self,
        text: &str,
        message: Option<&'a ClientMessage>,
    ) -> Result<Option<&'a str>, &'static str> {
        if self.minute_began.elapsed() >= MINUTE {
            (self.minute_began, self.messages) = (Instant::now(), 0);
        }
        self.messages = self.messages.saturating_add(1);
        if self.messages > MESSAGES_A_MINUTE {
            return Err("rate-limited: a connection may send 300 messages a minute");
        }
        if text.len() > policy::MESSAGE_BYTES {
            return Err(policy::TOO_LARGE);
        }
        let named = policy::room_of(message.ok_or("invalid: not a message of NIP-01")?)?;
        match (&self.room, named) {
            (Some((room, _)), Some(other)) if room != other => {
                Err("blocked: a connection serves one room")
            }
            _ => Ok(named),
        }
    }

    async fn send(&mut self, message: Message) -> Result<()> {
        Ok(timeout(WRITE_WAIT, self.socket.send(message)).await??)
    }

    async fn close(&mut self, (code, reason): Farewell) -> Result<()> {
        self.send(Message::text(policy::refusal(None, reason)))
            .await?;
        let reason = reason.into();
        self.send(Message::Close(Some(CloseFrame { code, reason })))
            .await
    }
}

async fn next_reply(room: &mut Option<(String, Pipe)>) -> Result<String> {
    let Some((_, pipe)) = room else {
        return std::future::pending().await;
    };
    let reply = pipe.next().await.context("the library has hung up")??;
    Ok(reply.to_text()?.to_owned())
}

async fn pipe_to(relay: &Relay, room: &str) -> Pipe {
    let (ours, theirs) = duplex(PIPE_BYTES);
    let (relay, room) = (relay.clone(), room.to_owned());
    // The library wants an address only for its log.
    let nobody = SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0));
    tokio::spawn(async move { _ = relay.shard(&room).take_connection(theirs, nobody).await });
    let config = WebSocketConfig::default().read_buffer_size(BUFFER_BYTES);
    WebSocketStream::from_raw_socket(ours, Role::Client, Some(config)).await
}
