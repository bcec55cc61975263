//! The device's share sheet, and the clipboard.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, ShareData};

use super::supports::supports;

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    BySheet,
    /// The player closed the sheet.
    Cancelled,
    Copied,
    /// The player will have to copy it by hand.
    No,
}

/// Something for the player to pass on.
#[derive(Clone, PartialEq)]
pub enum ToShare {
    /// With an optional message before it.
    Link {
        message: Option<String>,
        link: String,
    },
    /// Plain text: a sheet takes few other types of file.
    File { name: String, text: String },
    /// For the clipboard alone.
    Text(String),
}

impl ToShare {
    pub fn text(&self) -> String {
        match self {
            Self::Link {
                message: Some(message),
                link,
            } => format!("{message}\n{link}"),
            Self::Link { link: text, .. } | Self::File { text, .. } | Self::Text(text) => {
                text.clone()
            }
        }
    }

    /// It has one field: given two, many of iOS's targets keep only one.
    fn for_sheet(&self) -> Option<ShareData> {
        let data = ShareData::new();
        match self {
            Self::Link {
                message: None,
                link,
            } => data.set_url(link),
            Self::Link { .. } => data.set_text(&self.text()),
            Self::File { name, text } => {
                let (parts, options) = (Array::of1(&text.into()), FilePropertyBag::new());
                options.set_type("text/plain");
                let file = File::new_with_str_sequence_and_options(&parts, name, &options).ok()?;
                data.set_files(&Array::of1(&file));
            }
            Self::Text(_) => return None,
        }
        Some(data)
    }
}

pub fn can_share_files() -> bool {
    let navigator = window().navigator();
    let sample = ToShare::File {
        name: "a.txt".to_owned(),
        text: String::new(),
    };
    supports(&navigator, "canShare")
        && (sample.for_sheet()).is_some_and(|data| navigator.can_share_with_data(&data))
}

/// Opens the sheet. If there is none, or it is busy or refuses, copies the text.
pub async fn share(shared: &ToShare) -> Shared {
    let navigator = window().navigator();
    if let Some(data) = shared.for_sheet().filter(|_| supports(&navigator, "share")) {
        let result = JsFuture::from(navigator.share_with_data(&data)).await;
        match result.map_err(|error| error.unchecked_into::<js_sys::Error>().name()) {
            Ok(_) => return Shared::BySheet,
            Err(name) if name == "AbortError" => return Shared::Cancelled,
            Err(_) => {}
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
