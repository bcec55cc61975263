//! When rounds are made, and what the screens see of them.

use std::pin::pin;

use copy::{Membership, Wish, wire::Refusal};
use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
    future::{Either, select},
};
use leptos::{ev, prelude::*};

use super::{
    news::News,
    round::Copier,
    world::{Trouble, browser},
};
use crate::{
    platform::{
        clock::sleep,
        events::listen,
        task::{set_if_changed, spawn},
        timer::after,
        visibility,
    },
    session::{on_demand::OnDemand, use_site},
    store::{SavedCopy, Store, use_store},
};

/// A match ends in several changes, and they go together.
const SETTLING_MS: u32 = 400;
/// For what another device has added, while the game is on the screen.
const POLL_MS: u32 = 30_000;
const FIRST_RETRY_MS: u32 = 4_000;
const LAST_RETRY_MS: u32 = 300_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// No round has ended yet, or none since the player's last wish.
    Working,
    Level,
    Failed(Trouble),
}

#[derive(Clone, Copy)]
pub struct Keeper {
    saved: SavedCopy,
    status: RwSignal<Status>,
    other_devices: RwSignal<usize>,
    pub news: RwSignal<Option<News>>,
    rounds: StoredValue<UnboundedSender<Round>>,
}

#[derive(PartialEq)]
enum Round {
    Look,
    /// The phone may have changed.
    Copy,
}

/// Call from the root of the app.
pub fn provide_copy() {
    OnDemand::<Keeper>::provide();
}

pub fn use_keeper() -> Keeper {
    OnDemand::get(|_| Keeper::start(use_store()))
}

/// `None` on a site that keeps no copies, where it would only ask in vain.
pub fn use_keeper_if_offered() -> Option<Keeper> {
    use_site().get_untracked().copy.map(|_| use_keeper())
}

impl Keeper {
    fn start(store: Store) -> Self {
        let (rounds, asked) = unbounded();
        let keeper = Self {
            saved: store.open_copy(),
            status: RwSignal::new(Status::Working),
            other_devices: RwSignal::new(0),
            news: RwSignal::new(None),
            rounds: StoredValue::new(rounds),
        };
        spawn(keeper.run(store, asked));
        let changes = move || (store.archive.track(), store.training.track());
        let settle = move || after(SETTLING_MS, move || keeper.copy_now());
        Effect::watch(changes, move |_, _, _| settle(), false);
        // Another tab may have made it, or granted it.
        let choice = Memo::new(move |_| (keeper.membership().standing, keeper.membership().wish));
        Effect::watch(
            move || choice.get(),
            move |_, _, _| keeper.look_now(),
            false,
        );
        listen(&window(), ev::online, move |_| keeper.look_now());
        // A name or a fleet of one's own goes as the player leaves.
        visibility::on_change(move || match visibility::is_visible() {
            true => keeper.look_now(),
            false => keeper.copy_now(),
        });
        keeper
    }

    async fn run(self, store: Store, mut asked: UnboundedReceiver<Round>) {
        let mut copier = Copier::new(browser(), store, self.saved, self.news);
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            let outcome = copier.round().await;
            set_if_changed(self.other_devices, copier.other_devices());
            set_if_changed(
                self.status,
                outcome.map_or_else(Status::Failed, |()| Status::Level),
            );

            let may_hear = copier.other_devices() > 0 || self.saved.peek().has_shown_link;
            let poll = (may_hear && visibility::is_visible()).then_some(POLL_MS);
            let wait = match outcome {
                Ok(()) => poll,
                Err(trouble) if trouble.is_lack_of_room() => poll,
                Err(Trouble::Refused(Refusal::TooOften { wait_s })) => {
                    Some(wait_s.clamp(1, LAST_RETRY_MS / 1000) * 1000)
                }
                Err(Trouble::Unreachable | Trouble::Behind | Trouble::Refused(Refusal::Failed)) => {
                    Some(retry_ms)
                }
                // Asking again would change nothing.
                Err(_) => None,
            };
            retry_ms = outcome.map_or((2 * retry_ms).min(LAST_RETRY_MS), |()| FIRST_RETRY_MS);
            copier.has_changes |= next_round(&mut asked, wait).await;
        }
    }

    /// Takes what the copy has, and gives it what it lacks.
    pub fn copy_now(self) {
        _ = self.rounds.read_value().unbounded_send(Round::Copy);
    }

    /// Only takes.
    pub fn look_now(self) {
        _ = self.rounds.read_value().unbounded_send(Round::Look);
    }

    pub fn wish(self, wish: Wish) {
        self.news.set(None);
        self.status.set(match self.saved.edit(|it| it.ask(wish)) {
            Ok(()) => Status::Working,
            Err(full) => Status::Failed(full.into()),
        });
        self.look_now();
    }

    pub fn take_back(self, wish: Wish) {
        _ = self.saved.edit(|it| it.drop_wish(Some(wish)));
    }

    pub fn note_link_shown(self) {
        _ = self.saved.edit(|it| it.has_shown_link = true);
        self.copy_now();
    }

    /// Tracked, as are the next two.
    pub fn membership(self) -> Membership {
        self.saved.membership()
    }

    pub fn status(self) -> Status {
        self.status.get()
    }

    pub fn other_devices(self) -> usize {
        self.other_devices.get()
    }
}

/// Waits to be asked, or for so long. Returns whether the phone may have changed.
async fn next_round(asked: &mut UnboundedReceiver<Round>, wait_ms: Option<u32>) -> bool {
    let first = match wait_ms {
        Some(ms) => match select(asked.next(), pin!(sleep(ms))).await {
            Either::Left((first, _)) => first,
            Either::Right(_) => None,
        },
        None => asked.next().await,
    };
    let mut has_changes = first == Some(Round::Copy);
    while let Ok(more) = asked.try_recv() {
        has_changes |= more == Round::Copy;
    }
    has_changes
}
