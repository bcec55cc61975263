//! The site and the relay.

use std::net::TcpStream;

use nostr_lmdb::NostrLMDB;
use nostr_relay_builder::prelude::{
    Event, EventBuilder, Keys, Kind, NostrDatabase, Tag, Timestamp,
};
use sea_battle_server::KIND;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, WebSocket};
use xshell::Shell;

use crate::process::{DAY, Server, assert_does_not_start, folder};

impl Server {
    fn phone(&self) -> Phone {
        Phone(self.socket("relay"))
    }
}

struct Phone(WebSocket<TcpStream>);

impl Phone {
    fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn ask(&mut self, message: &Value) -> Value {
        self.0.send(Message::text(message.to_string())).unwrap();
        self.next()
    }

    /// The reason, if it is refused.
    fn post(&mut self, event: &Event) -> Option<String> {
        let reply = self.ask(&json!(["EVENT", event]));
        assert_eq!((&reply[0], &reply[1]), (&json!("OK"), &json!(event.id)));
        (reply[2] == false).then(|| reply[3].as_str().unwrap().to_owned())
    }

    fn subscribe(&mut self, number: u32) -> Value {
        self.ask(&json!(["REQ", "a", { "kinds": [KIND], "#d": [room(number)] }]))
    }

    /// The reason is in a notice, and in the closing frame.
    #[track_caller]
    fn assert_closed(&mut self, reason: &str) {
        assert_eq!(self.next(), json!(["NOTICE", reason]));
        let frame = self.0.read().unwrap();
        assert!(matches!(frame, Message::Close(Some(frame)) if frame.reason == reason));
    }
}

fn room(number: u32) -> String {
    format!("{number:032x}")
}

fn draft(number: u32, content: &str) -> EventBuilder {
    EventBuilder::new(Kind::from(KIND), content).tag(Tag::identifier(room(number)))
}

fn signed(draft: EventBuilder) -> Event {
    draft.sign_with_keys(&Keys::generate()).unwrap()
}

#[test]
fn serves_the_site_its_relay_and_a_health_check_from_one_port() {
    let (folder, sh) = (folder(), Shell::new().unwrap());
    sh.change_dir(folder.path());
    sh.write_file("www/index.html", "the game").unwrap();
    sh.write_file(
        "www/relays.json",
        r#"{"relays":["wss://a.test"],"referees":["wss://b.test"]}"#,
    )
    .unwrap();
    let server = Server::start(&folder, &["--site", "www", "--data", "a/b"]);
    assert!(server.get("/").ends_with("the game"));
    assert!(server.get("/relays.json").ends_with(
        r#"{"referees":["relay/referee","wss://b.test"],"relays":["relay","wss://a.test"]}"#
    ));

    let (mut friend, mut stranger) = (server.phone(), server.phone());
    assert_eq!(
        [&friend.subscribe(1)[0], &stranger.subscribe(2)[0]],
        ["EOSE"; 2]
    );
    let (event, mut phone) = (signed(draft(1, "a shot")), server.phone());
    assert_eq!(phone.post(&event), None);
    assert_eq!(friend.next(), json!(["EVENT", "a", event]));
    assert_eq!(stranger.subscribe(2)[0], "EOSE");
    assert!(
        server
            .get("/health")
            .ends_with("ok\nvisitors 0\nbooks 0\nconnections 3\nevents 1\n")
    );
    assert!(sh.path_exists("a/b/data.mdb"));
}

#[test]
fn says_why_it_cannot_start() {
    let folder = folder();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let taken = Server::start(&folder, &[]);
    let port = taken.address.split(':').nth(1).unwrap();
    for (flags, cause) in [
        (["--port", "0", "--site", "none"], "none holds no site"),
        (
            ["--port", "0", "--data", "file"],
            "can't keep the relay's data in file",
        ),
        (["--port", port, "--data", "other"], "another with --port"),
    ] {
        assert_does_not_start(&folder, &flags, cause);
    }
}

#[test]
fn takes_only_the_games_events_and_questions() {
    let folder = folder();
    let server = Server::start(&folder, &[]);
    let (mut phone, now) = (server.phone(), Timestamp::now());
    assert_eq!(phone.post(&signed(draft(1, &"a".repeat(3000)))), None);
    let mut forged = signed(draft(1, ""));
    forged.sig = signed(draft(1, "")).sig;
    for (event, reason) in [
        (signed(EventBuilder::text_note("hello")), "only Battleship"),
        (
            signed(EventBuilder::new(Kind::from(KIND), "")),
            "name one room",
        ),
        (signed(draft(2, "")), "serves one room"),
        (signed(draft(1, "").tag(Tag::hashtag("a"))), "four tags"),
        (signed(draft(1, &"a".repeat(3500))), "3500 bytes"),
        (signed(draft(1, "").custom_created_at(now + 4000)), "clock"),
        (signed(draft(1, "").custom_created_at(now - 4000)), "clock"),
        (forged, "signature"),
    ] {
        let refusal = phone.post(&event).unwrap();
        assert!(refusal.contains(reason), "{refusal}");
    }
    for (message, reply, reason) in [
        (json!(["REQ", "a", {}]), "CLOSED", "only Battleship"),
        (
            json!(["REQ", "a", { "kinds": [KIND] }]),
            "CLOSED",
            "name one room",
        ),
        (
            json!(["COUNT", "a", {}]),
            "NOTICE",
            "only EVENT, REQ and CLOSE",
        ),
        (json!("hello"), "NOTICE", "not a message"),
    ] {
        let refusal = phone.ask(&message);
        assert!(
            refusal[0] == reply && refusal.to_string().contains(reason),
            "{refusal}"
        );
    }
    phone.0.send(Message::text("a".repeat(20_000))).unwrap();
    phone.assert_closed("invalid: a message may have 3500 bytes at most");
    assert!(server.get("/health").ends_with("events 1\n"));
}

