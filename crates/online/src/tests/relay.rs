//! As much of NIP-01 as the client uses, apart from the client's own code.

use serde_json::{Value, json};

#[derive(Default)]
pub struct Relay {
    pub events: Vec<Value>,
    /// Each socket's filter.
    pub subscriptions: Vec<(u32, Value)>,
    pub is_down: bool,
    pub refuses: bool,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let authors = filter["authors"].as_array();
    filter["#d"][0] == event["tags"][0][1]
        && filter["kinds"][0] == event["kind"]
        && authors.is_none_or(|authors| authors.contains(&event["pubkey"]))
}

impl Relay {
    /// Returns the replies, each with its socket.
    pub fn take(&mut self, socket: u32, text: &str) -> Vec<(u32, Value)> {
        let message: Value = serde_json::from_str(text).unwrap();
        if message[0] == "REQ" {
            self.subscriptions.retain(|(other, _)| *other != socket);
            self.subscriptions.push((socket, message[2].clone()));
            let stored = (self.events.iter()).filter(|event| matches(&message[2], event));
            let replies = stored.map(|event| json!(["EVENT", "room", event]));
            let replies = replies.chain([json!(["EOSE", "room"])]);
            return replies.map(|reply| (socket, reply)).collect();
        }
        let event = &message[1];
        let is_older = |old: &Value| old["created_at"].as_u64() < event["created_at"].as_u64();
        let is_other = |old: &Value| old["pubkey"] != event["pubkey"];
        if self.refuses || !(self.events.iter()).all(|old| is_other(old) || is_older(old)) {
            return vec![(socket, json!(["OK", event["id"], false, "error: no"]))];
        }
        self.events.retain(is_other);
        self.events.push(event.clone());
        let listeners = (self.subscriptions.iter()).filter(|(_, filter)| matches(filter, event));
        let pushed = listeners.map(|(socket, _)| (*socket, json!(["EVENT", "room", event])));
        [(socket, json!(["OK", event["id"], true, ""]))]
            .into_iter()
            .chain(pushed)
            .collect()
    }
}
