//! Asks `ai` without stalling the page. If the worker can't answer, the page runs the same code.

mod connection;
mod protocol;

use ai::{Appraisal, Decision, Explanation, Player};
use engine::Position;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub use connection::warm_up;

use super::clock::sleep;

const RETRY_MS: u32 = 2000;

pub async fn choose(player: Player, position: &Position) -> Option<Decision> {
    postcard::from_bytes(&ask(protocol::CHOOSE, player, position).await).ok()?
}

pub async fn explain(player: Player, position: &Position) -> Option<Explanation> {
    postcard::from_bytes(&ask(protocol::EXPLAIN, player, position).await).ok()?
}

pub async fn appraise(position: &Position) -> Option<Appraisal> {
    postcard::from_bytes(&ask(protocol::APPRAISE, Player::Coach, position).await).ok()?
}

async fn ask(verb: &str, player: Player, position: &Position) -> Vec<u8> {
    let question = format!("{verb} {} {position}", player.name());
    loop {
        if let Some(answer) = connection::ask(&question).await {
            return answer;
        }
        // Lets the page paint between questions.
        sleep(0).await;
        match answer_here(&question).await {
            Ok(answer) => return answer,
            // The network is down, and neither copy of the code has arrived yet.
            Err(_) => sleep(RETRY_MS).await,
        }
    }
}

#[wasm_split(later, fallible)]
fn answer_here(question: &str) -> Result<Vec<u8>, SplitLoaderError> {
    Ok(protocol::answer(question))
}
