//! Copies on the disk: over time, through a crash, and in the wrong hands.

use std::net::TcpStream;
use std::{fs, thread};

use copy::wire::{Closing, KEPT_DAYS, Mark, Refusal, Reply, Request};
use online::crypto::Bytes;
use phones::random;
use sha2::{Digest, Sha256};
use xshell::TempDir;

use super::owner::{OWN_PAGE, Owner, ask, ask_with, exchange, part, parts, post, start, total};
use crate::http::with_site;
use crate::phone::{draft, signed};
use crate::process::{DAY, command, data, files_under, let_pass, store, wait_until};

const YEAR: u64 = KEPT_DAYS * DAY;

fn is_on_disk(folder: &TempDir, bytes: &[u8]) -> bool {
    let mut files = files_under(&data(folder)).into_iter().flat_map(fs::read);
    files.any(|file| file.windows(bytes.len()).any(|it| it == bytes))
}

#[test]
fn a_copy_and_a_tombstone_are_kept_for_a_year_after_a_visit() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(12, 30_000);
    let [left, read, mut added] = [(); 3].map(|()| Owner::with(&server, &all));
    let mut closed = [(); 3].map(|()| Owner::new());
    for owner in &closed {
        owner.close(&server, Closing::Replaced);
    }
    // A room that is gone shows that the store has been swept.
    assert_eq!(server.phone().post(&signed(draft(1, ""))), None);
    let_pass(&folder, YEAR - 600);
    let probes = total(&folder, "probes");
    wait_until(|| total(&folder, "rooms") == 0 && total(&folder, "probes") > probes);
    assert_eq!(
        ["copies", "tombstones"].map(|it| total(&folder, it)),
        [3; 2]
    );

    read.read(&server, read.mark);
    added.add(&server, &part(20));
    closed[1].read(&server, Mark::default());
    closed[2].add(&server, &part(20));
    // The date of a visit is rounded up to the hour.
    let_pass(&folder, 600 + 3601);
    wait_until(|| total(&folder, "parts") == 25 && total(&folder, "tombstones") == 2);
    assert!(left.parts(&server).is_empty() && read.parts(&server) == all);
    assert_eq!(closed[0].add(&server, &part(20)), Reply::Done);
    drop(server);

    let_pass(&folder, YEAR + 3601);
    let _server = start(&folder, &["--max-copies=0"]);
    wait_until(|| total(&folder, "copy_bytes") == 0);
}

#[test]
fn a_kill_among_adds_loses_no_confirmed_part_and_tears_none() {
    let (folder, mut owner, mut sent) = (with_site(), Owner::new(), Vec::new());
    for _ in 0..5 {
        let server = start(&folder, &[]);
        let address = server.address.clone();
        let enough = sent.len() as u64 + 10;
        thread::scope(|scope| {
            scope.spawn(|| {
                while let Ok(stream) = TcpStream::connect(&address) {
                    let part = part(30_000);
                    let request = post(OWN_PAGE, &owner.adding(&part));
                    sent.push(part.clone());
                    match exchange(stream, &request) {
                        Some(answer) => assert_eq!(answer.reply(), Reply::Done),
                        None => break,
                    }
                    owner.mark = Mark::after(owner.mark.parts + 1, &part.0);
                }
            });
            wait_until(|| total(&folder, "parts") >= enough);
            drop(server);
        });
        let kept = owner.parts(&start(&folder, &[]));
        assert!(kept.len() >= owner.mark.parts as usize && sent.starts_with(&kept));
        owner.mark = Mark::after(kept.len() as u32, &kept.last().unwrap().0);
        sent = kept;
    }
}

#[test]
fn a_part_that_cannot_be_written_is_refused_and_leaves_nothing() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let failing = "CREATE TRIGGER failing BEFORE INSERT ON parts BEGIN \
                   SELECT raise(ABORT, 'no disk'); END";
    store(&folder).execute_batch(failing).unwrap();
    let answer = ask(&server, &Owner::new().adding(&part(20)));
    assert_eq!(answer.outcome(), (503, Reply::Refused(Refusal::Failed)));
    assert_eq!(total(&folder, "copy_bytes"), 0);
}

#[test]
fn parts_that_a_crash_has_left_are_erased_and_never_pass_to_a_new_copy() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let mut owner = Owner::with(&server, &parts(3, 20));
    store(&folder).execute("DELETE FROM copies", []).unwrap();
    let new = part(20);
    owner.mark = Mark::default();
    assert_eq!(owner.add(&server, &new), Reply::Done);
    wait_until(|| total(&folder, "parts") == 1);
    assert_eq!(owner.parts(&server), [new]);
}

