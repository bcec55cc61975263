//! Asks `ai` without stalling the page. If the worker can't answer, the page runs the same code.

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use worker::{GREETING, Request};

use crate::{
    platform::{clock::sleep, web_worker},
    store::{Notice, use_store},
};

const RETRY_MS: u32 = 2000;

pub(super) async fn ask<R: Request>(request: R) -> Option<R::Answer> {
    R::decode(&send(request.encode()).await)
}

async fn send(line: String) -> Vec<u8> {
    let notices = use_store().notices;
    loop {
        if let Some(response) = try_both(&line).await {
            notices.withdraw(Notice::NoComputer);
            return response;
        }
        notices.raise(Notice::NoComputer);
        sleep(RETRY_MS).await;
    }
}

async fn try_both(line: &str) -> Option<Vec<u8>> {
    if let Some(response) = web_worker::ask(line, GREETING).await {
        return Some(response);
    }
    // Lets the page paint between requests.
    sleep(0).await;
    respond_here(line).await.ok()
}

#[wasm_split(computer, fallible)]
fn respond_here(line: &str) -> Result<Vec<u8>, SplitLoaderError> {
    Ok(worker::respond(line))
}
