//! The benchmark's baseline: a Leptos page with a router and one button.

use leptos::prelude::*;
use leptos_router::components::Router;

fn main() {
    mount_to_body(|| {
        let taps = RwSignal::new(0_u32);
        view! {
            <Router>
                <button on:click=move |_| {
                    *taps.write() += 1;
                }>{move || taps.get().to_string()}</button>
            </Router>
        }
    });
}
