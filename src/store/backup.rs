//! The history as a file, out and in.

use std::cmp::Reverse;

use engine::{
    DuelId, Game, History, Progress, Seat, Sender, Target,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{
    archive::Archive, identity::Identity, key::set_aside_texts, matches::MatchKind, root::Store,
    slot::Slot,
};
use crate::platform::storage::CantSave;

/// An import leaves so many bytes for the next matches.
const SPARE_BYTES: usize = 20_000;

#[derive(Debug, PartialEq)]
pub enum ImportError {
    Unreadable(ReadError),
    /// Not even for the totals.
    NoRoom,
}

/// How much of a file was new.
#[derive(Debug, Default, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub answers: usize,
    /// The earliest games, which had no room. They are in the totals.
    pub left_out: usize,
    /// Unfinished matches whose place another has here.
    pub displaced: usize,
}

impl Archive {
    /// Every save that could not be read, as one text.
    pub fn set_aside(self) -> String {
        set_aside_texts(self.backend.storage)
    }
}

impl Store {
    pub fn progress(self) -> Progress {
        let settings = self.settings.get();
        Progress {
            ledger: self.archive.ledger(),
            training: self.training.get(),
            fleets: settings.next.own_fleets().to_vec(),
            owner: Sender {
                person: self.identity.get().0,
                name: settings.own_name,
            },
        }
    }

    pub fn history(self) -> History {
        let archive = self.archive;
        let games = archive.ids().into_iter().filter_map(|id| archive.game(id));
        let unfinished = self
            .slots()
            .into_iter()
            .filter(|slot| slot.is_in_progress());
        History {
            progress: self.progress(),
            games: games.collect(),
            unfinished: unfinished.filter_map(Slot::peek).collect(),
            drafts: self.drafts.get(),
            layouts: self.layouts.saved.get(),
            challenges: self.challenges.get(),
        }
    }

    /// Merges an exported file, and deletes nothing. The totals come first, or else nothing does;
    /// the games come last, as far as they fit.
    pub fn import(self, text: &str) -> Result<Imported, ImportError> {
        let mut history = History::from_text(text).map_err(ImportError::Unreadable)?;
        let answers = self.merge_progress(&history.progress, &history.games);
        let mut imported = Imported {
            answers: answers.or(Err(ImportError::NoRoom))?,
            ..Imported::default()
        };
        self.layouts
            .saved
            .edit_if_changed(|ours| ours.merge(&history.layouts));
        self.challenges
            .edit_if_changed(|ours| ours.merge(&history.challenges));
        for game in history.unfinished.iter().filter(|game| !game.is_finished()) {
            imported.displaced += usize::from(!self.take_up(game));
        }
        self.import_drafts(&history);
        // What has no room now is tried again, like any change.
        _ = self.save();

        history.games.sort_by_key(|game| Reverse(game.id()));
        let mut intake = self.intake(SPARE_BYTES);
        for game in &history.games {
            intake.take(game, &save::write(game));
        }
        let stowed = intake.finish();
        (imported.games, imported.left_out) = (stowed.added, stowed.left_out);
        Ok(imported)
    }

    /// Changes nothing unless the totals, with these games, have room. Returns how many answers
    /// were new.
    pub(super) fn merge_progress(
        self,
        theirs: &Progress,
        games: &[Game],
    ) -> Result<usize, CantSave> {
        let archive = self.archive;
        archive.ledger.catch_up();
        let before = untrack(|| archive.ledger());
        let mut merged = before.clone();
        merged.merge(&theirs.ledger);
        games.iter().for_each(|game| merged.count(game));
        let adds_nothing = merged.has_figures_of(&before);
        match archive.ledger.edit_if_saved(|ours| *ours = merged) {
            Err(full) if !adds_nothing => return Err(full),
            _ => {}
        }
        let mut answers = 0;
        self.training
            .edit_if_changed(|ours| answers = ours.merge(&theirs.training));
        self.identity
            .edit_if_changed(|Identity(ours)| *ours = ours.or(theirs.owner.person));
        self.settings.edit_if_changed(|ours| {
            ours.next.add_own_fleets(&theirs.fleets);
            if ours.own_name.is_empty() {
                ours.own_name.clone_from(&theirs.owner.name);
            }
        });
        Ok(answers)
    }

    /// Gives an unfinished game a slot, unless it has gone as far here. False if another game has
    /// the only place for it.
    fn take_up(self, game: &Game) -> bool {
        let (is_it, new) = (|other: &Game| other.id() == game.id(), || game.clone());
        let ledger = untrack(|| self.archive.ledger());
        let put_if_free = |slot: Slot| {
            if !slot.is_in_progress() {
                slot.set(Some(new()));
            }
            slot
        };
        let slot = untrack(|| match game.seats().opponent() {
            _ if ledger.has_counted(game.id()) => None,
            Seat::Target(Target::Daily(day)) if ledger.daily(day).is_some() => None,
            Seat::Target(Target::Daily(day)) => Some(self.dailies.find_or_put(day, new)),
            Seat::Target(Target::Practice(day)) => Some(self.practice.find_or_put(day, new)),
            Seat::Target(Target::Challenge) => {
                Some((self.received_challenges).find_or_put(is_it, Slot::is_in_progress, new))
            }
            _ if game.seats().is_on_paper() => Some(put_if_free(self.paper)),
            _ if game.seats().squadron().is_some() => Some(put_if_free(self.voyage)),
            Seat::Person | Seat::Computer(_) => (self.matches.in_progress(MatchKind::of(game)))
                .or_else(|| self.matches.start(new())),
            Seat::Remote => None,
        });
        let Some((slot, ours)) = slot.and_then(|slot| Some((slot, slot.peek()?))) else {
            return true;
        };
        // A day's fleet that was only looked at gives way.
        let is_spare = ours.seats().is_solo() && (ours.is_finished() || ours.shots_fired() == 0);
        let is_taken = is_it(&ours) || is_spare;
        if is_taken && (!is_it(&ours) || ours.shots_fired() < game.shots_fired()) {
            slot.set(Some(new()));
        }
        // Whoever opens it has yet to lift its cover.
        slot.take_just_started();
        // A day has one attempt, so its other would never get a place.
        is_taken || matches!(game.seats().opponent(), Seat::Target(Target::Daily(_)))
    }

    /// Those whose game or challenge is here, and has none.
    fn import_drafts(self, history: &History) {
        let games: Vec<_> = self.slots().into_iter().filter_map(Slot::peek).collect();
        for (&id, draft) in &history.drafts.0 {
            let is_here = games
                .iter()
                .any(|game| game.id() == id && !game.is_finished())
                || self.challenges.read_untracked().get(DuelId(id)).is_some();
            if is_here && self.drafts.of(id).is_none() {
                self.drafts.keep(id, Some(draft.clone()));
            }
        }
    }
}
