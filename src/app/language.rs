//! Keeps the words as the player has chosen them, in this tab or another.

use leptos::{logging, prelude::*, task::spawn_local};

use crate::{
    components::OnLanguage,
    platform::{document::set_root_attribute, words},
    store::{Notice, Store},
    text::{self, Switched, Wording},
};

/// Provides [`Wording`] and [`OnLanguage`].
pub fn follow_language(store: Store) {
    let settings = store.settings;
    let wording = Wording::new(settings.read_untracked().letters);
    provide_context(wording);
    Effect::new(move || wording.set_letters(settings.read().letters));
    Effect::new(move || {
        wording.track();
        set_root_attribute("lang", &text::language());
    });

    // Only a language that has loaded is stored, so that the next start has words even offline.
    provide_context(OnLanguage(Callback::new(move |tag: String| {
        spawn_local(async move {
            if switch(store, wording, &tag).await {
                settings.edit(|all| all.language = Some(tag));
            }
        });
    })));

    let stored = Memo::new(move |_| settings.read().language.clone());
    let is_on_site = |tag: &String| words::languages().iter().any(|one| one.tag() == *tag);
    Effect::new(move || {
        if let Some(tag) = stored.get().filter(is_on_site) {
            spawn_local(async move { _ = switch(store, wording, &tag).await });
        }
    });
}

/// Says whether the game now speaks that language.
async fn switch(store: Store, wording: Wording, tag: &str) -> bool {
    store.notices.withdraw(Notice::NoLanguage);
    match wording.switch(tag, words::load(tag)).await {
        Switched::Yes => true,
        Switched::Overtaken => false,
        Switched::Failed(cause) => {
            logging::warn!("{cause}");
            store.notices.raise(Notice::NoLanguage);
            false
        }
    }
}
