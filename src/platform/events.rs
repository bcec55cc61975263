use leptos::{
    ev::{self, Custom, EventDescriptor},
    prelude::window,
};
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

/// Hears each tap, click and key that works a control. A tap on a board makes no click.
pub fn on_any_act(listener: impl Fn() + Copy + 'static) {
    listen(&window(), ev::touchend, move |_| listener());
    listen(&window(), ev::click, move |_| listener());
}
