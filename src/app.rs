use leptos::prelude::*;
use leptos_router::components::Router;

use crate::{
    components::{Notices, redrawn},
    platform::{listen, offline, page, sound},
    route::{Navigation, Place, Route},
    screens::*,
    state::State,
};

#[component]
pub fn App() -> impl IntoView {
    let state = State::provide();
    let settings = state.settings;

    Effect::new(move || page::set_attribute("html", "data-theme", settings.read().theme.name()));
    listen(&window(), "click", move |_| {
        if settings.read_untracked().sound {
            sound::wake();
        }
    });

    view! {
        <Router>
            <Pages />
        </Router>
        <div id=page::ANNOUNCER class="unseen" role="log" aria-live="polite"></div>
    }
}

#[component]
fn Pages() -> impl IntoView {
    let state = crate::state::state();
    let place = Navigation::provide().place;
    let has_unsaved = move || state.notices.has_unsaved();
    let idle = Memo::new(move |_| {
        place.read().route() == Route::Menu && state.is_between_matches() && !has_unsaved()
    });
    offline::install(idle, has_unsaved);

    // Words are plain values below this point: a change of language draws the page anew.
    let wording = Memo::new(move |_| {
        state
            .settings
            .with(|settings| (settings.language(), settings.letters))
    });
    redrawn(move || {
        page::set_attribute("html", "lang", wording.get().0.name());
        let place = place.get();
        view! {
            <Notices />
            <Page place />
        }
    })
}

#[component]
fn Page(place: Place) -> impl IntoView {
    match place.route() {
        Route::Menu => view! { <Menu /> }.into_any(),
        Route::Play => view! { <Play /> }.into_any(),
        Route::Help => later(|screens| (screens.help)()),
        Route::Settings => later(|screens| (screens.preferences)()),
        Route::Stats => later(|screens| (screens.stats)()),
        Route::Review => later(move |screens| (screens.review)(place.clone())),
        Route::Daily => view! { <Daily /> }.into_any(),
        Route::Challenge => later(move |screens| (screens.challenge)(place.clone())),
        Route::Hunt => view! { <Hunt place /> }.into_any(),
    }
}
