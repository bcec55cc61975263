//! Asks `ai` without stalling the page. If the worker can't answer, the page runs the same code.

use wasm_split_helpers::{SplitLoaderError, wasm_split};
use worker::{GREETING, Request};

use crate::platform::{clock::sleep, web_worker};

const RETRY_MS: u32 = 2000;

pub(super) async fn ask<R: Request>(request: R) -> Option<R::Answer> {
    R::decode(&send(request.encode()).await)
}

async fn send(line: String) -> Vec<u8> {
    loop {
        if let Some(response) = web_worker::ask(&line, GREETING).await {
            return response;
        }
        // Lets the page paint between requests.
        sleep(0).await;
        match respond_here(&line).await {
            Ok(response) => return response,
            // The network is down, and neither copy of the code has arrived yet.
            Err(_) => sleep(RETRY_MS).await,
        }
    }
}

#[wasm_split(computer, fallible)]
fn respond_here(line: &str) -> Result<Vec<u8>, SplitLoaderError> {
    Ok(worker::respond(line))
}
