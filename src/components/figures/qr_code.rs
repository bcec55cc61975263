use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// A camera needs so many blank modules around the code.
const MARGIN: i32 = 4;

/// Nothing, if the text is too long for one.
#[component]
pub fn QrCode(#[prop(into)] label: String, text: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    Some(view! {
        <svg class="qr-code" role="img" aria-label=label viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    })
}
