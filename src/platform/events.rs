use leptos::ev::Custom;
use leptos_use_event_listener::use_event_listener;
use web_sys::{Event, EventTarget};

/// Listens until the current component or effect run ends.
pub fn listen(target: &EventTarget, name: &'static str, listener: impl Fn(Event) + 'static) {
    // The wasm gets a copy of `use_event_listener` for each type of target, event and listener.
    fn listen_boxed(target: EventTarget, name: &'static str, listener: Box<dyn Fn(Event)>) {
        _ = use_event_listener(target, Custom::<Event>::new(name), listener);
    }
    listen_boxed(target.clone(), name, Box::new(listener));
}
