//! A server's part around a [`Referee`]: its sockets, its books and its clock.

use std::collections::BTreeMap;

use engine::Side;

use crate::referee::{Answer, Ask, Book, Call, Referee, Refusal, Reply, Request, Visitor};

pub struct Server {
    pub referee: Referee,
    pub book: Book,
    /// By socket.
    pub visitors: BTreeMap<u32, Visitor>,
    pub is_down: bool,
    /// It stands while the server is down.
    pub now: u64,
    /// Changes each answer before it is sent.
    pub lie: fn(Side, &mut Answer),
    pub calls: Vec<(Side, Call)>,
}

impl Server {
    pub fn new(secret: u8) -> Self {
        Self {
            referee: Referee::new([secret; 32], [4; 65]),
            book: Book::default(),
            visitors: BTreeMap::new(),
            is_down: false,
            now: 1 << 30,
            lie: |_, _| {},
            calls: Vec::new(),
        }
    }

    /// Only what was saved survives.
    pub fn restart(&mut self) {
        self.book = serde_json::from_str(&serde_json::to_string(&self.book).unwrap()).unwrap();
        self.visitors.clear();
    }

    /// Returns the replies, each with its socket.
    pub fn take(&mut self, socket: u32, text: &str) -> Vec<(u32, String)> {
        let Request { id, ask } = text.parse().unwrap();
        if let Ask::Hello(hello) = &ask {
            self.visitors.insert(socket, Visitor::of(hello).unwrap());
        }
        let Some(&visitor) = self.visitors.get(&socket) else {
            return vec![(
                socket,
                Reply::To(id, Answer::Refused(Refusal::Invalid)).to_string(),
            )];
        };
        let logs = self.book.logs.clone();
        let mut answer = self.referee.answer(&mut self.book, visitor, &ask, self.now);
        (self.lie)(visitor.seat, &mut answer);
        if let Ask::Call(call) = ask {
            self.calls.push((visitor.seat.other(), call));
        }
        // Older sockets are long dead.
        let others = (self.visitors.keys().rev().take(4))
            .filter(|&&other| other != socket && logs != self.book.logs);
        let nudges = others.map(|&other| (other, Reply::Nudge.to_string()));
        [(socket, Reply::To(id, answer).to_string())]
            .into_iter()
            .chain(nudges)
            .collect()
    }
}
