use serde::Deserialize;

use crate::{crypto::hash, room::Room};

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

/// The address of a room's referee, if it has one. A room keeps to the one that it first picked:
/// another would not know which keys have been taken there.
pub fn referee_for(room: &mut Room, listed: &[String]) -> Option<String> {
    room.clock()?;
    if room.saved.referee.is_none() {
        room.saved.referee = relays_for(&room.id(), listed).into_iter().next();
    }
    room.saved.referee.clone()
}

/// The addresses in a site's relays.json.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Servers {
    pub relays: Vec<String>,
    #[serde(default)]
    pub referees: Vec<String>,
}

impl Servers {
    pub fn listed_in(json: &str) -> Option<Self> {
        serde_json::from_str(json.trim_start_matches('\u{feff}')).ok()
    }
}
