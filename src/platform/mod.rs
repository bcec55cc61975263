//! The browser's APIs.

pub mod clock;
pub mod files;
pub mod intl;
pub mod offline;
pub mod page;
pub mod share;
pub mod sound;
pub mod storage;
pub mod task;
pub mod worker;

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens for as long as the target lives.
pub fn listen(target: &EventTarget, kind: &str, listener: impl Fn(Event) + 'static) {
    let listener = Closure::wrap(Box::new(listener) as Box<dyn Fn(Event)>).into_js_value();
    _ = target.add_event_listener_with_callback(kind, listener.unchecked_ref());
}

/// Whether this browser has an API that not all have.
fn supports(object: &JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|member| member.is_truthy())
}
