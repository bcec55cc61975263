//! The catalogue, its variants and the column letters in use. Reading them needs no context and tracks nothing:
//! [`Wording`](super::Wording) says when they change.

use std::cell::RefCell;

use fluent_bundle::FluentValue;

use super::{
    Letters,
    catalogue::{Catalogue, Variant},
};

#[derive(Default)]
struct Speech {
    catalogue: Option<Catalogue>,
    /// Whether the catalogue lacks the messages of the screens that come later.
    is_partial: bool,
    letters: Letters,
    variants: Vec<Variant>,
}

thread_local! {
    static SPEECH: RefCell<Speech> = RefCell::default();
}

/// Takes up a language. One whose catalogue is malformed changes nothing.
pub fn start(language: &str, catalogue: String) -> Result<(), String> {
    let catalogue = Catalogue::parse(language, catalogue)?;
    SPEECH
        .with_borrow_mut(|speech| (speech.catalogue, speech.is_partial) = (Some(catalogue), false));
    Ok(())
}

/// The same with only the messages of the first download.
pub fn start_with_part(language: &str, catalogue: String) -> Result<(), String> {
    start(language, catalogue)?;
    SPEECH.with_borrow_mut(|speech| speech.is_partial = true);
    Ok(())
}

/// Loads the rest of the messages, if any are missing.
pub async fn complete(
    load: impl AsyncFnOnce(&str) -> Result<String, String>,
) -> Result<(), String> {
    let is_partial = || SPEECH.with_borrow(|speech| speech.is_partial);
    if is_partial() {
        let whole = load(&language()).await;
        // Another language may have been taken up meanwhile, and that came whole.
        if is_partial() {
            start(&language(), whole?)?;
        }
    }
    Ok(())
}

/// The tag of the language in use, such as `ru`.
pub fn language() -> String {
    with_catalogue(|catalogue| catalogue.language.clone())
}

/// What `t!` calls.
pub fn message(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    SPEECH.with_borrow(|speech| {
        with_catalogue(|catalogue| catalogue.message(id, &speech.variants, arguments))
    })
}

/// Whether this language has answers of its own for the school game.
pub fn has_school_words() -> bool {
    with_catalogue(|catalogue| catalogue.has_variant("report-hit", Variant::School))
}

/// Says whether that is a change.
pub(super) fn set_variant(variant: Variant, is_on: bool) -> bool {
    SPEECH.with_borrow_mut(|speech| {
        let was_on = speech.variants.contains(&variant);
        speech.variants.retain(|&other| other != variant);
        speech.variants.extend(is_on.then_some(variant));
        was_on != is_on
    })
}

fn with_catalogue<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    SPEECH.with_borrow(|speech| {
        let catalogue = speech.catalogue.as_ref();
        read(
            catalogue.expect(
                "`text::start_with_part`, or a test's `text::speak`, comes before any words",
            ),
        )
    })
}

pub(super) fn letters() -> Letters {
    SPEECH.with_borrow(|speech| speech.letters)
}

pub(super) fn set_letters(letters: Letters) {
    SPEECH.with_borrow_mut(|speech| speech.letters = letters);
}
