//! What the site's host tells an online match: its servers, and the right time.

use leptos::{ev, prelude::*};
use online::{Servers, clock_error};

use crate::{
    platform::{
        clock::now_ms,
        events::listen,
        network::fetch_fresh,
        task::{set_if_changed, spawn},
        timer::after,
        visibility::{self, use_is_visible},
    },
    session::site::SERVER_LIST,
    store::{KnownHost, Stored, use_store},
};

const PATIENCE_MS: u32 = 3000;
const RETRY_MS: u32 = 5000;
/// A smaller change of the clock's error is not worth a new connection.
const CLOCK_STEP_MS: u64 = 10_000;

#[derive(Clone, PartialEq)]
pub enum Relays {
    Asking,
    /// The host has never answered.
    Unknown,
    Listed(Servers),
}

impl Relays {
    pub fn has_referee(&self) -> bool {
        matches!(self, Self::Listed(servers) if !servers.referees.is_empty())
    }
}

#[derive(Clone, Copy)]
pub struct Host {
    relays: RwSignal<Relays>,
    /// With the clock's error.
    known: Stored<KnownHost>,
    is_clock_confirmed: RwSignal<bool>,
    /// The id of the room that the player is at, or has only stepped away from.
    pub attended: RwSignal<Option<String>>,
    asked: Trigger,
    /// Notified when any socket may be dead, or one that failed may work.
    pub woken: Trigger,
    pub is_visible: ReadSignal<bool>,
}

impl Host {
    pub fn start() -> Self {
        let host = Self {
            relays: RwSignal::new(Relays::Asking),
            known: use_store().known_host,
            is_clock_confirmed: RwSignal::new(false),
            attended: RwSignal::new(None),
            asked: Trigger::new(),
            woken: Trigger::new(),
            is_visible: use_is_visible(),
        };
        let wake = move || {
            host.ask_again();
            host.woken.notify();
        };
        listen(&window(), ev::online, move |_| wake());
        listen(&window(), ev::offline, move |_| wake());
        listen(&window(), ev::pageshow, move |_| wake());
        visibility::on_change(move || {
            if visibility::is_visible() {
                wake();
            }
        });
        let owner = Owner::current().unwrap_or_default();
        Effect::new(move || {
            host.asked.track();
            // Asking again must not cancel a reply that is only slow.
            owner.with(|| spawn(host.ask()));
            after(PATIENCE_MS, move || host.do_without());
        });
        host
    }

    async fn ask(self) {
        let (list, time) = fetch_fresh(SERVER_LIST).await.unwrap_or_default();
        let Some(relays) = Servers::listed_in(&list) else {
            return self.do_without();
        };
        let error = time.map(|time| clock_error(now_ms(), time));
        let before = self.known.read_untracked().clock_error;
        if let Some(error) = error.filter(|error| error.abs_diff(before) > CLOCK_STEP_MS) {
            self.known.edit(|known| known.clock_error = error);
            self.woken.notify();
        }
        set_if_changed(self.is_clock_confirmed, error == Some(0));
        self.known
            .edit_if_changed(|known| known.relay_list = Some(list));
        set_if_changed(self.relays, Relays::Listed(relays));
    }

    fn do_without(self) {
        if matches!(*self.relays.read_untracked(), Relays::Listed(_)) {
            return;
        }
        let list = self.known.get_untracked().relay_list;
        let kept = list.as_deref().and_then(Servers::listed_in);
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

    /// Whether this phone's clock and the host's agree. Otherwise the time is a guess. Tracked.
    pub fn is_clock_confirmed(self) -> bool {
        self.is_clock_confirmed.get()
    }

    pub fn now(self) -> u64 {
        now_ms().saturating_sub_signed(self.known.read_untracked().clock_error)
    }

    /// What this phone's own clock showed at that time.
    pub fn on_own_clock(self, time: u64) -> u64 {
        time.saturating_add_signed(self.known.read_untracked().clock_error)
    }
}
