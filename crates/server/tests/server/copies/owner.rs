//! The owner of a copy, who asks as the game's page does.

use std::io::{Read, Write};

use copy::wire::{Closing, Mark, Page, Part, Reply, Request};
use online::crypto::Bytes;
use phones::random;
use xshell::TempDir;

use crate::process::{Server, store};

pub const OWN_PAGE: &str = "Sea-Battle-Copy: 1\r\nSec-Fetch-Site: same-origin\r\n";

pub struct Owner {
    pub name: Bytes,
    /// After the last part that the server has confirmed.
    pub mark: Mark,
}

pub struct Answer {
    pub head: String,
    pub body: Vec<u8>,
}

impl Owner {
    pub fn new() -> Self {
        Self {
            name: Bytes(random()),
            mark: Mark::default(),
        }
    }

    pub fn with(server: &Server, parts: &[Part]) -> Self {
        let mut owner = Self::new();
        for part in parts {
            assert_eq!(owner.add(server, part), Reply::Done);
        }
        owner
    }

    pub fn adding(&self, part: &Part) -> Request {
        let (name, after, part) = (self.name, self.mark, part.clone());
        Request::Add { name, after, part }
    }

    pub fn add(&mut self, server: &Server, part: &Part) -> Reply {
        let reply = ask(server, &self.adding(part)).reply();
        if reply == Reply::Done {
            self.mark = Mark::after(self.mark.parts + 1, &part.0);
        }
        reply
    }

    pub fn read(&self, server: &Server, after: Mark) -> Reply {
        let name = self.name;
        ask(server, &Request::Read { name, after }).reply()
    }

    #[track_caller]
    pub fn page(&self, server: &Server, after: Mark) -> Page {
        match self.read(server, after) {
            Reply::Page(page) => page,
            reply => panic!("{reply:?}"),
        }
    }

    /// All its parts, page by page.
    pub fn pages(&self, server: &Server) -> Vec<Vec<Part>> {
        let (mut pages, mut mark) = (Vec::new(), Mark::default());
        loop {
            let page = self.page(server, mark);
            assert_eq!(page.skipped, mark.parts);
            pages.push(page.parts.clone());
            if page.is_last {
                return pages;
            }
            let count = mark.parts + page.parts.len() as u32;
            mark = Mark::after(count, &page.parts.last().unwrap().0);
        }
    }

    pub fn parts(&self, server: &Server) -> Vec<Part> {
        self.pages(server).concat()
    }

    pub fn close(&self, server: &Server, why: Closing) -> Reply {
        let name = self.name;
        ask(server, &Request::Close { name, why }).reply()
    }
}

impl Answer {
    pub fn status(&self) -> u16 {
        self.head[9..12].parse().unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        (self.head.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub fn reply(&self) -> Reply {
        let reply = serde_json::from_slice(&self.body).expect(&self.head);
        let is_refused = matches!(reply, Reply::Refused(_));
        assert_eq!(self.status() != 200, is_refused, "{}", self.head);
        assert_eq!(self.header("content-type"), Some("application/json"));
        self.assert_is_private();
        reply
    }

    #[track_caller]
    pub fn outcome(&self) -> (u16, Reply) {
        (self.status(), self.reply())
    }

    #[track_caller]
    pub fn assert_is_private(&self) {
        assert_eq!(self.header("cache-control"), Some("no-store"));
        assert!(!self.head.contains("access-control"), "{}", self.head);
    }
}

pub fn start(folder: &TempDir, flags: &[&str]) -> Server {
    Server::start(folder, &[&["--site", "www"], flags].concat())
}

pub fn part(length: usize) -> Part {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).unwrap();
    Part(bytes)
}

pub fn parts(count: usize, length: usize) -> Vec<Part> {
    Vec::from_iter((0..count).map(|_| part(length)))
}

pub fn ask(server: &Server, request: &Request) -> Answer {
    ask_with(server, OWN_PAGE, request)
}

pub fn ask_with(server: &Server, headers: &str, request: &Request) -> Answer {
    send(server, &post(headers, request))
}

pub fn post(headers: &str, request: &Request) -> String {
    post_text(headers, &serde_json::to_string(request).unwrap())
}

/// HTTP/1.0 has no chunks to decode.
pub fn post_text(headers: &str, body: &str) -> String {
    let length = body.len();
    format!("POST /copy HTTP/1.0\r\nContent-Length: {length}\r\n{headers}\r\n{body}")
}

pub fn send(server: &Server, request: &str) -> Answer {
    exchange(server.stream(), request).expect("no answer")
}

pub fn exchange(mut stream: impl Read + Write, request: &str) -> Option<Answer> {
    let mut reply = Vec::new();
    // A refusal may come, and the connection close, before all is sent.
    _ = stream.write_all(request.as_bytes());
    _ = stream.read_to_end(&mut reply);
    let blank_line = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n")?;
    let body = reply.split_off(blank_line + 4);
    let head = String::from_utf8(reply).unwrap();
    Some(Answer { head, body })
}

/// A column of the store's `totals`.
pub fn total(folder: &TempDir, column: &str) -> u64 {
    let sql = format!("SELECT {column} FROM totals");
    store(folder).query_row(&sql, [], |row| row.get(0)).unwrap()
}