#[test]
fn a_backup_has_the_copies_and_the_tombstones() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(3, 5000);
    let [closed, mut owner] = [(); 2].map(|()| Owner::with(&server, &all));
    closed.close(&server, Closing::SwitchedOff);
    let backup = command(&folder).args(["--backup", "backup"]).status();
    assert!(backup.unwrap().success());
    let restored = start(&folder, &["--data", "backup"]);
    assert!(owner.parts(&restored) == all);
    assert_eq!(owner.add(&restored, &part(20)), Reply::Done);
    let reply = closed.read(&restored, closed.mark);
    assert_eq!(reply, Reply::Closed(Closing::SwitchedOff));
}

#[test]
fn a_store_of_the_first_version_keeps_its_rooms_and_takes_copies() {
    let folder = with_site();
    fs::create_dir(data(&folder)).unwrap();
    let room = "INSERT INTO rooms VALUES ('a', unixepoch(), 7, 13056)";
    for sql in [include_str!("store_1.sql"), room] {
        store(&folder).execute_batch(sql).unwrap();
    }
    let all = parts(2, 20);
    let owner = Owner::with(&start(&folder, &[]), &all);
    assert_eq!(owner.parts(&start(&folder, &[])), all);
    assert_eq!(["rooms", "bytes"].map(|it| total(&folder, it)), [1, 13056]);
}

#[test]
fn the_charge_is_near_to_what_the_file_grows_by() {
    for (length, count) in [(130, 300), (500, 100), (2100, 30), (4100, 30), (30_000, 10)] {
        let folder = with_site();
        let server = start(&folder, &[]);
        let size = || -> u64 {
            let pages = store(&folder).pragma_query_value(None, "page_count", |row| row.get(0));
            pages.map(|pages: u64| pages * 4096).unwrap()
        };
        let (empty, mut owners) = (size(), [(); 3].map(|()| Owner::new()));
        for turn in 0..count * 3 {
            assert_eq!(owners[turn % 3].add(&server, &part(length)), Reply::Done);
        }
        let ratio = total(&folder, "copy_bytes") as f64 / (size() - empty) as f64;
        assert!((0.95..1.3).contains(&ratio), "{length}: {ratio}");
    }
}

#[test]
fn a_closed_copy_leaves_nothing_in_the_file() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(3, 30_000);
    let owner = Owner::with(&server, &all);
    let traces = || {
        let emptying = "PRAGMA wal_checkpoint(TRUNCATE)";
        store(&folder).execute_batch(emptying).unwrap();
        let pieces = all
            .iter()
            .flat_map(|part| [&part.0[..16], &part.0[29_984..]]);
        pieces.filter(|piece| is_on_disk(&folder, piece)).count()
    };
    assert_eq!(traces(), 6);
    owner.close(&server, Closing::SwitchedOff);
    assert_eq!(traces(), 0);
}

#[test]
fn neither_a_name_nor_a_note_is_kept_logged_or_counted() {
    let folder = with_site();
    let mut server = start(&folder, &["--max-copies=1", "--metrics=127.0.0.1:0"]);
    let metrics = server.next_address();
    let (key, mut owner, is_https) = (Bytes::<32>(random()), Owner::new(), false);
    let (name, note, after, why) = (owner.name, key.text(), owner.mark, Closing::Replaced);
    let headers = format!("{OWN_PAGE}Cookie: sea-battle={note}\r\n");
    while owner.add(&server, &part(100_000)) == Reply::Done {}
    for request in [
        Request::Remember { note, is_https },
        Request::Recall { is_https },
        Request::Read { name, after },
        owner.adding(&part(0)),
        Request::Close { name, why },
    ] {
        ask_with(&server, &headers, &request).reply();
    }
    server.get_at(&server.address, "/relays.json", &headers);
    server.await_log("at its limit");

    assert!(is_on_disk(&folder, &Sha256::digest(name.0)));
    let told = server.log().concat() + &server.get_at(&metrics, "/metrics", "");
    for secret in [name, key] {
        assert!(!is_on_disk(&folder, &secret.0));
        for text in [secret.text(), secret.hex()] {
            assert!(!is_on_disk(&folder, text.as_bytes()) && !told.contains(&text));
        }
    }
}
