//! A bare socket to the referee, for saying what a phone would not, or not then.

use std::net::TcpStream;

use engine::Action;
use online::referee::{Answer, Ask, Page, Reply, Request};
use online::{Client, Command, Room};
use phones::{now, random};
use tokio_tungstenite::tungstenite::{Message, WebSocket};

use crate::process::Server;

pub struct Line(pub WebSocket<TcpStream>);

/// The greeting of a room's phone.
pub fn hello(room: &Room) -> Ask {
    let mut client = Client::new(room, 0).with_referee();
    client.poll(room, false, 0, &mut || [0; 32]);
    client.opened(0, 0);
    match &client.poll(room, false, 0, &mut || [0; 32])[..] {
        [Command::Send(0, text)] => text.parse::<Request>().unwrap().ask,
        other => panic!("{other:?}"),
    }
}

pub const fn read(is_here: bool) -> Ask {
    Ask::Read {
        round: 0,
        from: 0,
        is_here,
    }
}

impl Line {
    pub fn open(server: &Server) -> Self {
        Self(server.socket("relay/referee"))
    }

    #[track_caller]
    pub fn seated(server: &Server, room: &Room) -> Self {
        let mut line = Self::open(server);
        assert!(matches!(line.ask(hello(room)), Answer::Welcome { .. }));
        line
    }

    /// Has a host seal its fleet. Fails with the referee's last words.
    pub fn seal(server: &Server, room: &mut Room) -> Result<(), String> {
        room.act(Action::Ready, now()).unwrap();
        let (mut line, mut client) = (Self::open(server), Client::new(room, 0).with_referee());
        let (mut commands, mut reply) = (client.poll(room, false, now(), &mut random), None);
        client.opened(0, now());
        while let Some(command) = commands.pop() {
            match command {
                Command::Connect(_) => {}
                Command::Send(_, text) => {
                    line.send(&text);
                    let message = line.0.read().unwrap();
                    client.received(room, 0, reply.insert(message.to_string()), now());
                    if message.is_close() {
                        break;
                    }
                }
                Command::Close(_) => break,
            }
            commands = client.poll(room, false, now(), &mut random);
        }
        (room.is_sealed(room.here()).then_some(())).ok_or(reply.unwrap())
    }

    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    pub fn next(&mut self) -> Reply {
        self.0.read().unwrap().to_text().unwrap().parse().unwrap()
    }

    /// Skips any nudge before the answer.
    pub fn ask(&mut self, ask: Ask) -> Answer {
        self.send(&Request { id: 7, ask }.to_string());
        loop {
            if let Reply::To(id, answer) = self.next() {
                assert_eq!(id, 7);
                return answer;
            }
        }
    }

    pub fn page(&mut self) -> Page {
        match self.ask(read(false)) {
            Answer::Page(page) => page,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn assert_closed(&mut self, reason: &str) {
        match self.0.read().unwrap() {
            Message::Close(Some(frame)) => assert_eq!(frame.reason, reason),
            other => panic!("{other:?}"),
        }
    }
}
