use leptos::prelude::*;

use super::inputs::Choice;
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
    let options = (words::languages().iter())
        .map(|language| (language.tag(), language.name()))
        .collect();
    let selected = Signal::derive(move || wording.wanted());
    let on_change = move |tag| on_language.run(tag);
    view! { <Choice label=t!("language-choice") options selected on_change /> }
}
