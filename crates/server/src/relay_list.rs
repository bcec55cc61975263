//! The site's files are the same on every host. Only this list tells them that theirs has a relay.

use std::path::Path;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use serde_json::{Value, json};

use crate::relay;

/// The file that lists a site's relays: `{"relays": ["wss://…"]}`.
const RELAY_LIST: &str = "relays.json";

/// Answers with the site's own list, and this server's relay before it.
pub(crate) fn route(site: &Path) -> Router {
    let file = site.join(RELAY_LIST);
    let list = async move || {
        let built = tokio::fs::read(&file).await.unwrap_or_default();
        let built: Value = serde_json::from_slice(&built).unwrap_or_default();
        let mut relays = vec![json!(relay::PATH)];
        relays.extend(built["relays"].as_array().into_iter().flatten().cloned());
        let headers = [
            (header::CONTENT_TYPE, "application/json"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        (headers, json!({ "relays": relays }).to_string())
    };
    Router::new().route(&format!("/{RELAY_LIST}"), get(list))
}
