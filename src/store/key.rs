//! One key of storage, handled so that nothing in it is ever lost.

use engine::save::{self, Document, ReadError};

use super::{backend::Backend, notices::Notice};
use crate::platform::storage::{CantSave, Storage};

const SET_ASIDE: &str = "set-aside/";

pub(super) struct Key {
    backend: Backend,
    name: String,
    /// Later versions are left to the release that wrote them.
    newest_version: u32,
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    /// Whether that text could not be read, and must be set aside before it is written over.
    is_unreadable: bool,
}

impl Key {
    pub fn new(backend: Backend, name: &str, newest_version: u32) -> Self {
        Self {
            backend,
            name: name.to_owned(),
            newest_version,
            seen: None,
            is_unreadable: false,
        }
    }

    /// What another tab, or an earlier visit, has put here since this tab last looked.
    pub fn read_if_changed<T: Document>(&mut self) -> Option<T> {
        save::read_up_to(self.newest_version, self.changed_text()?)
            .map_err(|error| self.report(&error))
            .ok()
    }

    fn changed_text(&mut self) -> Option<&str> {
        let text = self.backend.storage.get(&self.name);
        if text == self.seen {
            return None;
        }
        self.is_unreadable = false;
        self.seen = text;
        self.seen.as_deref()
    }

    fn report(&mut self, error: &ReadError) {
        self.is_unreadable = true;
        if *error == ReadError::Newer {
            // It stays in place for as long as it can: the newer release may be open in another tab.
            self.backend.notices.raise(Notice::Newer);
        } else {
            self.backend.notices.raise(Notice::Damaged);
            _ = self.set_aside();
        }
    }

    pub fn write(&mut self, text: String) -> Result<(), CantSave> {
        self.set_aside()
            .and_then(|()| self.backend.storage.set(&self.name, &text))
            .inspect_err(|_| self.backend.notices.raise(Notice::CantSave))?;
        self.seen = Some(text);
        Ok(())
    }

    fn set_aside(&mut self) -> Result<(), CantSave> {
        if let Some(text) = self.seen.as_ref().filter(|_| self.is_unreadable) {
            self.backend.storage.set(
                &format!("{SET_ASIDE}{}/{}", self.name, (self.backend.new_id)()),
                text,
            )?;
            self.backend.storage.remove(&self.name);
            (self.seen, self.is_unreadable) = (None, false);
        }
        Ok(())
    }
}

/// Every save that was set aside, each under a line with its name.
pub(super) fn set_aside_texts(storage: &dyn Storage) -> String {
    let entry = |name: String| {
        Some(format!(
            "{name}\n{}\n\n",
            storage.get(&[SET_ASIDE, &name].concat())?
        ))
    };
    storage
        .names_in(SET_ASIDE)
        .into_iter()
        .filter_map(entry)
        .collect()
}
