//! Online matches. Each has a key of its own, and is written before anything is sent, so none
//! waits for the effect that saves the rest.

use engine::{
    Drafts,
    save::{self, Data, Document, ReadError},
};
use leptos::prelude::*;
use online::{Room, Seating};
use serde::{Deserialize, Serialize};

use super::{
    archive::Archive, backend::Backend, notices::Notice, slot::Surroundings, stored::Stored,
    walk_outs::SavedWalkOuts,
};
use crate::platform::storage::CantSave;

const ROOMS: &str = "online/";

fn key(id: &str) -> String {
    format!("{ROOMS}{id}")
}

#[derive(Clone, Copy)]
pub struct Rooms {
    listed: Trigger,
    backend: Backend,
    archive: Archive,
    drafts: Stored<Drafts>,
}

/// What can be read of a room without the code that plays it.
#[derive(Serialize, Deserialize)]
struct RoomOutline {
    seat: Seating,
    round: RoundOutline,
}

#[derive(Serialize, Deserialize)]
struct RoundOutline {
    id: u64,
}

impl Document for RoomOutline {
    const VERSION: u32 = Room::VERSION;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

/// It follows other tabs for as long as its owner lives.
#[derive(Clone, Copy)]
pub struct SavedRoom {
    stored: Stored<Option<Room>>,
    rooms: Rooms,
}

impl Rooms {
    pub(super) fn open(
        Surroundings {
            backend,
            archive,
            drafts,
        }: Surroundings,
    ) -> Self {
        let listed = Trigger::new();
        (backend.storage).watch(ROOMS, Box::new(move || listed.notify()));
        Self {
            listed,
            backend,
            archive,
            drafts,
        }
    }

    /// Tracked.
    pub fn ids(self) -> Vec<String> {
        self.listed.track();
        self.backend.storage.names_in(ROOMS)
    }

    /// The room whose latest match this is, while its seat is here.
    pub fn with_game(self, game: u64) -> Option<String> {
        untrack(|| self.ids()).into_iter().find(|id| {
            let text = self.backend.storage.get(&key(id)).unwrap_or_default();
            save::read(&text)
                .is_ok_and(|RoomOutline { seat, round }| (seat, round.id) == (Seating::Held, game))
        })
    }

    /// `None` if it can't be read, which the player is told.
    pub fn get(self, id: &str) -> Option<SavedRoom> {
        let room = self.at(id);
        room.stored.read_untracked().is_some().then_some(room)
    }

    /// A room that is saved only once its seat is taken.
    pub fn visit(self, room: Room) -> SavedRoom {
        let visited = self.at(&room.id());
        visited.stored.set_unsaved(Some(room));
        visited
    }

    /// In place of any of the same id.
    pub fn put(self, room: &Room) -> Result<(), CantSave> {
        let key = key(&room.id());
        self.report(self.backend.storage.set(&key, &save::write(room)))?;
        self.listed.notify();
        Ok(())
    }

    /// They follow other tabs for as long as the caller lives.
    pub fn walk_outs(self) -> SavedWalkOuts {
        SavedWalkOuts::open(self.backend)
    }

    fn at(self, id: &str) -> SavedRoom {
        SavedRoom {
            stored: Stored::open(self.backend, &key(id)),
            rooms: self,
        }
    }

    fn report(self, result: Result<(), CantSave>) -> Result<(), CantSave> {
        let notices = self.backend.notices;
        notices.withdraw(Notice::CantSaveRoom);
        result.inspect_err(|_| notices.raise(Notice::CantSaveRoom))
    }
}

impl SavedRoom {
    /// Tracked. `None` once it is closed.
    pub fn with<T>(self, read: impl FnOnce(&Room) -> T) -> Option<T> {
        self.stored.try_read()?.as_ref().map(read)
    }

    /// A room stays for as long as it has the only stored copy of a result.
    pub fn delete(self) {
        let ids = |room: &Room| (room.unfiled().is_none()).then(|| (room.id(), room.game().id()));
        if let Some((id, game)) = untrack(|| self.with(ids)).flatten() {
            self.rooms.drafts.keep(game, None);
            self.rooms.backend.storage.remove(&key(&id));
            self.rooms.listed.notify();
        }
    }

    /// Changes the latest copy, whichever tab wrote it, or changes nothing if it can't be saved.
    pub fn change<T>(self, change: impl FnOnce(&mut Room) -> T) -> Result<T, CantSave> {
        let Self { stored, rooms } = self;
        stored.try_read_untracked().ok_or(CantSave)?;
        stored.catch_up();
        let before = stored.get_untracked().ok_or(CantSave)?;
        let mut room = before.clone();
        let result = change(&mut room);
        // The history first: a rematch takes the finished game out of the room.
        if let Some(filing) = room.unfiled() {
            rooms.archive.file(filing);
            rooms.drafts.keep(room.game().id(), None);
            if rooms.report(rooms.archive.save()).is_ok() {
                room.note_filed();
            }
        }
        match (before.seating(), room.seating()) {
            _ if room == before => {}
            (_, Seating::Offered) => stored.set_unsaved(Some(room)),
            (Seating::Offered, _) => rooms.put(&room)?,
            // Another tab has deleted it.
            _ if stored.is_missing() => return Err(CantSave),
            _ => rooms.report(stored.edit_if_saved(|old| *old = Some(room)))?,
        }
        Ok(result)
    }
}