#[test]
fn limits_a_connections_rate_and_the_number_of_connections() {
    let folder = folder();
    let server = Server::start(&folder, &["--max-connections", "2"]);
    let (mut hasty, mut other) = (server.phone(), server.phone());
    for _ in 0..300 {
        assert_eq!(hasty.subscribe(1)[0], "EOSE");
    }
    assert!(
        hasty
            .post(&signed(draft(1, "")))
            .unwrap()
            .starts_with("rate-limited")
    );
    assert_eq!(other.post(&signed(draft(1, ""))), None);
    server
        .phone()
        .assert_closed("rate-limited: too many connections");
}

#[test]
fn a_full_disk_refuses_new_matches_and_lets_the_others_go_on() {
    let folder = folder();
    let server = Server::start(&folder, &["--max-disk", "2"]);
    let (keys, longest, now) = (Keys::generate(), "a".repeat(3050), Timestamp::now());
    let post = |number, seconds: u64| {
        let draft = draft(number, &longest).custom_created_at(now + seconds);
        server.phone().post(&draft.sign_with_keys(&keys).unwrap())
    };
    let (rooms, refusal) = (0..).find_map(|room| Some((room, post(room, 0)?))).unwrap();
    assert_eq!(
        (rooms, &*refusal),
        (170, "blocked: the disk is full: no new matches")
    );
    assert_eq!((0..rooms).find_map(|room| post(room, 1)), None);
    let file = folder.path().join("sea-battle-data/data.mdb");
    assert!(file.metadata().unwrap().len() <= 2 << 20);
}

#[test]
fn a_store_that_has_outgrown_its_share_keeps_its_rooms_going() {
    let folder = folder();
    let (keys, longest, now) = (Keys::generate(), "a".repeat(3050), Timestamp::now());
    let event = |number, seconds: u64| {
        let draft = draft(number, &longest).custom_created_at(now + seconds);
        draft.sign_with_keys(&keys).unwrap()
    };
    // As a release with no referee leaves its folder, at `--max-disk 8`.
    let data = folder.path().join("sea-battle-data");
    let store = NostrLMDB::builder(&data).map_size(8 << 20).build().unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        for number in 0..1194 {
            store.save_event(&event(number, 0)).await.unwrap();
        }
    });
    assert!(data.join("data.mdb").metadata().unwrap().len() > 5 << 20);

    let server = Server::start(&folder, &["--max-disk", "8"]);
    for number in 0..100 {
        assert_eq!(server.phone().post(&event(number, 1)), None);
    }
    let refusal = server.phone().post(&event(2000, 0));
    assert!(refusal.unwrap().contains("the disk is full"));
    assert!(data.join("referee/secret.key").is_file());
}

#[test]
fn what_it_has_confirmed_outlives_a_crash() {
    let (folder, event) = (folder(), signed(draft(1, "a shot")));
    assert_eq!(Server::start(&folder, &[]).phone().post(&event), None);
    let server = Server::start(&folder, &[]);
    assert_eq!(server.phone().subscribe(1), json!(["EVENT", "a", event]));
}

#[cfg(unix)]
#[test]
fn shuts_down_cleanly() {
    for signal in ["-TERM", "-INT"] {
        let folder = folder();
        let mut server = Server::start(&folder, &[]);
        let mut phone = server.phone();
        phone.subscribe(1);
        server.signal(signal);
        phone.assert_closed("error: shutting down");
        assert!(server.child.wait().unwrap().success());
    }
}

#[tokio::test]
async fn forgets_a_room_after_thirty_days() {
    let folder = folder();
    let store = NostrLMDB::builder(folder.path().join("sea-battle-data")).map_size(1 << 30);
    let store = store.build().unwrap();
    for (number, age) in (0..50)
        .map(|number| (number, 30 * DAY + 60))
        .chain([(50, 29 * DAY)])
    {
        let draft = draft(number, "").custom_created_at(Timestamp::now() - age);
        store.save_event(&signed(draft)).await.unwrap();
    }
    let server = Server::start(&folder, &[]);
    server.await_health("events 1");
    assert_eq!(server.phone().subscribe(50)[0], "EVENT");
}
