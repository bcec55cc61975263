//! The game's own client, over real sockets.

use std::io::ErrorKind;
use std::net::TcpStream;

use engine::{Action, Cell, Clock, Layout, Rules};
use online::referee::{Ask, Request};
use online::{Client, Command, Refereeing, Room};
use phones::{now, random};
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket};

use crate::process::{Server, wait_until};

const PATHS: [&str; 2] = ["relay", "relay/referee"];
const REFEREE: usize = 1;

/// A player whose page is closed between the calls.
pub struct Player {
    pub room: Room,
    pub fleet: Layout,
    /// Whether its calls of the friend are lost, as when the page closes too early.
    pub is_mute: bool,
}

pub fn hosted_room() -> Room {
    let mut room = Room::host(Rules::default(), "Аня", random(), now());
    room.set_clock(Some(Clock::NoHurry));
    room.note_invited(now());
    room
}

pub fn joined_room(host: &Room) -> Room {
    let mut room = Room::visit(&host.invite(now()), random(), now()).unwrap();
    room.join("Боря");
    room
}

/// A host and a guest who have placed their fleets, one after the other. The guest is to fire.
pub fn battle(server: &Server) -> [Player; 2] {
    let host = hosted_room();
    let guest = joined_room(&host);
    [host, guest].map(|room| {
        let mut player = Player {
            fleet: room.game().placing().unwrap().clone(),
            room,
            is_mute: false,
        };
        player.act(server, Action::Ready);
        player
    })
}

impl Player {
    pub fn act(&mut self, server: &Server, action: Action) {
        self.room.act(action, now()).unwrap();
        self.visit(server);
    }

    pub fn fire(&mut self, server: &Server, cell: Cell) {
        let (side, cells) = (self.room.here(), cell.into());
        self.act(server, Action::Salvo { side, cells });
    }

    /// Passes the turn.
    pub fn miss(&mut self, server: &Server, at: &Layout) {
        let chart = self.room.game().view(self.room.here()).unwrap().enemy;
        let is_water = |&cell: &Cell| !at.cells().contains(cell);
        self.fire(server, chart.untried().iter().find(is_water).unwrap());
    }

    /// Opens the match, and closes it once there is nothing more to say or to hear.
    pub fn visit(&mut self, server: &Server) {
        let mut client = Client::new(&self.room, REFEREE).with_referee();
        let mut sockets: [Option<WebSocket<TcpStream>>; 2] = [None, None];
        // The referee's replies that are due.
        let mut awaited = 0;
        wait_until(|| {
            let mut is_quiet = true;
            for (index, socket) in sockets.iter_mut().enumerate() {
                while let Some(text) = socket.as_mut().and_then(take) {
                    awaited -= usize::from(text.starts_with(r#"{"to""#));
                    client.received(&mut self.room, index, &text, now());
                }
            }
            client.settle(&mut self.room, now());
            for command in client.poll(&self.room, true, now(), &mut random) {
                is_quiet = false;
                match command {
                    Command::Connect(index) => {
                        let socket = sockets[index].insert(server.socket(PATHS[index]));
                        socket.get_ref().set_nonblocking(true).unwrap();
                        client.opened(index, now());
                    }
                    Command::Send(_, text) if self.is_mute && is_call(&text) => return true,
                    Command::Send(index, text) => {
                        awaited += usize::from(index == REFEREE);
                        let socket = sockets[index].as_mut().unwrap();
                        socket.send(Message::text(text)).unwrap();
                    }
                    Command::Close(index) => {
                        awaited *= usize::from(index != REFEREE);
                        sockets[index] = None;
                    }
                }
            }
            let is_done = client.refereeing() == Some(Refereeing::Working) && awaited == 0;
            is_quiet && is_done
        });
    }
}

fn is_call(text: &str) -> bool {
    (text.parse()).is_ok_and(|Request { ask, .. }| matches!(ask, Ask::Call(_)))
}

fn take(socket: &mut WebSocket<TcpStream>) -> Option<String> {
    match socket.read() {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => None,
        message => Some(message.unwrap().to_text().unwrap().to_owned()),
    }
}
