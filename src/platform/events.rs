use leptos::ev::{Custom, EventDescriptor};
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens until the current component or effect run ends.
pub fn listen<E: EventDescriptor<EventType: JsCast> + 'static>(
    target: &EventTarget,
    event: E,
    listener: impl Fn(E::EventType) + 'static,
) {
    // Boxed, so that all listeners share one copy of the hook.
    let listener: Box<dyn Fn(Event)> = Box::new(move |event| listener(event.unchecked_into()));
    _ = use_event_listener(target.clone(), Custom::<Event>::new(event.name()), listener);
}
