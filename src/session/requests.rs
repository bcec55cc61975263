//! Asks `ai` without stalling the page. If the worker can't answer, the page runs the same code.

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use worker::{GREETING, Request};

use crate::{
    platform::{clock::sleep, web_worker},
    store::{Notice, Notices, use_store},
};

const RETRY_MS: u32 = 2000;

pub(super) async fn ask<R: Request>(request: R) -> Option<R::Answer> {
    R::decode(&send(request.encode()).await)
}

async fn send(line: String) -> String {
    let mut failure = None;
    loop {
        if let Some(response) = try_both(&line).await {
            return response;
        }
        let Failure(notices) = failure.get_or_insert_with(|| Failure(use_store().notices));
        notices.raise(Notice::NoComputer);
        sleep(RETRY_MS).await;
    }
}

/// Takes its notice down when the request is answered or cancelled.
struct Failure(Notices);

impl Drop for Failure {
    fn drop(&mut self) {
        self.0.withdraw(Notice::NoComputer);
    }
}

async fn try_both(line: &str) -> Option<String> {
    if let Some(response) = web_worker::ask(line, GREETING).await {
        return Some(response);
    }
    // Lets the page paint between requests.
    sleep(0).await;
    respond_here(line).await.ok()
}

#[wasm_split(computer, fallible)]
fn respond_here(line: &str) -> Result<String, SplitLoaderError> {
    Ok(worker::respond(line))
}
