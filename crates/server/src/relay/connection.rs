//! One phone's socket to the relay.

use std::sync::Arc;

use anyhow::Result;
use axum::extract::ws::close_code;
use nostr::{ClientMessage, Event, Filter, JsonUtil, RelayMessage, SubscriptionId};

use super::events::{self, Outcome};
use super::letter::Letter;
use super::listeners::{Listener, Listeners};
use super::policy;
use crate::monitor::Limit;
use crate::net::{Farewell, Heard, Socket};
use crate::shares::Client;
use crate::store::Store;

const BEHIND: Farewell = (close_code::AGAIN, "error: too slow to take its events");
const NO_STORE: &str = "error: the store can't be read or written";

pub async fn serve(socket: Socket, store: Store, listeners: Listeners) {
    let mut connection = Connection {
        socket,
        store,
        listeners,
        listener: None,
    };
    if let Ok(farewell @ (_, reason)) = connection.serve().await {
        let mut socket = connection.socket;
        if socket.send(policy::refusal(None, reason)).await.is_ok() {
            socket.close(farewell).await;
        }
    }
}

struct Connection {
    socket: Socket,
    store: Store,
    listeners: Listeners,
    /// At the first room that it named.
    listener: Option<Listener>,
}

impl Connection {
    /// Fails once there is nobody to say farewell to.
    async fn serve(&mut self) -> Result<Farewell> {
        loop {
            tokio::select! {
                // So that none is left for a subscription that the next message closes.
                biased;
                event = next_event(&mut self.listener) => match event {
                    Some(event) => self.socket.send(event).await?,
                    None => return Ok(BEHIND),
                },
                heard = self.socket.listen() => match heard? {
                    // Its state is large, and most sockets are idle.
                    Heard::Text(text) => Box::pin(self.take(&text)).await?,
                    Heard::TooLarge => return Ok((close_code::SIZE, policy::TOO_LARGE)),
                    Heard::End(farewell) => return Ok(farewell),
                },
            }
        }
    }

    async fn take(&mut self, text: &str) -> Result<()> {
        let message = ClientMessage::from_json(text).ok();
        let mut replies = (self.reply(text, message.as_ref()).await)
            .unwrap_or_else(|reason| vec![policy::refusal(message.as_ref(), reason)]);
        let Some(last) = replies.pop() else {
            return Ok(());
        };
        for reply in replies {
            self.socket.send(reply).await?;
        }
        self.socket.answer(last).await
    }

    /// Or else why the message is refused.
    async fn reply(
        &mut self,
        text: &str,
        message: Option<&ClientMessage<'_>>,
    ) -> Result<Vec<String>, &'static str> {
        if self.socket.is_hasty() {
            return Err("rate-limited: a connection may send 300 messages a minute");
        }
        if text.len() > policy::MESSAGE_BYTES {
            return Err(policy::TOO_LARGE);
        }
        let message = message.ok_or("invalid: not a message of NIP-01")?;
        if let Some(room) = policy::room_of(message)? {
            let listener = (self.listener).get_or_insert_with(|| self.listeners.join(room));
            if listener.room != room {
                return Err("blocked: a connection serves one room");
            }
        }
        let (store, client) = (&self.store, self.socket.client());
        match (message, &self.listener) {
            (ClientMessage::Event(event), Some(listener)) => {
                let note = post(store, &self.listeners, client, &listener.room, event).await?;
                Ok(vec![RelayMessage::ok(event.id, true, note).as_json()])
            }
            (
                ClientMessage::Req {
                    subscription_id,
                    filters,
                },
                Some(listener),
            ) => subscribe(store, listener, subscription_id, &filters[0]).await,
            (ClientMessage::Close(name), Some(listener)) => {
                listener.unsubscribe(name.as_str());
                Ok(Vec::new())
            }
            _ => Ok(Vec::new()),
        }
    }
}

/// Returns the words of the confirmation.
async fn post(
    store: &Store,
    listeners: &Listeners,
    client: Client,
    room: &str,
    event: &Event,
) -> Result<&'static str, &'static str> {
    if event.verify().is_err() {
        return Err("invalid: the id or the signature is wrong");
    }
    let letter = Arc::new(Letter::of(event));
    let (id, kept) = (room.to_owned(), letter.clone());
    let saving = store.run(move |db, ledger| events::save(db, ledger, client, &id, &kept));
    match saving.await.or(Err(NO_STORE))? {
        Outcome::Saved => {
            listeners.tell(room, &letter);
            Ok("")
        }
        Outcome::Duplicate => Ok("duplicate: the relay has this event"),
        Outcome::Outdated => Err("error: the relay has a later event of this author's"),
        Outcome::NoRoom(Limit::Whole) => Err("blocked: the disk is full: no new matches"),
        Outcome::NoRoom(Limit::Share(_)) => {
            Err("blocked: this address has had its share of the disk: no new matches")
        }
    }
}

/// It listens before it reads, so an event may come twice, but none is missed.
async fn subscribe(
    store: &Store,
    listener: &Listener,
    name: &SubscriptionId,
    filter: &Filter,
) -> Result<Vec<String>, &'static str> {
    if !listener.subscribe(name.as_str(), filter.clone()) {
        return Err("rate-limited: a connection may have two subscriptions");
    }
    let (room, filter) = (listener.room.clone(), filter.clone());
    let Ok(stored) = store
        .run(move |db, _| events::read(db, &room, &filter))
        .await
    else {
        listener.unsubscribe(name.as_str());
        return Err(NO_STORE);
    };
    let stored = stored.iter().map(|letter| letter.message(name.as_str()));
    let end = RelayMessage::eose(name.clone()).as_json();
    Ok(stored.chain([end]).collect())
}

async fn next_event(listener: &mut Option<Listener>) -> Option<String> {
    match listener {
        Some(listener) => listener.next().await,
        None => std::future::pending().await,
    }
}
