//! The cookie, the offer, and requests that are not the game's.

use std::fs;

use copy::wire::{Closing, NOTE_BYTES, PART_BYTES, Refusal, Reply, Request};
use serde_json::{Value, json};

use super::owner::{OWN_PAGE, Owner, ask, ask_with, part, parts, post, post_text, send, start};
use crate::http::with_site;
use crate::process::Server;

const BAD: Reply = Reply::Refused(Refusal::BadRequest);

fn remember(note: &str, is_https: bool) -> Request {
    let note = note.to_owned();
    Request::Remember { note, is_https }
}

fn list(server: &Server, headers: &str) -> Value {
    let reply = server.get_at(&server.address, "/relays.json", headers);
    assert!(reply.contains("cache-control: no-store"), "{reply}");
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn the_cookie_is_for_this_site_alone_and_no_script_can_read_it() {
    let folder = with_site();
    let server = start(&folder, &[]);
    for (is_https, start) in [
        (false, "sea-battle=1.a-B_; HttpOnly; SameSite=Strict"),
        (
            true,
            "__Host-sea-battle=1.a-B_; HttpOnly; SameSite=Strict; Secure",
        ),
    ] {
        let answer = ask(&server, &remember("1.a-B_", is_https));
        assert_eq!(answer.reply(), Reply::Done);
        let cookie = format!("{start}; Path=/; Max-Age=34560000");
        assert_eq!(answer.header("set-cookie"), Some(&*cookie));
    }
    let longest = "a".repeat(NOTE_BYTES);
    assert_eq!(ask(&server, &remember(&longest, true)).reply(), Reply::Done);
    for note in [&format!("{longest}a"), "a; Domain=b", "a\r\nb", "a=", "я"] {
        let answer = ask(&server, &remember(note, true));
        assert_eq!(answer.outcome(), (400, BAD));
        assert_eq!(answer.header("set-cookie"), None);
    }
}

#[test]
fn only_a_sound_note_in_the_cookie_of_its_scheme_is_recalled() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let too_long = format!("sea-battle={}", "a".repeat(NOTE_BYTES + 1));
    for (cookies, notes) in [
        ("a=b", [None, None]),
        ("sea-battle=a", [Some("a"), None]),
        ("имя=Аня; __Host-sea-battle=b", [None, Some("b")]),
        (
            "sea-battle=a\r\nCookie: __Host-sea-battle=b",
            [Some("a"), Some("b")],
        ),
        ("sea-battle=a%20b; __Host-sea-battle", [None, None]),
        (
            "%5F_Host-sea-battle=a; \u{2000}__Host-sea-battle=a",
            [None, None],
        ),
        (&too_long, [None, None]),
    ] {
        let headers = format!("{OWN_PAGE}Cookie: {cookies}\r\n");
        for (is_https, note) in [false, true].into_iter().zip(notes) {
            let reply = ask_with(&server, &headers, &Request::Recall { is_https }).reply();
            assert_eq!(reply, Reply::Note(note.map(String::from)), "{cookies}");
        }
        let offer = if notes == [None, None] {
            "offered"
        } else {
            "remembered"
        };
        assert_eq!(list(&server, &headers)["copy"], offer, "{cookies}");
    }
}

#[test]
fn a_kept_list_gains_only_the_offer() {
    let folder = with_site();
    let file = "\u{feff}{ \"relays\": [\"wss://b.test\", \"wss://a.test\"] }";
    fs::write(folder.path().join("www/relays.json"), file).unwrap();
    let offered = json!({ "relays": ["wss://b.test", "wss://a.test"], "copy": "offered" });
    assert_eq!(list(&start(&folder, &["--keep-list"]), ""), offered);
    let server = start(&folder, &["--keep-list", "--max-copies=0"]);
    assert!(server.get("/relays.json").ends_with(file));
}

#[test]
fn with_no_room_for_copies_or_no_site_none_are_offered_or_taken() {
    let (folder, adding) = (with_site(), Owner::new().adding(&part(20)));
    assert_eq!(ask(&Server::start(&folder, &[]), &adding).status(), 404);
    let server = start(&folder, &["--max-copies=0"]);
    assert_eq!(ask(&server, &adding).status(), 405);
    let lists = json!({ "relays": ["relay"], "referees": ["relay/referee"] });
    assert_eq!(list(&server, "Cookie: sea-battle=a\r\n"), lists);
}

#[test]
fn another_site_can_neither_read_nor_write() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(1, 20);
    let owner = Owner::with(&server, &all);
    let (name, after, why) = (owner.name, owner.mark, Closing::SwitchedOff);
    for request in [
        remember("a", false),
        Request::Recall { is_https: false },
        Request::Read { name, after },
        owner.adding(&part(20)),
        Request::Close { name, why },
    ] {
        for (headers, status) in [
            ("", 403),
            ("Sec-Fetch-Site: same-origin\r\n", 403),
            ("Sea-Battle-Copy: 2\r\n", 400),
            ("Sea-Battle-Copy: 1\r\nSec-Fetch-Site: cross-site\r\n", 403),
            ("Sea-Battle-Copy: 1\r\nSec-Fetch-Site: same-site\r\n", 403),
            ("Sea-Battle-Copy: 1\r\nSec-Fetch-Site: none\r\n", 403),
        ] {
            let answer = ask_with(&server, headers, &request);
            assert_eq!(answer.outcome(), (status, BAD), "{headers}");
            assert_eq!(answer.header("set-cookie"), None);
        }
    }
    assert_eq!(owner.parts(&server), all);

    let preflight = "OPTIONS /copy HTTP/1.0\r\nOrigin: https://other.test\r\n\
                     Access-Control-Request-Method: POST\r\n\
                     Access-Control-Request-Headers: sea-battle-copy\r\n\r\n";
    let answer = send(&server, preflight);
    assert_eq!(answer.status(), 405);
    answer.assert_is_private();
    // Over plain HTTP, a browser does not say which site asks.
    let own = "Sea-Battle-Copy: 1\r\nOrigin: null\r\n";
    assert_eq!(
        ask_with(&server, own, &owner.adding(&part(20))).reply(),
        Reply::Done
    );
}

#[test]
fn a_body_that_is_malformed_or_too_long_is_refused() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let owner = Owner::new();
    let head = format!("POST /copy HTTP/1.1\r\nConnection: close\r\n{OWN_PAGE}");
    let chunk = "a".repeat(0x41000);
    for (request, status) in [
        (post_text(OWN_PAGE, "{"), 400),
        (
            post_text(OWN_PAGE, r#"{"close":{"name":"a","why":"replaced"}}"#),
            400,
        ),
        (post(OWN_PAGE, &owner.adding(&part(0))), 400),
        (post(OWN_PAGE, &owner.adding(&part(PART_BYTES + 1))), 413),
        // The server waits for the end of neither.
        (format!("{head}Content-Length: 270000\r\n\r\n"), 413),
        (
            format!("{head}Transfer-Encoding: chunked\r\n\r\n41000\r\n{chunk}"),
            413,
        ),
    ] {
        assert_eq!(send(&server, &request).outcome(), (status, BAD));
    }
    assert_eq!(owner.parts(&server), []);
}
