use leptos::prelude::*;

use super::controls::Choice;
use crate::{
    platform::words,
    text::{t, use_wording},
};

/// What the app does with the tag of a language that the player picks. It comes by context.
#[derive(Clone, Copy)]
pub struct OnLanguage(pub Callback<String>);

/// Every language of the site, under its own name.
#[component]
pub fn LanguageChoice() -> impl IntoView {
    let (OnLanguage(on_language), wording) = (expect_context(), use_wording());
    let (tags, options): (Vec<_>, Vec<_>) = words::languages()
        .iter()
        .map(|language| (language.tag(), language.name()))
        .unzip();
    let tags = StoredValue::new(tags);
    let selected = Signal::derive(move || {
        let wanted = wording.wanted();
        let place = tags.read_value().iter().position(|tag| *tag == wanted);
        place.unwrap_or_default()
    });
    let on_change = move |index: usize| on_language.run(tags.read_value()[index].clone());
    view! { <Choice label=t!("language-choice") options selected on_change /> }
}
