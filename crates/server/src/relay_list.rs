//! The site's files are the same on every host. Only this list tells them that theirs has a relay
//! and a referee.

use std::path::Path;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use serde_json::{Value, json};

use crate::{referee, relay};

/// The file that lists a site's relays and referees: `{"relays": ["wss://…"], "referees": […]}`.
const RELAY_LIST: &str = "relays.json";

/// Answers with the site's own lists, and this server first in each.
pub(crate) fn route(site: &Path) -> Router {
    let file = site.join(RELAY_LIST);
    let list = async move || {
        let built = tokio::fs::read(&file).await.unwrap_or_default();
        let built: Value = serde_json::from_slice(&built).unwrap_or_default();
        let listed = |name: &str, own: &str| {
            let others = built[name].as_array().into_iter().flatten().cloned();
            Value::from_iter([json!(own)].into_iter().chain(others))
        };
        let lists = json!({
            "relays": listed("relays", relay::PATH),
            "referees": listed("referees", referee::PATH),
        });
        let headers = [
            (header::CONTENT_TYPE, "application/json"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        (headers, lists.to_string())
    };
    Router::new().route(&format!("/{RELAY_LIST}"), get(list))
}
