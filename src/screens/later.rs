//! The screens that the first shot does not need. Their code is in `split_later.wasm`, fetched on demand.

use std::sync::OnceLock;

use engine::Game;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    challenge::Challenge, help::Help, preferences::Preferences, review::Review, stats::Stats,
    summary::Summary,
};
use crate::{
    components::{Button, Screen, redrawn},
    platform::task::spawn,
    route::Place,
    state::Table,
    text::text,
};

/// Whatever is reached only through this table stays out of the main wasm.
pub struct Later {
    pub summary: fn(Table, Game) -> AnyView,
    pub review: fn(Place) -> AnyView,
    pub challenge: fn(Place) -> AnyView,
    pub stats: fn() -> AnyView,
    pub help: fn() -> AnyView,
    pub preferences: fn() -> AnyView,
}

static LATER: OnceLock<Later> = OnceLock::new();

#[wasm_split(later, fallible)]
fn load() -> Result<(), SplitLoaderError> {
    LATER.get_or_init(|| Later {
        summary: |table, game| view! { <Summary table game /> }.into_any(),
        review: |place| view! { <Review place /> }.into_any(),
        challenge: |place| view! { <Challenge place /> }.into_any(),
        stats: || view! { <Stats /> }.into_any(),
        help: || view! { <Help /> }.into_any(),
        preferences: || view! { <Preferences /> }.into_any(),
    });
    Ok(())
}

/// Fetches the code ahead of need. If that fails, the screen that needs it tries again.
pub fn preload() {
    leptos::task::spawn_local(async { _ = load().await });
}

/// Shows one of these screens once its code is here.
pub fn later(screen: impl Fn(&Later) -> AnyView + Send + 'static) -> AnyView {
    show(Box::new(screen))
}

fn show(screen: Box<dyn Fn(&Later) -> AnyView + Send>) -> AnyView {
    let text = text();
    let has_failed = RwSignal::new(false);
    redrawn(move || match (has_failed.get(), LATER.get()) {
        (_, Some(later)) => screen(later),
        (false, None) => {
            spawn(async move { has_failed.set(load().await.is_err()) });
            view! { <p class="fallback" role="status">{text.loading}</p> }.into_any()
        }
        (true, None) => view! {
            <Screen title=text.game.to_owned() class="scrolling">
                <p class="card" role="alert">{text.cant_load}</p>
                <Button label=text.retry class="primary" on_press=move || has_failed.set(false) />
            </Screen>
        }
        .into_any(),
    })
}
