//! What friends at other phones are called, so that no two look alike.

use engine::{Ledger, Opponent, Person};

use super::{look_alike::appearance, t};

/// A word and a number, which an id picks: «Краб 47».
pub fn call_sign(id: u64) -> String {
    let words = t!("call-signs");
    let words: Vec<_> = words.split(',').map(str::trim).collect();
    let word = words[(id / 90 % words.len() as u64) as usize];
    format!("{word} {}", 10 + id % 90)
}

pub fn with_call_sign(name: &str, id: u64) -> String {
    t!("with-call-sign", name = name, sign = call_sign(id))
}

/// The name that a friend gave, unless it is blank or could pass for the reader's.
pub fn friend(name: &str, person: Option<Person>) -> String {
    let is_given = ![String::new(), appearance(&t!("you"))].contains(&appearance(name));
    match person {
        _ if is_given => name.to_owned(),
        Some(Person(id)) => with_call_sign(&t!("friend"), id),
        None => t!("friend"),
    }
}

/// The names of several friends, in their order. Different people who share one get call signs.
pub fn friends(all: &[(&str, Option<Person>)]) -> Vec<String> {
    let shown = |&(name, person): &(&str, Option<Person>)| {
        let shown = friend(name, person);
        let is_namesake = |&(name, other): &(&str, Option<Person>)| {
            other != person && appearance(&friend(name, other)) == appearance(&shown)
        };
        match person {
            Some(Person(id)) if all.iter().any(is_namesake) => with_call_sign(&shown, id),
            _ => shown,
        }
    };
    all.iter().map(shown).collect()
}

/// Each friend who has been played online, and all strangers as one, with the wins and the losses.
pub fn online_scores(ledger: &Ledger) -> Vec<(String, [u32; 2])> {
    let (opponents, strangers) = (ledger.remote_friends(), t!("strangers"));
    let known: Vec<_> = (opponents.iter())
        .map(|opponent| match opponent {
            Opponent::Remote(Person::STRANGER) => (strangers.as_str(), None),
            Opponent::Remote(person) => (ledger.name_of(*person), Some(*person)),
            Opponent::Named(name) => (name.as_str(), None),
            _ => ("", None),
        })
        .collect();
    let scores = opponents.iter().map(|opponent| ledger.wins(opponent));
    let mut rows: Vec<_> = friends(&known).into_iter().zip(scores).collect();
    rows.sort();
    rows
}

/// What is lost by ending a series.
pub fn end_of_series(is_with_stranger: bool) -> String {
    if is_with_stranger {
        t!("find-end-series-note")
    } else {
        t!("online-end-series-note")
    }
}
