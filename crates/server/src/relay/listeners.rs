//! Who is subscribed to each room. An event wakes only those who have asked for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use nostr::Filter;
use tokio::sync::mpsc;

use super::letter::Letter;
use crate::lock;

const SUBSCRIPTIONS: usize = 2;
/// A socket that falls further behind is closed, and its phone reads the room anew.
const LETTERS_IN_LINE: usize = 32;

/// With the name of its subscription.
type Delivery = (Arc<str>, Arc<Letter>);

#[derive(Clone, Default)]
pub struct Listeners(Arc<Mutex<HashMap<String, Vec<Entry>>>>);

struct Entry {
    subscriptions: Subscriptions,
    line: mpsc::Sender<Delivery>,
}

type Subscriptions = Arc<Mutex<Vec<(Arc<str>, Filter)>>>;

/// One socket's place at its room, until it is dropped.
pub struct Listener {
    pub room: String,
    all: Listeners,
    subscriptions: Subscriptions,
    line: mpsc::Receiver<Delivery>,
}

impl Listeners {
    pub fn join(&self, room: &str) -> Listener {
        let (sender, line) = mpsc::channel(LETTERS_IN_LINE);
        let subscriptions = Subscriptions::default();
        let entry = Entry {
            subscriptions: subscriptions.clone(),
            line: sender,
        };
        let mut rooms = lock(&self.0);
        rooms.entry(room.to_owned()).or_default().push(entry);
        Listener {
            room: room.to_owned(),
            all: self.clone(),
            subscriptions,
            line,
        }
    }

    pub fn tell(&self, room: &str, letter: &Arc<Letter>) {
        self.retain(room, |entry| {
            (lock(&entry.subscriptions).iter())
                .filter(|(_, filter)| letter.fits(filter))
                .all(|(name, _)| entry.line.try_send((name.clone(), letter.clone())).is_ok())
        });
    }

    fn retain(&self, room: &str, stays: impl FnMut(&Entry) -> bool) {
        let mut rooms = lock(&self.0);
        if let Some(entries) = rooms.get_mut(room) {
            entries.retain(stays);
            if entries.is_empty() {
                rooms.remove(room);
            }
        }
    }
}

impl Listener {
    /// Whether there is a place for it. It replaces any of its name.
    pub fn subscribe(&self, name: &str, mut filter: Filter) -> bool {
        self.unsubscribe(name);
        // The room is known.
        (filter.kinds, filter.generic_tags) = Default::default();
        let mut subscriptions = lock(&self.subscriptions);
        let has_place = subscriptions.len() < SUBSCRIPTIONS;
        subscriptions.extend(has_place.then(|| (name.into(), filter)));
        has_place
    }

    pub fn unsubscribe(&self, name: &str) {
        lock(&self.subscriptions).retain(|(known, _)| **known != *name);
    }

    /// The next message for the socket. `None` if it has fallen too far behind.
    pub async fn next(&mut self) -> Option<String> {
        let (name, letter) = self.line.recv().await?;
        Some(letter.message(&name))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.line.close();
        self.all.retain(&self.room, |entry| !entry.line.is_closed());
    }
}
