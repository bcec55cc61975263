//! One round: find out which copy is this browser's, do what the player has asked, and exchange.

use copy::{
    Arrival, Held, Key, Line, Membership, Secret, Standing, Wish,
    wire::{Closing, Refusal, Reply, Request},
};
use leptos::prelude::*;

use super::{
    exchange::{Exchange, Pulled},
    world::{Trouble, World},
};
use crate::store::{SavedCopy, Store};

/// A round starts over after each change of standing, and whenever another device got in first.
const MOST_STEPS: usize = 12;

/// What the player is told once, wherever they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Arrived {
        by: Arrival,
        battles: u32,
        /// Games that had no room.
        left_out: usize,
        has_damage: bool,
    },
    /// By another device.
    Closed(Closing),
    Refused,
}

pub(super) struct Copier<W> {
    world: W,
    store: Store,
    saved: SavedCopy,
    held: Option<Held>,
    /// What this page has put in the cookie. Each visit does so, which renews it.
    remembered: Option<Standing>,
    /// Whether the phone may have something that the copy lacks.
    pub has_changes: bool,
    news: RwSignal<Option<News>>,
}

enum Step {
    Done,
    Again,
}

impl<W: World> Copier<W> {
    pub fn new(world: W, store: Store, saved: SavedCopy, news: RwSignal<Option<News>>) -> Self {
        Self {
            world,
            store,
            saved,
            held: saved.held(),
            remembered: None,
            has_changes: true,
            news,
        }
    }

    pub fn other_devices(&self) -> usize {
        self.held.as_ref().map_or(0, Held::other_devices)
    }

    pub async fn round(&mut self) -> Result<(), Trouble> {
        if self.saved.mend_if_erased() {
            self.held = None;
        }
        for _ in 0..MOST_STEPS {
            match self.step().await {
                Ok(Step::Done) => return Ok(()),
                Ok(Step::Again) | Err(Trouble::Behind) => {}
                Err(trouble) => return Err(self.note_refusal(trouble)),
            }
        }
        Err(Trouble::Behind)
    }

    async fn step(&mut self) -> Result<Step, Trouble> {
        let now = self.saved.peek();
        let Some(standing) = now.standing else {
            return self.recall(now).await;
        };
        // Before any part is sent, so that the server never has a copy which no cookie can find.
        if self.remembered != Some(standing) {
            let (note, is_https) = (standing.note(), self.world.is_https());
            self.world
                .tell(Request::Remember { note, is_https })
                .await?;
            self.remembered = Some(standing);
        }
        match standing {
            Standing::Off if now.wish.is_none() => Ok(Step::Done),
            Standing::Off => self.move_on(now, now.wish),
            Standing::On(key) => match self.step_in(key, now).await {
                Err(Trouble::Closed(why)) => self.leave_closed(now, why),
                other => other,
            },
        }
    }

    /// No new copy is made until the server has said that the cookie has no other.
    async fn recall(&mut self, now: Membership) -> Result<Step, Trouble> {
        let is_https = self.world.is_https();
        let Reply::Note(note) = self.world.ask(Request::Recall { is_https }).await? else {
            return Err(Trouble::Unreachable);
        };
        match Standing::of_note(&note.unwrap_or_default())? {
            Some(standing) => {
                self.saved.edit(|it| {
                    if it.standing.is_none() {
                        it.standing = Some(standing);
                        it.arrival = it.key().map(|_| Arrival::ByCookie);
                    }
                })?;
                (self.held, self.has_changes) = (None, true);
                Ok(Step::Again)
            }
            None if now.wish.is_some() || self.has_played() => self.move_on(now, now.wish),
            None => Ok(Step::Done),
        }
    }

    async fn step_in(&mut self, key: Key, now: Membership) -> Result<Step, Trouble> {
        if now.wish == Some(Wish::SwitchOff) {
            self.close(key, Closing::SwitchedOff).await?;
            return self.move_on(now, now.wish);
        }
        // Also before leaving it, so that nothing is left behind.
        let before = now.arrival.map(|_| self.belongings());
        let pulled = self.exchange(key).pull().await?;
        self.has_changes |= pulled.is_read_anew;
        if let Some((by, before)) = now.arrival.zip(before) {
            self.arrive(by, before != self.belongings(), pulled)?;
        }
        match now.wish {
            Some(Wish::Join(secret)) if secret == key.secret => self.grant(now),
            Some(Wish::SwitchOn) => self.grant(now),
            Some(wish) => {
                self.leave(key, wish).await?;
                self.move_on(now, now.wish)
            }
            None => self.push(key).await,
        }
    }

