//! The sockets of a room or of a search, which a pure client commands by their numbers.

use online::Command;

use crate::platform::network::{Socket, SocketEvent};

pub struct Sockets(Vec<(String, Option<Socket>)>);

impl Sockets {
    pub fn to(addresses: Vec<String>) -> Self {
        Self(addresses.into_iter().map(|one| (one, None)).collect())
    }

    /// Returns a socket that could not even be opened.
    pub fn obey(
        &mut self,
        command: Command,
        on_event: impl Fn(usize, SocketEvent) + Copy + 'static,
    ) -> Option<usize> {
        match command {
            Command::Connect(number) => {
                let (address, socket) = &mut self.0[number];
                *socket = Socket::open(address, move |event| on_event(number, event));
                return socket.is_none().then_some(number);
            }
            Command::Send(number, text) => {
                if let Some(socket) = &self.0[number].1 {
                    socket.send(&text);
                }
            }
            Command::Close(number) => self.0[number].1 = None,
        }
        None
    }
}
