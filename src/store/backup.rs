//! The history as a file, out and in.

use engine::{
    DuelId, Game, History, Seat, Sender, Target,
    save::{self, ReadError},
};
use leptos::prelude::*;

use super::{
    archive::Archive, identity::Identity, key::set_aside_texts, matches::MatchKind, root::Store,
    slot::Slot,
};

/// An import that fills the browser leaves so many bytes for the next matches.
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
    pub fn history(self) -> History {
        let (archive, settings) = (self.archive, self.settings.get());
        let games = archive.ids().into_iter().filter_map(|id| archive.game(id));
        let unfinished = self
            .slots()
            .into_iter()
            .filter(|slot| slot.is_in_progress());
        let unfinished: Vec<_> = unfinished.filter_map(Slot::peek).collect();
        History {
            ledger: archive.ledger(),
            games: games.collect(),
            training: self.training.get(),
            unfinished,
            drafts: self.drafts.get(),
            layouts: self.layouts.saved.get(),
            fleets: settings.next.own_fleets().to_vec(),
            challenges: self.challenges.get(),
            owner: Sender {
                person: self.identity.get().0,
                name: settings.own_name,
            },
        }
    }

    /// Merges an exported file, and deletes nothing. The totals come first, or else nothing does;
    /// the games come last, as far as they fit.
    pub fn import(self, text: &str) -> Result<Imported, ImportError> {
        let history = History::from_text(text).map_err(ImportError::Unreadable)?;
        self.import_totals(&history)?;
        let mut imported = Imported::default();
        self.training
            .edit_if_changed(|ours| imported.answers = ours.merge(&history.training));
        self.layouts
            .saved
            .edit_if_changed(|ours| ours.merge(&history.layouts));
        self.challenges
            .edit_if_changed(|ours| ours.merge(&history.challenges));
        self.identity
            .edit_if_changed(|Identity(ours)| *ours = ours.or(history.owner.person));
        self.settings.edit_if_changed(|ours| {
            ours.next.add_own_fleets(&history.fleets);
            if ours.own_name.is_empty() {
                ours.own_name.clone_from(&history.owner.name);
            }
        });
        for game in history.unfinished.iter().filter(|game| !game.is_finished()) {
            imported.displaced += usize::from(!self.take_up(game));
        }
        self.import_drafts(&history);
        // What has no room now is tried again, like any change.
        _ = self.save();
        (imported.games, imported.left_out) = self.archive.import(history.games);
        Ok(imported)
    }

    fn import_totals(self, history: &History) -> Result<(), ImportError> {
        let archive = self.archive;
        archive.ledger.catch_up();
        let before = untrack(|| archive.ledger());
        let mut merged = before.clone();
        merged.merge(&history.ledger);
        history.games.iter().for_each(|game| merged.count(game));
        let adds_nothing = merged.has_figures_of(&before);
        match archive.ledger.edit_if_saved(|ours| *ours = merged) {
            Err(_) if !adds_nothing => Err(ImportError::NoRoom),
            _ => Ok(()),
        }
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

impl Archive {
    /// Stores the latest games that fit. Returns how many were added, and how many had no room.
    fn import(self, mut games: Vec<Game>) -> (usize, usize) {
        games.sort_unstable_by_key(|game| std::cmp::Reverse(game.id()));
        games.dedup_by_key(|game| game.id());
        // Reading sets a damaged game aside, which makes way for the file's sound copy.
        let is_new = |game: &Game| self.game(game.id()).is_none() && !self.has_key(game.id());
        let (new, known): (Vec<_>, Vec<_>) = games.into_iter().partition(is_new);
        let mut added = new
            .iter()
            .take_while(|game| self.store(game).is_ok())
            .count();
        let mut freed = 0;
        while (1..new.len()).contains(&added) && freed < SPARE_BYTES {
            added -= 1;
            freed += save::write(&new[added]).len();
            self.delete(new[added].id());
        }
        // A duel's score, or a friend's fleet, may have come to the other device alone.
        for game in known.iter().filter(|game| game.is_finished()) {
            self.add(game);
            self.edit(game.id(), |ours| ours.merge_scores(game));
        }
        self.unsaved.notify();
        (added, new.len() - added)
    }
}
