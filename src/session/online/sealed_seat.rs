//! Asks a room's relays for the key to a seat's link.

use leptos::prelude::*;
use online::{Fetched, SealedSeat, relays_for};

use crate::platform::{
    network::{Socket, SocketEvent},
    timer::after,
};

/// A socket may be dead without a sign, so all start again after so long.
const RETRY_MS: u32 = 20_000;
const FAILED_RETRY_MS: u32 = 3000;

/// `None` until a relay has had the parcel.
pub fn fetch_seat(seat: &SealedSeat, listed: &[String]) -> ReadSignal<Option<Fetched>> {
    let (fetched, set_fetched) = signal(None);
    let seat = StoredValue::new(seat.clone());
    for relay in relays_for(&seat.read_value().room_id(), listed) {
        let (again, has_closed) = (Trigger::new(), RwSignal::new(false));
        Effect::new(move || {
            again.track();
            if fetched.read().is_some() {
                return;
            }
            let socket = StoredValue::new_local(None::<Socket>);
            let on_event = move |event| match event {
                SocketEvent::Opened => {
                    _ = socket.with_value(|it| {
                        it.as_ref().map(|it| it.send(&seat.read_value().request()))
                    });
                }
                SocketEvent::Text(text) => {
                    if let Some(found) = seat.with_value(|seat| seat.take(&text)) {
                        set_fetched.set(Some(found));
                    }
                }
                SocketEvent::Closed => has_closed.set(true),
            };
            socket.set_value(Socket::open(&relay, on_event));
            after(RETRY_MS, move || again.notify());
        });
        Effect::new(move || {
            if has_closed.get() {
                after(FAILED_RETRY_MS, move || again.notify());
            }
        });
    }
    fetched
}
