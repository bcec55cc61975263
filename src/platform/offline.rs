//! The service worker, and the moment at which a new release takes over.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ServiceWorkerRegistration;

use super::{events::listen, navigation::address_of_file, supports::supports, task::spawn};

/// Makes the game work offline. A new release waits until `idle` is true, then reloads the page.
/// Another tab may let it in sooner: then this one reloads too, unless that would lose something.
pub fn install(idle: Memo<bool>, has_unsaved: impl Fn() -> bool + 'static) {
    let navigator = window().navigator();
    if !supports(&navigator, "serviceWorker") {
        return;
    }
    let workers = navigator.service_worker();
    let is_controlled = Cell::new(workers.controller().is_some());
    listen(
        &workers,
        ev::Custom::<ev::Event>::new("controllerchange"),
        move |_| {
            // The first controller is this very release.
            if is_controlled.replace(true) && !untrack(&has_unsaved) {
                _ = window().location().reload();
            }
        },
    );

    spawn(async move {
        let Ok(registration) = JsFuture::from(workers.register(&address_of_file("sw.js"))).await
        else {
            return;
        };
        if registration.is_object() {
            take_over_when(idle, registration.unchecked_into());
        }
    });
}

fn take_over_when(idle: Memo<bool>, registration: ServiceWorkerRegistration) {
    let changed = Trigger::new();
    listen(
        &registration,
        ev::Custom::<ev::Event>::new("updatefound"),
        move |_| changed.notify(),
    );
    Effect::new(move || {
        changed.track();
        if let Some(installing) = registration.installing() {
            listen(
                &installing,
                ev::Custom::<ev::Event>::new("statechange"),
                move |_| changed.notify(),
            );
        }
        if let Some(waiting) = registration.waiting().filter(|_| idle.get()) {
            _ = waiting.post_message(&"take-over".into());
        }
    });
}
