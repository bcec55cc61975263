//! The Web Worker in which the computer thinks.

#[path = "../platform/worker/protocol.rs"]
mod protocol;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let on_question = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let question = event.data().as_string().unwrap_or_default();
        post(&Uint8Array::from(protocol::answer(&question).as_slice()));
    });
    scope().set_onmessage(Some(on_question.into_js_value().unchecked_ref()));
    post(&protocol::GREETING.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}
