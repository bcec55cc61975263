//! Sockets, and asking the site's host.

use std::ops::RangeInclusive;

use js_sys::Date;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestCache, RequestInit, Response, WebSocket};

use super::{events::listen, navigation::address_of_file};

const POST_PATIENCE_MS: u32 = 90_000;

/// False only if the device knows that it has no network.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

/// One of the site's files as the host has it now, and the earliest and the latest that its time can
/// be, in milliseconds after 1970.
pub async fn fetch_fresh(name: &str) -> Option<(String, Option<RangeInclusive<u64>>)> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoStore);
    let reply = window().fetch_with_str_and_init(&address_of_file(name), &options);
    let reply: Response = JsFuture::from(reply).await.ok()?.unchecked_into();
    let header = |name| reply.headers().get(name).ok().flatten();
    // A cache on the way says how old its copy is. Some keep the first date, and some write their own.
    let age: u64 = header("Age").and_then(|age| age.parse().ok()).unwrap_or(0);
    let date = header("Date").map(|date| Date::parse(&date) as u64);
    let time = (date.filter(|&date| date > 0)).map(|date| date..=date + age.min(1 << 30) * 1000);
    Some((text_of(&reply).await?, time))
}

pub fn is_https() -> bool {
    address_of_file("").starts_with("https:")
}

/// Posts JSON to a path of this site, with one more header. Returns the reply's status and text.
pub async fn post(path: &str, (header, value): (&str, &str), json: &str) -> Option<(u16, String)> {
    let (options, headers) = (RequestInit::new(), Headers::new().ok()?);
    headers.set("Content-Type", "application/json").ok()?;
    headers.set(header, value).ok()?;
    options.set_method("POST");
    options.set_headers(&headers);
    options.set_body(&json.into());
    options.set_signal(Some(&AbortSignal::timeout_with_u32(POST_PATIENCE_MS)));
    let reply = window().fetch_with_str_and_init(&address_of_file(path), &options);
    let reply: Response = JsFuture::from(reply).await.ok()?.unchecked_into();
    Some((reply.status(), text_of(&reply).await?))
}

async fn text_of(reply: &Response) -> Option<String> {
    JsFuture::from(reply.text().ok()?).await.ok()?.as_string()
}

/// Whether this page's security policy names the host of a socket's address.
pub fn may_connect(address: &str) -> bool {
    let meta = document().query_selector("meta[http-equiv=Content-Security-Policy]");
    let policy = meta
        .ok()
        .flatten()
        .and_then(|meta| meta.get_attribute("content"));
    let origin = Vec::from_iter(address.split('/').take(3)).join("/");
    !address.contains("://")
        || policy.is_none_or(|policy| policy.split([' ', ';']).any(|source| source == origin))
}

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it closes it, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    listeners: Owner,
}

impl Socket {
    /// An address with no scheme is a path on this site.
    pub fn open(address: &str, on_event: impl Fn(SocketEvent) + Copy + 'static) -> Option<Self> {
        let socket = if address.contains("://") {
            WebSocket::new(address)
        } else {
            WebSocket::new(&address_of_file(address).replacen("http", "ws", 1))
        };
        // With no parent: the effect that opens it may run again while it is open.
        let (socket, listeners) = (socket.ok()?, Owner::default());
        listeners.with(|| {
            listen(&socket, ev::Custom::<ev::Event>::new("open"), move |_| {
                on_event(SocketEvent::Opened);
            });
            listen(&socket, ev::Custom::<ev::Event>::new("close"), move |_| {
                on_event(SocketEvent::Closed);
            });
            listen(&socket, ev::message, move |event| {
                if let Some(text) = event.data().as_string() {
                    on_event(SocketEvent::Text(text));
                }
            });
        });
        Some(Self { socket, listeners })
    }

    pub fn send(&self, text: &str) {
        // One that is closing would log an error, and its event is yet to come.
        if self.socket.ready_state() == WebSocket::OPEN {
            _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.listeners.cleanup();
        _ = self.socket.close();
    }
}
