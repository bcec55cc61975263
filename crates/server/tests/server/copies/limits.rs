//! Each limit, and its refusal.

use std::io::Write;
use std::net::Ipv4Addr;
use std::thread::sleep;
use std::time::{Duration, Instant};

use copy::wire::{COPY_BYTES, Closing, Mark, Refusal, Reply, Request};

use super::owner::{Answer, OWN_PAGE, Owner, ask, exchange, part, parts, post, start, total};
use crate::floods::FLOODER;
use crate::http::with_site;
use crate::phone::{draft, signed};
use crate::process::{Server, store, wait_until};

const OTHER: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);
const SERVER_FULL: Reply = Reply::Refused(Refusal::ServerFull);
const MIB: u64 = 1 << 20;

#[track_caller]
fn assert_logged(server: &Server, limit: &str) {
    assert_eq!(
        server.await_log(&format!("at its limit limit={limit:?}")),
        1
    );
}

/// Asserts a burst and then one in each period, and that the refusal's wait is true.
#[track_caller]
fn assert_rate(burst: u64, period_s: u64, mut ask: impl FnMut() -> Answer) {
    let (start, mut taken) = (Instant::now(), 0);
    let (answer, wait_s) = loop {
        let answer = ask();
        match answer.outcome() {
            (200, Reply::Done) => taken += 1,
            (429, Reply::Refused(Refusal::TooOften { wait_s })) => break (answer, wait_s),
            outcome => panic!("{outcome:?}"),
        }
        assert!(taken <= burst + start.elapsed().as_secs() / period_s);
    };
    assert!(taken >= burst && u64::from(wait_s) <= period_s);
    assert_eq!(answer.header("retry-after"), Some(&*wait_s.to_string()));
    sleep(Duration::from_secs(wait_s.into()));
    assert_eq!(ask().reply(), Reply::Done);
}

/// With ever shorter parts, and then with tombstones.
fn fill_with_new_copies(server: &Server) {
    for length in [30_000, 1000, 1] {
        while Owner::new().add(server, &part(length)) == Reply::Done {}
    }
    while Owner::new().close(server, Closing::Replaced) == Reply::Done {}
}

#[test]
fn one_client_can_fill_a_copy_in_one_go_and_no_further() {
    let folder = with_site();
    let server = start(&folder, &[]);
    server.client.set(FLOODER);
    let (count, rest) = (COPY_BYTES as usize / 30_000, COPY_BYTES as usize % 30_000);
    let mut owner = Owner::with(&server, &parts(count, 30_000));
    let answer = ask(&server, &owner.adding(&part(rest + 1)));
    assert_eq!(answer.outcome(), (413, Reply::Refused(Refusal::CopyFull)));
    assert_eq!(owner.add(&server, &part(rest)), Reply::Done);
    assert_logged(&server, "copy_size");
}

#[test]
fn new_copies_are_refused_before_growth_and_matches_go_on() {
    let folder = with_site();
    let mut server = start(
        &folder,
        &["--max-copies=2", "--max-disk=2", "--metrics=127.0.0.1:0"],
    );
    let metrics = server.next_address();
    let mut owner = Owner::with(&server, &parts(1, 20));
    fill_with_new_copies(&server);
    let taken = total(&folder, "copy_bytes");
    assert!(
        (MIB * 3 / 2 - 200..=MIB * 3 / 2).contains(&taken),
        "{taken}"
    );
    let answer = ask(&server, &Owner::new().adding(&part(1)));
    assert_eq!(answer.outcome(), (507, SERVER_FULL));
    let text = server.get_at(&metrics, "/metrics", "");
    for line in [
        format!("copies {}", total(&folder, "copies")),
        format!("copies_taken_bytes {taken}"),
        format!("copies_limit_bytes {}", MIB * 3 / 2),
        "store_taken_bytes 0".to_owned(),
    ] {
        assert!(text.contains(&format!("\nsea_battle_{line}\n")), "{text}");
    }

    for length in [30_000, 1000, 1] {
        while owner.add(&server, &part(length)) == Reply::Done {}
    }
    assert_eq!(owner.add(&server, &part(1)), SERVER_FULL);
    assert!((2 * MIB - 100..=2 * MIB).contains(&total(&folder, "copy_bytes")));
    assert_logged(&server, "copies");
    assert_eq!(server.phone().post(&signed(draft(1, ""))), None);
    server.await_health("ok");
    assert_eq!(owner.close(&server, Closing::SwitchedOff), Reply::Done);
    assert!(total(&folder, "copy_bytes") <= taken);
}

#[test]
fn matches_that_fill_the_disk_leave_copies_their_room() {
    let folder = with_site();
    let server = start(&folder, &["--max-copies=1", "--max-disk=2"]);
    let is_refused = |number| server.phone().post(&signed(draft(number, ""))).is_some();
    assert!((0..200).any(is_refused));
    Owner::with(&server, &parts(30, 30_000));
}

