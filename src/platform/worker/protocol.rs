//! What the page and the worker say to each other. Both are built with this file.
//!
//! A question is `VERB PLAYER POSITION`, with the position as a protocol line: the worker is never
//! sent a layout. The answer is an `Option` of the verb's result, in postcard.

use ai::Player;
use engine::Position;

/// The worker's first message. One of another release sends another.
pub const GREETING: &str = env!("FINGERPRINT");

pub const CHOOSE: &str = "choose";
pub const EXPLAIN: &str = "explain";
pub const APPRAISE: &str = "appraise";

/// Empty if the question is malformed.
pub fn answer(question: &str) -> Vec<u8> {
    try_answer(question).unwrap_or_default()
}

fn try_answer(question: &str) -> Option<Vec<u8>> {
    let (verb, rest) = question.split_once(' ')?;
    let (player, position) = rest.split_once(' ')?;
    let player = Player::from_name(player)?;
    let position: Position = position.parse().ok()?;
    match verb {
        CHOOSE => postcard::to_allocvec(&ai::choose(player, &position)).ok(),
        EXPLAIN => postcard::to_allocvec(&ai::explain(player, &position)).ok(),
        APPRAISE => postcard::to_allocvec(&ai::appraise(&position)).ok(),
        _ => None,
    }
}
