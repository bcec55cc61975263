use serde::Deserialize;

use crate::crypto::hash;

const RELAYS_IN_ROOM: usize = 3;

/// The listed relays that a room uses. Each room ranks them by a hash of its own, so a relay that
/// is added or removed changes at most one of the three, and two phones with older and newer lists
/// still meet.
pub fn relays_for(room: &str, listed: &[String]) -> Vec<String> {
    let mut rest = listed.to_vec();
    let take_first = || {
        let rank = |relay: &&String| hash(&[room, relay].join(" ")).0;
        let first = rest.iter().min_by_key(rank)?.clone();
        rest.retain(|relay| *relay != first);
        Some(first)
    };
    std::iter::from_fn(take_first)
        .take(RELAYS_IN_ROOM)
        .collect()
}

/// The addresses in a site's relays.json.
pub fn listed_relays(json: &str) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct List {
        relays: Vec<String>,
    }

    let list = serde_json_wasm::from_slice(json.trim_start_matches('\u{feff}').as_bytes());
    list.ok().map(|List { relays }| relays)
}
