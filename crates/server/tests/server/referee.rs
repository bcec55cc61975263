//! What the referee says over its sockets.

use online::referee::{Answer, Ask, Call, Deed, Refusal, Reply, Request};

use crate::line::{Line, hello, read};
use crate::player::{battle, hosted_room, joined_room};
use crate::process::{Server, folder};

const INVALID: Answer = Answer::Refused(Refusal::Invalid);

#[test]
fn answers_for_a_defender_who_is_off() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let [mut host, mut guest] = battle(&server);
    for cell in host.fleet.cells().iter() {
        guest.fire(&server, cell);
    }
    assert_eq!(guest.room.game().winner(), Some(guest.room.here()));
    host.visit(&server);
    let record = host.room.game().record();
    assert!(record.is_some() && record == guest.room.game().record());
}

#[test]
fn an_entry_and_a_call_nudge_the_books_other_sockets() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let [host, mut guest] = battle(&server);
    let mut lines = [&host.room, &guest.room].map(|room| Line::seated(&server, room));
    let mut stranger = Line::seated(&server, &hosted_room());
    guest.fire(&server, host.fleet.cells().iter().next().unwrap());
    for line in &mut lines {
        assert_eq!(line.next(), Reply::Nudge);
    }

    // A shot that is sent again adds nothing.
    let [host_line, guest_line] = &mut lines;
    let (shot, _) = guest_line.page().entries.pop().unwrap();
    assert!(matches!(shot.deed, Deed::Fire { .. }));
    guest_line.ask(Ask::Append {
        round: 0,
        number: 2,
        deed: shot.deed,
        signature: shot.signature,
    });
    assert_not_nudged(host_line);

    assert_eq!(guest_line.ask(Ask::Call(Call::Turn)), Answer::Done);
    assert_eq!(host_line.next(), Reply::Nudge);
    assert_not_nudged(guest_line);
    assert_not_nudged(&mut stranger);
}

#[track_caller]
fn assert_not_nudged(line: &mut Line) {
    for id in 0..2 {
        let ask = read(false);
        line.send(&Request { id, ask }.to_string());
        assert_ne!(line.next(), Reply::Nudge);
    }
}

#[test]
fn a_socket_serves_the_one_seat_that_it_has_proved() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let [host, guest] = battle(&server);
    let mut line = Line::open(&server);
    assert_eq!(line.ask(read(true)), INVALID);

    let Ask::Hello(mut forged) = hello(&guest.room) else {
        panic!()
    };
    forged.seat = host.room.here();
    let third = hello(&joined_room(&host.room));
    for (ask, refusal) in [
        (Ask::Hello(forged), Refusal::Unsigned),
        (third, Refusal::Taken),
    ] {
        assert_eq!(line.ask(ask), Answer::Refused(refusal));
        assert_eq!(line.ask(Ask::Keys { round: 0 }), INVALID);
    }

    let welcome = line.ask(hello(&guest.room));
    assert!(matches!(welcome, Answer::Welcome { .. }));
    assert_eq!(line.ask(hello(&guest.room)), welcome);
    assert_eq!(line.ask(hello(&host.room)), INVALID);
    assert_eq!(line.ask(hello(&hosted_room())), INVALID);
}

#[test]
fn says_what_is_wrong_with_a_message() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let mut line = Line::seated(&server, &hosted_room());
    let long = format!(r#"{{"id":1,"ask":{{"call":"turn"}}{}}}"#, " ".repeat(5000));
    for text in [r#"{"id":1,"ask":"dance"}"#, &long] {
        line.send(text);
        assert_eq!(line.next(), Reply::To(1, INVALID));
    }
    for (text, reason) in [
        ("hello", "invalid: not a request to a referee"),
        (&"a".repeat(20_000), "invalid: the message is too large"),
    ] {
        let mut line = Line::open(&server);
        line.send(text);
        line.assert_closed(reason);
    }
}

#[test]
fn limits_a_connections_rate_and_has_connections_of_its_own() {
    let folder = folder();
    let server = Server::start(&folder, &["--max-connections", "2"]);
    let _to_relay = [(); 2].map(|()| server.socket("relay"));
    let [mut hasty, mut other] = [(); 2].map(|()| Line::seated(&server, &hosted_room()));
    for _ in 1..300 {
        hasty.page();
    }
    assert_eq!(hasty.ask(read(false)), Answer::Refused(Refusal::Busy));
    other.page();
    Line::open(&server).assert_closed("rate-limited: too many connections");
    drop(hasty);
    server.await_health("visitors 1");
}

#[cfg(unix)]
#[test]
fn says_farewell_at_a_shutdown() {
    let folder = folder();
    let mut server = Server::start(&folder, &[]);
    let mut line = Line::seated(&server, &hosted_room());
    server.signal("-TERM");
    line.assert_closed("error: shutting down");
    assert!(server.child.wait().unwrap().success());
}
