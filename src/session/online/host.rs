//! What the site's host tells an online match: its relays, and the right time.

use leptos::prelude::*;
use online::listed_relays;

use crate::platform::{
    clock::now_ms,
    events::listen,
    network::fetch_fresh,
    storage::{LocalStorage, Storage},
    task::{effect, set_if_changed, spawn},
    timer::after,
    visibility::use_is_visible,
};

const LIST: &str = "relays.json";
/// The last list and the clock's last error, for when the host is down and its relays are not.
const KEPT_LIST: &str = "relays";
const KEPT_CLOCK_ERROR: &str = "clock-error";
const PATIENCE_MS: u32 = 3000;
const RETRY_MS: u32 = 5000;
/// The host tells whole seconds, and its reply takes time.
const CLOCK_TOLERANCE_MS: u64 = 10_000;

#[derive(Clone, PartialEq)]
pub enum Relays {
    Asking,
    /// The host has never answered.
    Unknown,
    Listed(Vec<String>),
}

#[derive(Clone, Copy)]
pub struct Host {
    relays: RwSignal<Relays>,
    /// Relays refuse an event with a wrong date, and phones' clocks are often wrong.
    clock_error: StoredValue<i64>,
    asked: Trigger,
    /// Notified when any socket may be dead, or one that failed may work.
    pub woken: Trigger,
    pub is_visible: RwSignal<bool>,
}

impl Host {
    pub fn start() -> Self {
        let kept_error = LocalStorage
            .get(KEPT_CLOCK_ERROR)
            .and_then(|error| error.parse().ok());
        let host = Self {
            relays: RwSignal::new(Relays::Asking),
            clock_error: StoredValue::new(kept_error.unwrap_or(0)),
            asked: Trigger::new(),
            woken: Trigger::new(),
            is_visible: use_is_visible(),
        };
        let wake = move || {
            host.ask_again();
            host.woken.notify();
        };
        for event in ["online", "offline", "pageshow"] {
            listen(&window(), event, move |_| wake());
        }
        listen(&document(), "visibilitychange", move |_| {
            if host.is_visible.get_untracked() {
                wake();
            }
        });
        effect(move || {
            host.asked.track();
            spawn(host.ask());
            after(PATIENCE_MS, move || host.do_without());
        });
        host
    }

    async fn ask(self) {
        let reply = fetch_fresh(LIST).await.unwrap_or_default();
        let Some(relays) = listed_relays(&reply.0) else {
            return self.do_without();
        };
        if let Some(time) = reply.1
            && time.abs_diff(self.now()) > CLOCK_TOLERANCE_MS
        {
            let error = now_ms().cast_signed() - time.cast_signed();
            self.clock_error.set_value(error);
            _ = LocalStorage.set(KEPT_CLOCK_ERROR, &error.to_string());
            self.woken.notify();
        }
        _ = LocalStorage.set(KEPT_LIST, &reply.0);
        set_if_changed(self.relays, Relays::Listed(relays));
    }

    fn do_without(self) {
        if matches!(*self.relays.read_untracked(), Relays::Listed(_)) {
            return;
        }
        let kept = LocalStorage
            .get(KEPT_LIST)
            .as_deref()
            .and_then(listed_relays);
        if kept.is_none() {
            after(RETRY_MS, move || self.ask_again());
        }
        set_if_changed(self.relays, kept.map_or(Relays::Unknown, Relays::Listed));
    }

    pub fn ask_again(self) {
        self.asked.notify();
    }

    pub fn relays(self) -> Relays {
        self.relays.get()
    }

    pub fn now(self) -> u64 {
        now_ms().saturating_sub_signed(self.clock_error.get_value())
    }

    /// What this phone's own clock showed at that time.
    pub fn on_own_clock(self, time: u64) -> u64 {
        time.saturating_add_signed(self.clock_error.get_value())
    }
}
