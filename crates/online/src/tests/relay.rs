//! As much of NIP-01 as the client uses, apart from the client's own code. It checks no signature.

use serde_json::{Value, json};

/// What a relay does with a `REQ` whose name is in use.
#[derive(Clone, Copy, Default)]
pub enum OnRepeat {
    #[default]
    Replace,
    /// As nostr-rs-relay does.
    Ignore,
    /// As nostream does.
    Notice,
    /// As khatru does.
    AddListener,
}

/// Each author may send a burst of events, and then one in each step.
#[derive(Clone, Copy)]
pub struct RateLimit {
    pub burst: u64,
    pub step_ms: u64,
    pub counts_refused: bool,
}

#[derive(Default)]
pub struct Relay {
    pub events: Vec<Value>,
    /// Each with its socket, its name and its filter.
    pub subscriptions: Vec<(u32, Value, Value)>,
    pub is_down: bool,
    /// The reason with which it refuses every event, or every subscription.
    pub refuses: Option<&'static str>,
    pub refuses_reading: Option<&'static str>,
    pub on_repeat: OnRepeat,
    pub limit: Option<RateLimit>,
    /// Until when each author's events have used up their steps.
    pub spent: Vec<(Value, u64)>,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let authors = filter["authors"].as_array();
    filter["#d"][0] == event["tags"][0][1]
        && filter["kinds"][0] == event["kind"]
        && authors.is_none_or(|authors| authors.contains(&event["pubkey"]))
}

impl Relay {
    /// Returns the replies, each with its socket.
    pub fn take(&mut self, socket: u32, text: &str, now: u64) -> Vec<(u32, Value)> {
        let message: Value = serde_json::from_str(text).unwrap();
        let name = &message[1];
        let replies = match message[0].as_str() {
            Some("REQ") => self.subscribe(socket, name, &message[2]),
            Some("CLOSE") => {
                self.unsubscribe(socket, name);
                vec![json!(["CLOSED", name, ""])]
            }
            _ => return self.post(socket, &message[1], now),
        };
        replies.into_iter().map(|reply| (socket, reply)).collect()
    }

    fn unsubscribe(&mut self, socket: u32, name: &Value) {
        self.subscriptions
            .retain(|other| (other.0, &other.1) != (socket, name));
    }

    fn subscribe(&mut self, socket: u32, name: &Value, filter: &Value) -> Vec<Value> {
        if let Some(reason) = self.refuses_reading {
            return vec![
                json!(["AUTH", "challenge"]),
                json!(["CLOSED", name, reason]),
            ];
        }
        let subscription = (socket, name.clone(), filter.clone());
        match (self.on_repeat, self.subscriptions.contains(&subscription)) {
            (OnRepeat::Ignore, true) => return Vec::new(),
            (OnRepeat::Notice, true) => return vec![json!(["NOTICE", "Duplicate subscription"])],
            (OnRepeat::AddListener, _) => {}
            _ => self.unsubscribe(socket, name),
        }
        self.subscriptions.push(subscription);
        let stored = self.events.iter().filter(|event| matches(filter, event));
        let replies = stored.map(|event| json!(["EVENT", name, event]));
        replies.chain([json!(["EOSE", name])]).collect()
    }

    fn post(&mut self, socket: u32, event: &Value, now: u64) -> Vec<(u32, Value)> {
        let is_older = |old: &Value| old["created_at"].as_u64() < event["created_at"].as_u64();
        let is_other = |old: &Value| old["pubkey"] != event["pubkey"];
        let is_latest = self.events.iter().all(|old| is_other(old) || is_older(old));
        let refusal = (self.refuses)
            .or((!self.admits(&event["pubkey"], now)).then_some("rate-limited: slow down"))
            .or((!is_latest).then_some("error: no"));
        if let Some(reason) = refusal {
            return vec![(socket, json!(["OK", event["id"], false, reason]))];
        }
        self.events.retain(is_other);
        self.events.push(event.clone());
        let listeners = (self.subscriptions.iter()).filter(|(.., filter)| matches(filter, event));
        let pushed = listeners.map(|(socket, name, _)| (*socket, json!(["EVENT", name, event])));
        [(socket, json!(["OK", event["id"], true, ""]))]
            .into_iter()
            .chain(pushed)
            .collect()
    }

    fn admits(&mut self, author: &Value, now: u64) -> bool {
        let Some(RateLimit {
            burst,
            step_ms,
            counts_refused,
        }) = self.limit
        else {
            return true;
        };
        let before = self
            .spent
            .extract_if(.., |(other, _)| other == author)
            .next();
        let spent = before.map_or(0, |(_, spent)| spent).max(now);
        let has_room = spent + step_ms <= now + burst * step_ms;
        let cost = if has_room || counts_refused {
            step_ms
        } else {
            0
        };
        self.spent.push((author.clone(), spent + cost));
        has_room
    }
}
