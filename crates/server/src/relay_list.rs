//! The site's files are the same on every host. Only this list tells them that theirs has a relay
//! and a referee.

use std::path::Path;

use axum::Router;
use axum::http::{HeaderMap, Uri, header};
use axum::routing::get;
use serde_json::{Value, json};

use crate::{referee, relay};

/// The file that lists a site's relays and referees: `{"relays": ["wss://…"], "referees": […]}`.
const RELAY_LIST: &str = "relays.json";

/// Answers with the site's own lists, and this server first in each that lacks it. Rooms rank a
/// list by its text, so servers that are all in it must all give the same.
pub(crate) fn route(site: &Path) -> Router {
    let file = site.join(RELAY_LIST);
    let list = async move |request: HeaderMap| {
        let built = tokio::fs::read(&file).await.unwrap_or_default();
        let built: Value = serde_json::from_slice(&built).unwrap_or_default();
        let host = request.get(header::HOST).and_then(|it| it.to_str().ok());
        let listed = |name: &str, own: &str| {
            let mut list = built[name].as_array().cloned().unwrap_or_default();
            let mut addresses = list.iter().filter_map(Value::as_str);
            if !addresses.any(|address| host.is_some_and(|host| leads_to(address, host, own))) {
                list.insert(0, json!(own));
            }
            list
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

/// A proxy may put the server under a folder.
fn leads_to(address: &str, host: &str, path: &str) -> bool {
    address.parse::<Uri>().is_ok_and(|address| {
        let own_port = match address.scheme_str() {
            Some("wss") => ":443",
            _ => ":80",
        };
        let listed = address.authority().map_or("", |it| it.as_str());
        let [listed, host] = [listed, host].map(|it| it.strip_suffix(own_port).unwrap_or(it));
        listed.eq_ignore_ascii_case(host) && address.path().ends_with(&format!("/{path}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_leads_here_by_its_host_its_port_and_the_end_of_its_path() {
        for (address, is_own) in [
            ("wss://a.test/relay", true),
            ("wss://A.test:443/game/relay", true),
            ("wss://a.test:8443/relay", false),
            ("wss://a.test/other-relay", false),
            ("wss://b.test/relay", false),
            ("relay", false),
        ] {
            assert_eq!(leads_to(address, "a.test", "relay"), is_own, "{address}");
        }
    }
}
