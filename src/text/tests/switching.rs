//! A change of language, with loads that are slow or fail.

use std::{
    future::{pending, poll_fn, ready},
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use leptos::prelude::*;

use super::{catalogue_of, speak};
use crate::text::{self, Letters, Switched, Wording, t};

fn in_russian() -> Wording {
    speak("ru");
    Wording::new(Letters::Latin)
}

fn poll(switch: Pin<&mut impl Future<Output = Switched>>) -> Poll<Switched> {
    switch.poll(&mut Context::from_waker(Waker::noop()))
}

/// A load that ends when it is polled for the second time.
fn slow(result: Result<String, String>) -> impl Future<Output = Result<String, String>> {
    let mut polls = [Poll::Pending, Poll::Ready(result)].into_iter();
    poll_fn(move |_| polls.next().unwrap())
}

#[test]
fn the_words_change_once_the_catalogue_has_come() {
    let wording = in_russian();
    let shown = Memo::new(move |_| {
        wording.track();
        t!("fire")
    });
    let mut switch = pin!(wording.switch("en", slow(Ok(catalogue_of("en")))));
    assert_eq!(poll(switch.as_mut()), Poll::Pending);
    assert_eq!([wording.wanted(), shown.get()], ["en", "Огонь"]);
    assert_eq!(poll(switch), Poll::Ready(Switched::Yes));
    assert_eq!([text::language(), shown.get()], ["en", "Fire"]);
}

#[test]
fn the_last_choice_wins() {
    for first_load in [Ok(catalogue_of("en")), Err("offline".to_owned())] {
        let wording = in_russian();
        let mut first = pin!(wording.switch("en", slow(first_load)));
        assert_eq!(poll(first.as_mut()), Poll::Pending);
        assert_eq!(
            poll(pin!(wording.switch("ru", pending()))),
            Poll::Ready(Switched::Yes)
        );
        assert_eq!(poll(first), Poll::Ready(Switched::Overtaken));
        assert_eq!([wording.wanted(), t!("fire")], ["ru", "Огонь"]);
    }
}

#[test]
fn a_failed_or_garbled_load_leaves_the_language_as_it_was() {
    for load in [Err("offline".to_owned()), Ok("<!doctype html>".to_owned())] {
        let wording = in_russian();
        let switched = poll(pin!(wording.switch("en", ready(load))));
        assert!(matches!(switched, Poll::Ready(Switched::Failed(_))));
        assert_eq!([wording.wanted(), t!("fire")], ["ru", "Огонь"]);
    }
}

#[test]
fn other_letters_change_the_words() {
    let wording = in_russian();
    let shown = Memo::new(move |_| {
        wording.track();
        text::column(1)
    });
    assert_eq!(shown.get(), 'B');
    wording.set_letters(Letters::Russian);
    assert_eq!(shown.get(), 'Б');
}
