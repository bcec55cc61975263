//! Whole messages side by side, with the language's punctuation between them.

use super::t;

/// «5, 4, 3».
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    join(items, &t!("list-separator"))
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    join(sentences, &t!("sentence-separator"))
}

/// «Расстановка · Залп».
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    join(facts, &t!("fact-separator"))
}

fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts).join(separator)
}