    async fn push(&mut self, key: Key) -> Result<Step, Trouble> {
        if self.has_changes && self.has_played() {
            self.exchange(key).push().await?;
            let now = self.world.now_ms();
            // Without room for the time, the copy is no worse.
            _ = self
                .saved
                .edit(|it| (it.copied_ms, it.knows_of_refusal) = (Some(now), false));
        }
        self.has_changes = false;
        Ok(Step::Done)
    }

    /// A copy that nobody else uses is deleted, or nothing could delete it later.
    async fn leave(&mut self, key: Key, wish: Wish) -> Result<(), Trouble> {
        if wish == Wish::Replace || self.other_devices() == 0 {
            return self.close(key, Closing::Replaced).await;
        }
        let farewell = Line::Parted(key.device).to_string();
        match self.exchange(key).send(&farewell).await {
            // A full copy keeps nobody in.
            Err(Trouble::Refused(Refusal::CopyFull | Refusal::ServerFull)) => Ok(()),
            sent => sent,
        }
    }

    async fn close(&self, key: Key, why: Closing) -> Result<(), Trouble> {
        let name = key.secret.name();
        self.world.tell(Request::Close { name, why }).await
    }

    /// With a wish, this browser has most likely closed it, and has not heard the reply.
    fn leave_closed(&mut self, now: Membership, why: Closing) -> Result<Step, Trouble> {
        if now.wish.is_none() && self.saved.peek() == now {
            self.news.set(Some(News::Closed(why)));
        }
        let implied = (why == Closing::SwitchedOff).then_some(Wish::SwitchOff);
        self.move_on(now, now.wish.or(implied))
    }

    /// Takes the standing that a wish leads to, unless another tab has taken one since `now`.
    fn move_on(&mut self, now: Membership, wish: Option<Wish>) -> Result<Step, Trouble> {
        let device = u32::from_le_bytes(self.world.random());
        let on = |secret| Standing::On(Key { secret, device });
        let (standing, arrival) = match wish {
            Some(Wish::SwitchOff) => (Standing::Off, None),
            Some(Wish::Join(secret)) => (on(secret), Some(Arrival::ByLink)),
            _ => (on(Secret::new(self.world.random())), None),
        };
        self.saved.edit(|it| {
            if it.standing == now.standing {
                *it = Membership {
                    standing: Some(standing),
                    wish: it.wish.filter(|_| it.wish != now.wish),
                    arrival,
                    ..Membership::default()
                };
            }
        })?;
        (self.held, self.has_changes) = (None, true);
        self.saved.keep_held(None);
        Ok(Step::Again)
    }

    /// For a wish that is true already.
    fn grant(&self, now: Membership) -> Result<Step, Trouble> {
        (self.saved).edit(|it| it.wish = it.wish.filter(|_| it.wish != now.wish))?;
        Ok(Step::Again)
    }

    fn arrive(&self, by: Arrival, has_gained: bool, pulled: Pulled) -> Result<(), Trouble> {
        let has_damage = self.held.as_ref().is_some_and(Held::has_damage);
        // A browser that had lost only its key has nothing to hear.
        if by == Arrival::ByLink || has_gained || has_damage {
            self.news.set(Some(News::Arrived {
                by,
                battles: self.belongings().0,
                left_out: pulled.left_out,
                has_damage,
            }));
        }
        Ok(self.saved.edit(|it| it.arrival = None)?)
    }

    fn note_refusal(&self, trouble: Trouble) -> Trouble {
        let is_lasting = matches!(
            trouble,
            Trouble::Refused(Refusal::CopyFull | Refusal::ServerFull)
        );
        if is_lasting && !self.saved.peek().knows_of_refusal {
            self.news.set(Some(News::Refused));
            _ = self.saved.edit(|it| it.knows_of_refusal = true);
        }
        trouble
    }

    fn exchange(&mut self, key: Key) -> Exchange<'_, W> {
        let progress = untrack(|| self.store.progress());
        let held = (self.held.take()).filter(|held| held.is_of(key) && held.is_kept_in(&progress));
        self.has_changes |= held.is_none();
        Exchange {
            world: &self.world,
            store: self.store,
            saved: self.saved,
            key,
            held: self.held.insert(held.unwrap_or_else(|| Held::new(key))),
        }
    }

    fn has_played(&self) -> bool {
        untrack(|| self.store.has_played())
    }

    /// The battles that are counted, and the games that are stored.
    fn belongings(&self) -> (u32, usize) {
        let archive = self.store.archive;
        untrack(|| (archive.ledger().battles(), archive.ids().len()))
    }
}
