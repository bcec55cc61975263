//! A phone's sockets, as the client commands them.

use std::future::poll_fn;
use std::net::Ipv4Addr;
use std::task::Poll;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use online::Command;
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{Duration, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::now;

type Socket = WebSocketStream<TcpStream>;

pub enum Event {
    Opened,
    Text(Utf8Bytes),
    Closed,
}

pub struct Wires {
    from: Ipv4Addr,
    sockets: Vec<(String, Option<Socket>)>,
    /// What the commands have come to.
    outcomes: Vec<(usize, Event)>,
}

pub async fn connect(from: Ipv4Addr, server: &str) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((from, 0).into())?;
    socket.set_nodelay(true)?;
    Ok(socket.connect(server.parse()?).await?)
}

pub async fn open_socket(from: Ipv4Addr, address: &str) -> Result<Socket> {
    let stream = connect(from, address.split('/').nth(2).context("no host")?).await?;
    let config = Some(WebSocketConfig::default().read_buffer_size(2048));
    Ok(client_async_with_config(address, stream, config).await?.0)
}

impl Wires {
    pub fn new(from: Ipv4Addr, addresses: Vec<String>) -> Self {
        Self {
            from,
            sockets: addresses.into_iter().map(|it| (it, None)).collect(),
            outcomes: Vec::new(),
        }
    }

    pub async fn obey(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Connect(index) => {
                    let (address, socket) = &mut self.sockets[index];
                    *socket = Box::pin(open_socket(self.from, address)).await.ok();
                    let event = socket.as_ref().map_or(Event::Closed, |_| Event::Opened);
                    self.outcomes.push((index, event));
                }
                Command::Send(index, text) => {
                    if let Some(socket) = &mut self.sockets[index].1 {
                        // A broken socket shows when it is read.
                        _ = socket.send(text.into()).await;
                    }
                }
                Command::Close(index) => self.sockets[index].1 = None,
            }
        }
    }

    /// `None` at the deadline. Dropping it loses nothing.
    pub async fn next(&mut self, deadline: Option<u64>) -> Option<(usize, Event)> {
        let wait = deadline.map_or(u32::MAX.into(), |time| time.saturating_sub(now()));
        let event = poll_fn(|context| {
            if let Some(outcome) = self.outcomes.pop() {
                return Poll::Ready(outcome);
            }
            for (index, (_, socket)) in self.sockets.iter_mut().enumerate() {
                let event = match socket.as_mut().map(|it| it.poll_next_unpin(context)) {
                    None | Some(Poll::Pending) => continue,
                    Some(Poll::Ready(Some(Ok(Message::Text(text))))) => Event::Text(text),
                    Some(Poll::Ready(_)) => {
                        *socket = None;
                        Event::Closed
                    }
                };
                return Poll::Ready((index, event));
            }
            Poll::Pending
        });
        timeout(Duration::from_millis(wait), event).await.ok()
    }
}
