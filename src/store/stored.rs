use std::panic::Location;

use engine::save::{self, Document};
use leptos::prelude::*;

use super::{backend::Backend, key::Key};
use crate::platform::storage::CantSave;

/// A signal that is saved after every change and follows other tabs. Read it as any signal.
pub struct Stored<T: 'static> {
    value: RwSignal<T>,
    key: StoredValue<Key>,
}

impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}

// Others get only the reading half of a signal, so that no change goes unsaved.
impl<T> DefinedAt for Stored<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.value.defined_at()
    }
}

impl<T: Send + Sync> Track for Stored<T> {
    fn track(&self) {
        self.value.track();
    }
}

impl<T: Send + Sync> ReadUntracked for Stored<T> {
    type Value = <RwSignal<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.value.try_read_untracked()
    }
}

impl<T: Document + Default + Send + Sync> Stored<T> {
    pub(super) fn open(backend: Backend, name: &str) -> Self {
        let mut key = Key::new(backend, name);
        let stored = Self {
            value: RwSignal::new(key.read_if_changed().unwrap_or_default()),
            key: StoredValue::new(key),
        };
        backend
            .storage
            .watch(name, Box::new(move || _ = stored.catch_up()));
        stored
    }

    /// Takes what another tab has saved, and says whether there was any.
    pub(super) fn catch_up(self) -> bool {
        let newer = self.key.write_value().read_if_changed();
        newer.map(|newer| self.value.set(newer)).is_some()
    }

    /// Changes the latest value, whichever tab wrote it.
    pub fn edit(self, change: impl FnOnce(&mut T)) {
        self.catch_up();
        change(&mut self.value.write());
        self.key.write_value().note_edit();
    }

    /// The same, but it writes nothing if nothing has changed.
    pub fn edit_if_changed(self, change: impl FnOnce(&mut T))
    where
        T: Clone + PartialEq,
    {
        if let Some(value) = self.changed_by(change) {
            self.edit(|old| *old = value);
        }
    }

    /// The same, but the change is written now, or else not made.
    pub(super) fn edit_at_once(self, change: impl FnOnce(&mut T)) -> Result<(), CantSave>
    where
        T: Clone + PartialEq,
    {
        match self.changed_by(change) {
            Some(value) => self.edit_if_saved(|old| *old = value),
            None => Ok(()),
        }
    }

    /// What a change would make of the latest value, unless that is the same.
    fn changed_by(self, change: impl FnOnce(&mut T)) -> Option<T>
    where
        T: Clone + PartialEq,
    {
        self.catch_up();
        let mut value = self.value.get_untracked();
        change(&mut value);
        (value != *self.value.read_untracked()).then_some(value)
    }

    /// Changes only what a save does not hold.
    pub(super) fn set_unsaved(self, value: T) {
        self.value.set(value);
    }

    /// Makes a change only if it can be saved.
    pub(super) fn edit_if_saved(self, change: impl FnOnce(&mut T)) -> Result<(), CantSave>
    where
        T: Clone,
    {
        self.catch_up();
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.key.write_value().write(save::write(&value))?;
        self.value.set(value);
        Ok(())
    }

    /// Writes this tab's edits, unless another tab has written since.
    pub(super) fn save(self) -> Result<(), CantSave> {
        if !self.key.read_value().is_edited() || self.catch_up() {
            return Ok(());
        }
        let text = save::write(&*self.value.read_untracked());
        self.key.write_value().write(text)
    }

    /// Whether the two are handles of one value.
    pub(super) fn is(self, other: Self) -> bool {
        self.value == other.value
    }

    /// Whether storage has no value, or only a damaged one.
    pub(super) fn is_missing(self) -> bool {
        self.key.read_value().is_missing()
    }
}
