//! One phone's socket. The library would buffer 64 MB of a message, and close a socket over its
//! limit without a word, so it gets only what has passed here, through a pipe.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use axum::extract::ws::{WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use nostr_relay_builder::prelude::{ClientMessage, JsonUtil};
use tokio::io::{DuplexStream, duplex};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::{Relay, policy};
use crate::socket::{BUFFER_BYTES, CROWDED, Farewell, Heard, Socket, WRITE_WAIT};

/// More than a reply to a subscription, so that neither end waits for the other. It takes memory
/// only as it fills.
const PIPE_BYTES: usize = 128 << 10;

type Pipe = WebSocketStream<DuplexStream>;

pub fn accept(upgrade: WebSocketUpgrade, relay: Relay) -> Response {
    Socket::accept(upgrade, async move |socket| {
        let mut connection = Connection { socket, room: None };
        let place = relay.gate().enter();
        let farewell = match place {
            Some(_) => connection.serve(&relay).await,
            None => Ok(CROWDED),
        };
        if let Ok(farewell) = farewell {
            connection.close(farewell).await;
        }
    })
}

struct Connection {
    socket: Socket,
    /// The first room that it named, and the pipe to that room's shard.
    room: Option<(String, Pipe)>,
}

impl Connection {
    /// Fails once there is nobody to say farewell to.
    async fn serve(&mut self, relay: &Relay) -> Result<Farewell> {
        loop {
            tokio::select! {
                // Replies first: they make room in the pipe.
                biased;
                reply = next_reply(&mut self.room) => self.socket.send(reply?).await?,
                heard = self.socket.listen(relay.gate()) => match heard? {
                    Heard::Text(text) => self.take(&text, relay).await?,
                    Heard::TooLarge => return Ok((close_code::SIZE, policy::TOO_LARGE)),
                    Heard::End(farewell) => return Ok(farewell),
                },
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
                return self.socket.send(refusal).await;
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
        &self,
        text: &str,
        message: Option<&'a ClientMessage>,
    ) -> Result<Option<&'a str>, &'static str> {
        if self.socket.is_hasty() {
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

    async fn close(mut self, farewell @ (_, reason): Farewell) {
        let notice = policy::refusal(None, reason);
        if self.socket.send(notice).await.is_ok() {
            self.socket.close(farewell).await;
        }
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
