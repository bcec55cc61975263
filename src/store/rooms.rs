//! Online matches. Each has a key of its own, and is written before anything is sent, so none
//! waits for the effect that saves the rest.

use engine::save;
use leptos::prelude::*;
use online::{Room, Seating};

use super::{archive::Archive, backend::Backend, notices::Notice, stored::Stored};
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
}

/// It follows other tabs for as long as its owner lives.
#[derive(Clone, Copy)]
pub struct SavedRoom {
    stored: Stored<Option<Room>>,
    rooms: Rooms,
}

impl Rooms {
    pub(super) fn open(backend: Backend, archive: Archive) -> Self {
        let listed = Trigger::new();
        (backend.storage).watch(ROOMS, Box::new(move || listed.notify()));
        Self {
            listed,
            backend,
            archive,
        }
    }

    /// Tracked.
    pub fn ids(self) -> Vec<String> {
        self.listed.track();
        self.backend.storage.names_in(ROOMS)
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

    pub fn delete(self) {
        if let Some(id) = untrack(|| self.with(Room::id)) {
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
        if let Some(game) = room
            .unarchived()
            .filter(|_| room.seating() == Seating::Held)
        {
            rooms.archive.add(game);
            if rooms.report(rooms.archive.save()).is_ok() {
                room.note_archived();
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
