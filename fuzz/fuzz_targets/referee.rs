//! Whatever a phone asks of a referee, the reply can be read, and the book can be saved.

#![no_main]

use online::referee::{Ask, Book, Referee, Reply, Request, Visitor};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (referee, mut book, mut visitor) = (Referee::new([1; 32], [4; 65]), Book::default(), None);
    for Request { id, ask } in text.lines().filter_map(|line| line.parse().ok()) {
        if let Ask::Hello(hello) = &ask {
            visitor = Visitor::of(hello).ok();
        }
        if let Some(visitor) = visitor {
            let reply = Reply::To(id, referee.answer(&mut book, visitor, &ask, id.into()));
            assert_eq!(reply.to_string().parse::<Reply>().unwrap(), reply);
        }
    }
    let saved = serde_json::to_string(&book).unwrap();
    assert_eq!(serde_json::from_str::<Book>(&saved).unwrap(), book);
});
