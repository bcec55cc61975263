//! The catalogue and the column letters in use. Reading them needs no context and tracks nothing:
//! [`Wording`](super::Wording) says when they change.

use std::cell::RefCell;

use fluent_bundle::FluentValue;

use super::{Letters, catalogue::Catalogue};

#[derive(Default)]
struct Voice {
    catalogue: Option<Catalogue>,
    letters: Letters,
}

thread_local! {
    static VOICE: RefCell<Voice> = RefCell::default();
}

/// Takes up a language. One whose catalogue is malformed changes nothing.
pub fn start(language: &str, catalogue: String) -> Result<(), String> {
    let catalogue = Catalogue::parse(language, catalogue)?;
    VOICE.with_borrow_mut(|voice| voice.catalogue = Some(catalogue));
    Ok(())
}

/// The tag of the language in use, such as `ru`.
pub fn language() -> String {
    with_catalogue(|catalogue| catalogue.language.clone())
}

/// What `t!` calls.
pub fn message(id: &str, arguments: &[(&str, FluentValue)]) -> String {
    with_catalogue(|catalogue| catalogue.message(id, arguments))
}

fn with_catalogue<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    VOICE.with_borrow(|voice| {
        let catalogue = voice.catalogue.as_ref();
        read(catalogue.expect("`text::start`, or a test's `text::speak`, comes before any words"))
    })
}

pub(super) fn letters() -> Letters {
    VOICE.with_borrow(|voice| voice.letters)
}

pub(super) fn set_letters(letters: Letters) {
    VOICE.with_borrow_mut(|voice| voice.letters = letters);
}
