use serde::Deserialize;

use crate::crypto::hash;

const RELAYS_IN_ROOM: usize = 3;

/// The listed relays that a room uses. Each room ranks them by a hash of its own, so a relay that
/// is added or removed changes at most one of the three, and two phones with older and newer lists
/// still meet.
pub fn relays_for(room: &str, listed: &[String]) -> Vec<String> {
    let mut ranked = listed.to_vec();
    ranked.sort_by_key(|relay| hash(&format!("{room} {relay}")).0);
    ranked.dedup();
    ranked.truncate(RELAYS_IN_ROOM);
    ranked
}

/// The addresses in a site's relays.json.
pub fn listed_relays(json: &str) -> Option<Vec<String>> {
    #[derive(Deserialize)]
    struct List {
        relays: Vec<String>,
    }

    let list = serde_json::from_str(json.trim_start_matches('\u{feff}'));
    list.ok().map(|List { relays }| relays)
}
