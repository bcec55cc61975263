//! Web Share, or else the clipboard.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::supports::supports;

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The device's own sheet took over, whatever the player then did with it.
    BySheet,
    Copied,
    /// The player will have to copy it by hand.
    No,
}

/// A link with an optional message before it.
#[derive(Clone, PartialEq)]
pub struct LinkToShare {
    pub message: Option<String>,
    pub link: String,
}

impl LinkToShare {
    pub fn text(&self) -> String {
        match &self.message {
            Some(message) => format!("{message}\n{}", self.link),
            None => self.link.clone(),
        }
    }
}

pub async fn share(shared: &LinkToShare) -> Shared {
    let navigator = window().navigator();
    if supports(&navigator, "share") {
        let data = ShareData::new();
        data.set_url(&shared.link);
        if let Some(message) = &shared.message {
            data.set_text(message);
        }
        let error = JsFuture::from(navigator.share_with_data(&data)).await.err();
        if error.is_none_or(|error| error.unchecked_into::<js_sys::Error>().name() == "AbortError")
        {
            return Shared::BySheet;
        }
    }
    if supports(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&shared.text()))
            .await
            .is_ok()
    {
        return Shared::Copied;
    }
    Shared::No
}
