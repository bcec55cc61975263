use engine::Clock;
use leptos::prelude::*;

use crate::{
    components::{Choice, options},
    session::online::use_online,
    store::use_settings,
    text::{self, t},
};

/// Only a site with a referee has clocks.
#[component]
pub fn ClockChoice() -> impl IntoView {
    let (online, settings) = (use_online(), use_settings());
    let name = |clock| match clock {
        Clock::NoHurry => t!("clock-no-hurry"),
        Clock::Live => t!("clock-live"),
    };
    view! {
        <Show when=move || online.relays().has_referee()>
            <div class="card">
                <Choice
                    label=t!("clock-title")
                    options=options(Clock::ALL, name)
                    selected=settings.getter(|it| it.clock)
                    on_change=settings.setter(|it, clock| it.clock = clock)
                    hint=Signal::derive(move || text::clock(Some(settings.read().clock)))
                />
            </div>
        </Show>
    }
}