#[test]
fn a_client_keeps_to_its_share_over_a_restart_until_it_closes_a_copy() {
    let folder = with_site();
    let server = start(&folder, &["--max-copies=5"]);
    server.client.set(FLOODER);
    let mut owner = Owner::new();
    while owner.add(&server, &part(30_000)) == Reply::Done {}
    assert!((MIB..MIB + 32_000).contains(&total(&folder, "copy_bytes")));
    server.await_log(&format!("limit=\"copies\" client={FLOODER}"));
    drop(server);

    let server = start(&folder, &["--max-copies=5"]);
    server.client.set(OTHER);
    Owner::with(&server, &parts(1, 30_000));
    server.client.set(FLOODER);
    assert_eq!(owner.add(&server, &part(20)), SERVER_FULL);
    assert_eq!(Owner::new().add(&server, &part(20)), SERVER_FULL);
    assert_eq!(Owner::new().close(&server, Closing::Replaced), SERVER_FULL);
    assert_eq!(server.phone().post(&signed(draft(1, ""))), None);
    assert_eq!(owner.close(&server, Closing::Replaced), Reply::Done);
    Owner::with(&server, &parts(20, 30_000));
}

#[test]
fn adds_to_one_copy_have_a_rate_even_from_loopback() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let mut owner = Owner::with(&server, &parts(1, 20));
    assert_rate(600, 2, || {
        let part = part(20);
        let answer = ask(&server, &owner.adding(&part));
        if answer.status() == 200 {
            owner.mark = Mark::after(owner.mark.parts + 1, &part.0);
        }
        answer
    });
    assert_logged(&server, "copy_adds");
    while owner.add(&server, &part(20)) == Reply::Done {}
    Owner::with(&server, &parts(2, 20));
    assert_eq!(owner.close(&server, Closing::SwitchedOff), Reply::Done);
}

#[test]
fn new_copies_and_tombstones_of_one_client_have_a_rate() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let mut owners = Vec::from_iter((0..1100).map(|_| Owner::with(&server, &parts(1, 20))));
    server.client.set(FLOODER);
    let mut is_tombstone = false;
    let mut name_anew = || {
        is_tombstone = !is_tombstone;
        let (owner, why) = (Owner::new(), Closing::Replaced);
        let name = owner.name;
        match is_tombstone {
            true => ask(&server, &Request::Close { name, why }),
            false => ask(&server, &owner.adding(&part(20))),
        }
    };
    assert_rate(1000, 10, &mut name_anew);
    assert_logged(&server, "new_copies");
    while name_anew().status() == 200 {}
    assert_eq!(owners[0].add(&server, &part(20)), Reply::Done);
    assert_eq!(owners[0].close(&server, Closing::Replaced), Reply::Done);
    server.client.set(OTHER);
    assert_eq!(name_anew().reply(), Reply::Done);
}

#[test]
fn long_bodies_wait_for_a_place_and_hold_up_no_other_client() {
    let folder = with_site();
    let mut server = start(&folder, &["--metrics=127.0.0.1:0"]);
    let metrics = server.next_address();
    server.client.set(FLOODER);
    let unfinished = Vec::from_iter((0..60).map(|_| {
        let (mut stream, request) = (server.stream(), Owner::new().adding(&part(30_000)));
        let mut request = post(OWN_PAGE, &request);
        let rest = request.split_off(1000);
        stream.write_all(request.as_bytes()).unwrap();
        (stream, rest)
    }));
    let waits = r#"limits_reached_total{limit="uploads",scope="client"} 8"#;
    wait_until(|| server.get_at(&metrics, "/metrics", "").contains(waits));
    Owner::with(&server, &parts(1, 500));
    server.client.set(OTHER);
    Owner::with(&server, &parts(1, 30_000));
    for (stream, rest) in &unfinished {
        (&*stream).write_all(rest.as_bytes()).unwrap();
    }
    for (stream, _) in unfinished {
        assert_eq!(exchange(stream, "").unwrap().reply(), Reply::Done);
    }
}

#[test]
fn readers_wait_for_a_place_before_their_pages_are_read() {
    let folder = with_site();
    let mut server = start(&folder, &["--metrics=127.0.0.1:0"]);
    let metrics = server.next_address();
    let (name, after) = (Owner::with(&server, &parts(1, 20)).name, Mark::default());
    let stalled = store(&folder);
    stalled.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.client.set(FLOODER);
    let mut readers = Vec::from_iter((0..30).map(|_| server.stream()));
    for stream in &mut readers {
        let request = post(OWN_PAGE, &Request::Read { name, after });
        stream.write_all(request.as_bytes()).unwrap();
    }
    let waits = r#"limits_reached_total{limit="pages",scope="client"} 4"#;
    wait_until(|| server.get_at(&metrics, "/metrics", "").contains(waits));
    drop(stalled);
    for stream in readers {
        assert!(matches!(
            exchange(stream, "").unwrap().reply(),
            Reply::Page(_)
        ));
    }
}
