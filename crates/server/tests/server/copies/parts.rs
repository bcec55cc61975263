//! Reading, adding and closing.

use std::sync::Barrier;
use std::thread;

use copy::wire::{Closing, Mark, PART_BYTES, Page, Part, Reply, Request};
use flate2::read::GzDecoder;

use super::owner::{OWN_PAGE, Owner, ask_with, exchange, part, parts, post, start, total};
use crate::http::with_site;
use crate::process::store;

fn last_page(skipped: u32, parts: &[Part]) -> Page {
    Page {
        skipped,
        parts: parts.to_vec(),
        is_last: true,
    }
}

#[test]
fn a_copy_comes_back_whole_in_pages() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = [parts(20, 30_000), parts(2, PART_BYTES), parts(3, 1)].concat();
    let (owner, other) = (Owner::with(&server, &all), Owner::with(&server, &all[..1]));
    let pages = owner.pages(&server);
    assert_eq!(Vec::from_iter(pages.iter().map(Vec::len)), [8, 8, 4, 1, 4]);
    assert!(pages.concat() == all && other.parts(&server) == all[..1]);
    server.await_health("copies 2");
}

#[test]
fn a_page_is_compressed_for_a_browser_that_takes_it() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(4, 30_000);
    let (name, after) = (Owner::with(&server, &all).name, Mark::default());
    let headers = format!("{OWN_PAGE}Accept-Encoding: gzip\r\n");
    let answer = ask_with(&server, &headers, &Request::Read { name, after });
    assert!(answer.body.len() < 130_000, "{}", answer.body.len());
    let reply: Reply = serde_json::from_reader(GzDecoder::new(&answer.body[..])).unwrap();
    assert!(reply == Reply::Page(last_page(0, &all)));
}

#[test]
fn a_read_goes_on_from_a_mark_that_the_copy_has_and_else_from_the_start() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(3, 20);
    let owner = Owner::with(&server, &all);
    for (count, last, skipped) in [(1, 0, 1), (3, 2, 3), (2, 0, 0), (4, 2, 0), (u32::MAX, 2, 0)] {
        let page = owner.page(&server, Mark::after(count, &all[last].0));
        assert_eq!(page, last_page(skipped, &all[skipped as usize..]));
    }
}

#[test]
fn a_part_is_added_only_at_the_end() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let all = parts(2, 20);
    let mut owner = Owner::with(&server, &all);
    for (count, last) in [(0, &vec![]), (1, &all[0].0), (2, &all[0].0), (3, &all[1].0)] {
        owner.mark = Mark::after(count, last);
        assert_eq!(owner.add(&server, &part(20)), Reply::Behind);
    }
    assert_eq!(owner.parts(&server), all);
}

#[test]
fn a_copy_that_is_lost_is_empty_and_nothing_is_stored_for_it() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let mut owner = Owner::new();
    owner.mark = Mark::after(5, &part(20).0);
    assert_eq!(owner.page(&server, owner.mark), last_page(0, &[]));
    assert_eq!(owner.add(&server, &part(20)), Reply::Behind);
    assert_eq!(total(&folder, "copy_bytes"), 0);
}

#[test]
fn a_missing_row_is_an_empty_part_and_the_copy_goes_on_after_it() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let mut all = parts(4, 20);
    let mut owner = Owner::with(&server, &all);
    for index in [1, 3] {
        let lost = std::mem::take(&mut all[index]).0;
        (store(&folder).execute("DELETE FROM parts WHERE sealed = ?", [lost])).unwrap();
    }
    assert_eq!(owner.page(&server, owner.mark), last_page(0, &all));
    owner.mark = Mark::after(4, &[]);
    all.push(part(20));
    assert_eq!(owner.add(&server, &all[4]), Reply::Done);
    let page = owner.page(&server, Mark::after(2, &[]));
    assert_eq!(page, last_page(2, &all[2..]));
}

#[test]
fn of_two_adds_that_race_one_is_kept_and_the_other_is_behind() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let (mut owner, mut kept, both) = (Owner::new(), Vec::new(), &Barrier::new(2));
    for count in 1..=30 {
        let rivals = [part(20), part(20)];
        let replies = thread::scope(|scope| {
            let racing = rivals.each_ref().map(|part| {
                let (stream, request) = (server.stream(), post(OWN_PAGE, &owner.adding(part)));
                scope.spawn(move || {
                    both.wait();
                    exchange(stream, &request).unwrap().reply()
                })
            });
            racing.map(|it| it.join().unwrap())
        });
        let winner = replies.iter().position(|it| *it == Reply::Done).unwrap();
        assert_eq!(replies[1 - winner], Reply::Behind);
        owner.mark = Mark::after(count, &rivals[winner].0);
        kept.push(rivals[winner].clone());
    }
    assert_eq!(owner.parts(&server), kept);
}

#[test]
fn closing_deletes_the_parts_and_the_first_reason_stands() {
    let folder = with_site();
    let server = start(&folder, &[]);
    let kept = parts(2, 20);
    let [before, closed, after] =
        [&kept, &parts(30, 30_000), &kept].map(|it| Owner::with(&server, it));
    for (mut owner, first, second) in [
        (closed, Closing::SwitchedOff, Closing::Replaced),
        (Owner::new(), Closing::Replaced, Closing::SwitchedOff),
    ] {
        for why in [first, second] {
            assert_eq!(owner.close(&server, why), Reply::Done);
            assert_eq!(total(&folder, "parts"), 4);
            assert_eq!(owner.read(&server, Mark::default()), Reply::Closed(first));
            assert_eq!(owner.add(&server, &part(20)), Reply::Closed(first));
        }
    }
    assert!(total(&folder, "copy_bytes") < 1000);
    assert!(before.parts(&server) == kept && after.parts(&server) == kept);
    server.await_health("copies 2");
}
