//! The cookie with a browser's note. The note has the copy's key, so it is only ever handed back.

use axum::http::{HeaderMap, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use copy::wire::{NOTE_BYTES, Offer};

/// The most that browsers allow.
const KEPT: Duration = Duration::days(400);

/// A value for `Set-Cookie`, unless the note is malformed.
pub fn cookie(note: &str, is_https: bool) -> Option<String> {
    let cookie = Cookie::build((cookie_name(is_https), note))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(is_https)
        .path("/")
        .max_age(KEPT);
    is_note(note).then(|| cookie.to_string())
}

/// Names are not decoded, or a sibling subdomain could set one that turns into ours. The line is
/// split as bytes, since another cookie in it need not be text.
pub fn recall(request: &HeaderMap, is_https: bool) -> Option<String> {
    let lines = request.get_all(header::COOKIE).iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs
        .filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok())
        .find(|cookie| cookie.name() == cookie_name(is_https) && is_note(cookie.value()))
        .map(|cookie| cookie.value().to_owned())
}

pub fn offer(request: &HeaderMap) -> Offer {
    match recall(request, true).or_else(|| recall(request, false)) {
        Some(_) => Offer::Remembered,
        None => Offer::Offered,
    }
}

/// A browser takes a cookie with the prefix only from this very host, and only over HTTPS.
fn cookie_name(is_https: bool) -> &'static str {
    match is_https {
        true => "__Host-sea-battle",
        false => "sea-battle",
    }
}

fn is_note(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    text.len() <= NOTE_BYTES && text.bytes().all(is_allowed)
}
