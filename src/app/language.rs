//! Keeps the words as the player has chosen them, in this tab or another.

use leptos::{logging, prelude::*, task::spawn_local};

use crate::{
    components::OnLanguage,
    platform::{
        document::{is_phone, set_root_attribute},
        words,
    },
    store::{Notice, Store},
    text::{self, Switched, Variant, Wording},
};

/// Provides [`Wording`] and [`OnLanguage`].
pub fn follow_language(store: Store) {
    let settings = store.settings;
    let wording = Wording::new(settings.read_untracked().letters);
    provide_context(wording);
    wording.set_variant(Variant::Large, !is_phone());
    wording.set_variant(Variant::School, settings.read_untracked().school_words);
    Effect::new(move || {
        let settings = settings.read();
        wording.set_letters(settings.letters);
        wording.set_variant(Variant::School, settings.school_words);
    });
    Effect::new(move || {
        wording.track();
        set_root_attribute("lang", &text::language());
    });

    // The choice is stored at once. If it does not load now, the next visit tries again.
    provide_context(OnLanguage(Callback::new(move |tag: String| {
        spawn_local(switch(store, wording, tag.clone()));
        settings.edit(|all| all.language = Some(tag));
    })));

    let stored = Memo::new(move |_| settings.read().language.clone());
    let is_on_site = |tag: &String| words::languages().iter().any(|one| one.tag() == *tag);
    let is_news = move |tag: &String| *tag != untrack(|| wording.wanted());
    Effect::new(move || {
        if let Some(tag) = stored.get().filter(is_on_site).filter(is_news) {
            spawn_local(switch(store, wording, tag));
        }
    });
}

/// Tells the player if it fails.
async fn switch(store: Store, wording: Wording, tag: String) {
    store.notices.withdraw(Notice::NoLanguage);
    if let Switched::Failed(cause) = wording.switch(&tag, words::load(&tag)).await {
        logging::warn!("{cause}");
        store.notices.raise(Notice::NoLanguage);
    }
}
