//! Files that the player saves or picks.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::timer::after;

/// Long enough for any browser to have begun the download.
const DOWNLOAD_MS: u32 = 60_000;

pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
    let address = Url::create_object_url_with_blob(&blob).unwrap_throw();
    let link: HtmlAnchorElement = document()
        .create_element("a")
        .unwrap_throw()
        .unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    after(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address));
}

pub enum FileError {
    TooLarge,
    Unreadable,
}

/// A file of more bytes than the limit is refused unread.
pub async fn read(file: File, limit: usize) -> Result<String, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge);
    }
    let text = JsFuture::from(file.text()).await.ok();
    text.and_then(|text| text.as_string())
        .ok_or(FileError::Unreadable)
}
