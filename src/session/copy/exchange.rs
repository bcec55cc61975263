//! Taking from one copy what the phone lacks, and giving it what it lacks.

use std::cmp::Reverse;

use copy::{
    Haul, Held, Key, Line, PART_TEXT_BYTES, Taken,
    wire::{Reply, Request},
};
use engine::{Game, Progress, Ticket, save};
use leptos::prelude::untrack;

use super::world::{Trouble, World};
use crate::store::{SavedCopy, Store};

/// Nobody has asked for these games, so they leave the browser these bytes: hundreds of matches.
const ROOM_TO_PLAY: usize = 500_000;

pub(super) struct Exchange<'a, W> {
    pub world: &'a W,
    pub store: Store,
    pub saved: SavedCopy,
    pub key: Key,
    pub held: &'a mut Held,
}

/// What reading has come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Pulled {
    /// The earliest games, which had no room. They are in the totals.
    pub left_out: usize,
    /// The copy was not as this phone had seen it, and may lack anything.
    pub is_read_anew: bool,
    /// A day's fleet that was begun here now has a result.
    pub has_ended_daily: bool,
}

impl<W: World> Exchange<'_, W> {
    /// Merges what has been added since the phone last looked, by the rules of an import. If it
    /// stops anywhere, the next try reads the same again.
    pub async fn pull(&mut self) -> Result<Pulled, Trouble> {
        let (mut haul, is_read_anew) = self.read().await?;
        let mut pulled = Pulled {
            is_read_anew,
            ..Pulled::default()
        };
        if haul.held.mark() == self.held.mark() && !is_read_anew {
            return Ok(pulled);
        }
        let progress = haul.take_progress();
        if progress != Progress::default() {
            let begun = || untrack(|| self.store.dailies.unfinished().len());
            let before = begun();
            self.store.take_progress(&progress)?;
            pulled.has_ended_daily = begun() < before;
            self.world.breathe().await;
        }
        if !haul.games.is_empty() {
            pulled.left_out = self.take_games(haul.games).await;
        }
        *self.held = haul.held;
        self.keep_held();
        Ok(pulled)
    }

    async fn read(&self) -> Result<(Haul, bool), Trouble> {
        let (name, mut is_read_anew) = (self.key.secret.name(), false);
        let mut haul = Haul::after(self.held.clone(), self.key);
        loop {
            let after = haul.held.mark();
            let Reply::Page(page) = self.world.ask(Request::Read { name, after }).await? else {
                return Err(Trouble::Unreachable);
            };
            let mut taken = match page.skipped == after.parts {
                true => Taken::Whole,
                false => Taken::StartAgain,
            };
            for part in &page.parts {
                if taken == Taken::Whole {
                    taken = haul.take(part)?;
                    self.world.breathe().await;
                }
            }
            match taken {
                Taken::Whole if page.is_last => return Ok((haul, is_read_anew)),
                Taken::Whole if !page.parts.is_empty() => {}
                Taken::StartAgain if !is_read_anew => {
                    (haul, is_read_anew) = (Haul::after(Held::new(self.key), self.key), true);
                }
                // Such a server would keep the phone asking for ever.
                _ => return Err(Trouble::Unreachable),
            }
        }
    }

    /// Returns how many had no room.
    async fn take_games(&self, mut games: Vec<(u64, String)>) -> usize {
        // Of one game's saves, too, the latest comes first.
        games.reverse();
        games.sort_by_key(|&(id, _)| Reverse(id));
        let mut intake = self.store.intake(ROOM_TO_PLAY);
        for (id, text) in games {
            if self.store.archive.text(id).as_ref() != Some(&text)
                && let Some(game) = game_in(id, &text)
            {
                intake.take(&game, &text);
            }
            self.world.breathe().await;
        }
        intake.finish().left_out
    }

    /// Adds whatever the copy has not been seen to hold: the totals first, then the latest games.
    pub async fn push(&mut self) -> Result<(), Trouble> {
        let (mut lines, before) = (String::new(), self.held.mark());
        let sent = async {
            let progress = untrack(|| self.store.progress());
            lines = self.held.own_lines(&progress.owner);
            for entry in progress.entries() {
                self.offer(Line::Entry(&entry), &mut lines).await?;
            }
            for id in untrack(|| self.store.archive.ids()) {
                self.world.breathe().await;
                if let Some(save) = self.save_to_send(id) {
                    self.offer(Line::Game(id, &save), &mut lines).await?;
                }
            }
            self.send(&lines).await
        };
        let sent = sent.await;
        if self.held.mark() != before {
            self.keep_held();
        }
        sent
    }

    /// `None` if the copy has it as it is stored, or if it is damaged.
    fn save_to_send(&self, id: u64) -> Option<String> {
        let text = self.store.archive.text(id)?;
        if self.held.has(Line::Game(id, &text)) {
            return None;
        }
        let mut game = game_in(id, &text)?;
        // A duel's reply is a fleet that is still in play.
        let is_changed = game.forget_replies() || text.contains(['\n', '\r']);
        Some(if is_changed { save::write(&game) } else { text })
    }

    async fn offer(&mut self, line: Line<'_>, lines: &mut String) -> Result<(), Trouble> {
        self.world.breathe().await;
        if !self.held.has(line) {
            *lines += &format!("{line}\n");
        }
        if lines.len() >= PART_TEXT_BYTES {
            self.send(&std::mem::take(lines)).await?;
        }
        Ok(())
    }

    pub async fn send(&mut self, lines: &str) -> Result<(), Trouble> {
        if lines.is_empty() {
            return Ok(());
        }
        // The player may have switched the copy off since this began.
        let now = self.saved.peek();
        if now.key() != Some(self.key) || !now.is_on() {
            return Err(Trouble::Behind);
        }
        let (name, after) = (self.key.secret.name(), self.held.mark());
        let part = self.key.secret.seal(lines, self.world.random());
        let request = Request::Add {
            name,
            after,
            part: part.clone(),
        };
        self.world.tell(request).await?;
        self.held.note_added(&part, lines);
        Ok(())
    }

    fn keep_held(&mut self) {
        self.held.note_kept(&untrack(|| self.store.progress()));
        self.saved.keep_held(Some(self.held));
    }
}

/// Only a game that is over.
fn game_in(id: u64, save: &str) -> Option<Game> {
    (save::read::<Game>(save).ok())
        .filter(|game| game.id() == id && game.winner().is_some() && id <= Ticket::GREATEST_ID)
}
