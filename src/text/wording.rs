//! Changing the language, its variants or the column letters while the app runs.

use leptos::prelude::*;

use super::{Letters, Variant, voice};

#[derive(Clone, Copy)]
pub struct Wording {
    edition: RwSignal<u32>,
    /// The language that is on its way, or else the one in use.
    wanted: RwSignal<String>,
    /// How many times a language has been asked for.
    requests: StoredValue<u32>,
}

#[derive(Debug, PartialEq)]
pub enum Switched {
    Yes,
    /// Another language was asked for meanwhile.
    Overtaken,
    /// The language in use stays. This is why.
    Failed(String),
}

impl Wording {
    pub fn new(letters: Letters) -> Self {
        voice::set_letters(letters);
        Self {
            edition: RwSignal::new(0),
            wanted: RwSignal::new(voice::language()),
            requests: StoredValue::new(0),
        }
    }

    /// It grows each time the words change.
    pub fn edition(self) -> u32 {
        self.edition.get()
    }

    /// Runs the current effect again when the words change.
    pub fn track(self) {
        self.edition.track();
    }

    /// What a control shows as the chosen language.
    pub fn wanted(self) -> String {
        self.wanted.get()
    }

    pub fn set_letters(self, letters: Letters) {
        if letters != voice::letters() {
            voice::set_letters(letters);
            *self.edition.write() += 1;
        }
    }

    pub fn set_variant(self, variant: Variant, is_on: bool) {
        if voice::set_variant(variant, is_on) {
            *self.edition.write() += 1;
        }
    }

    /// Awaits a language's catalogue, unless it is the one in use, and takes it up.
    pub async fn switch(
        self,
        language: &str,
        catalogue: impl Future<Output = Result<String, String>>,
    ) -> Switched {
        let request = self.requests.get_value() + 1;
        self.requests.set_value(request);
        self.wanted.set(language.to_owned());
        if language == voice::language() {
            return Switched::Yes;
        }
        let catalogue = catalogue.await;
        if self.requests.get_value() != request {
            return Switched::Overtaken;
        }
        match catalogue.and_then(|catalogue| voice::start(language, catalogue)) {
            Ok(()) => {
                *self.edition.write() += 1;
                Switched::Yes
            }
            Err(cause) => {
                self.wanted.set(voice::language());
                Switched::Failed(cause)
            }
        }
    }
}

pub fn use_wording() -> Wording {
    expect_context()
}
