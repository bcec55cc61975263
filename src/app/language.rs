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

    // The choice is stored at once, so that it survives a reload, and undone if it does not load.
    provide_context(OnLanguage(Callback::new(move |tag: String| {
        let (had_chosen, chosen) = (settings.read_untracked().language.is_some(), tag.clone());
        spawn_local(async move {
            if let Switched::Failed(_) = switch(store, wording, &tag).await {
                settings.edit(|all| all.language = had_chosen.then(text::language));
            }
        });
        settings.edit(|all| all.language = Some(chosen));
    })));

    let stored = Memo::new(move |_| settings.read().language.clone());
    let is_on_site = |tag: &String| words::languages().iter().any(|one| one.tag() == *tag);
    let is_news = move |tag: &String| *tag != untrack(|| wording.wanted());
    Effect::new(move || {
        if let Some(tag) = stored.get().filter(is_on_site).filter(is_news) {
            spawn_local(async move { _ = switch(store, wording, &tag).await });
        }
    });
}

/// Tells the player if it fails.
async fn switch(store: Store, wording: Wording, tag: &str) -> Switched {
    store.notices.withdraw(Notice::NoLanguage);
    let switched = wording.switch(tag, words::load(tag)).await;
    if let Switched::Failed(cause) = &switched {
        logging::warn!("{cause}");
        store.notices.raise(Notice::NoLanguage);
    }
    switched
}
