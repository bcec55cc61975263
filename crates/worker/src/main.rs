//! The Web Worker in which the computer thinks.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let on_request = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let request = event.data().as_string().unwrap_or_default();
        post(&worker::respond(&request).into());
    });
    scope().set_onmessage(Some(on_request.into_js_value().unchecked_ref()));
    post(&worker::GREETING.into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).unwrap_throw();
}
