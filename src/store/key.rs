//! One key of storage, handled so that nothing in it is ever lost.

use engine::save::{self, Cause, Damage, Document, ReadError};

use leptos::prelude::Notify;

use super::{backend::Backend, notices::Notice};
use crate::platform::storage::{CantSave, Storage};

const SET_ASIDE: &str = "set-aside/";

pub(super) struct Key {
    backend: Backend,
    name: String,
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    /// Why that text could not be read. It must be set aside before it is written over.
    fault: Option<Notice>,
    /// Set by this tab's own changes. Saving what came from another tab could undo its next move.
    is_edited: bool,
}

impl Key {
    pub fn new(backend: Backend, name: &str) -> Self {
        Self {
            backend,
            name: name.to_owned(),
            seen: None,
            fault: None,
            is_edited: false,
        }
    }

    /// What another tab, or an earlier visit, has put here since this tab last looked.
    pub fn read_if_changed<T: Document>(&mut self) -> Option<T> {
        save::read(self.changed_text()?)
            .map_err(|error| self.report(&error))
            .ok()
            .inspect(|_| self.is_edited = false)
    }

    fn changed_text(&mut self) -> Option<&str> {
        let text = self.backend.storage.get(&self.name);
        if text == self.seen {
            return None;
        }
        self.fault = None;
        self.seen = text;
        self.seen.as_deref()
    }

    fn report(&mut self, error: &ReadError) {
        let fault = match error {
            ReadError::Newer => Notice::Newer,
            _ => Notice::Damaged,
        };
        self.fault = Some(fault);
        self.backend.notices.raise(match error {
            ReadError::Damaged(Damage {
                cause: Cause::Fleet(error),
                ..
            }) => Notice::BadFleet(*error),
            _ => fault,
        });
        // A newer one stays in place for as long as it can: its release may be open in another tab.
        if fault == Notice::Damaged {
            _ = self.set_aside();
        }
    }

    pub fn is_missing(&self) -> bool {
        self.seen.is_none() || self.fault == Some(Notice::Damaged)
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn note_edit(&mut self) {
        self.is_edited = true;
        self.backend.edited.notify();
    }

    pub fn write(&mut self, text: String) -> Result<(), CantSave> {
        self.set_aside()?;
        self.backend.storage.set(&self.name, &text)?;
        (self.seen, self.is_edited) = (Some(text), false);
        Ok(())
    }

    fn set_aside(&mut self) -> Result<(), CantSave> {
        if let Some(text) = self.seen.as_ref().filter(|_| self.fault.is_some()) {
            self.backend.storage.set(
                &format!("{SET_ASIDE}{}/{}", self.name, (self.backend.new_id)()),
                text,
            )?;
            self.backend.storage.remove(&self.name);
            (self.seen, self.fault) = (None, None);
        }
        Ok(())
    }
}

/// Every save that was set aside, each under a line with its name.
pub(super) fn set_aside_texts(storage: &dyn Storage) -> String {
    let entry = |name: String| {
        Some(format!(
            "{name}\n{}\n\n",
            storage.get(&format!("{SET_ASIDE}{name}"))?
        ))
    };
    storage
        .names_in(SET_ASIDE)
        .into_iter()
        .filter_map(entry)
        .collect()
}
