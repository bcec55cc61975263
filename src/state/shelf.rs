//! One key of storage, handled so that nothing in it is ever lost.

use engine::save::{self, Document, ReadError};

use super::{Notice, NoticeBoard};
use crate::platform::{
    clock,
    storage::{self, CantSave},
};

const SET_ASIDE: &str = "set-aside/";

pub(super) struct Shelf {
    key: String,
    notices: NoticeBoard,
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    /// Whether that text could not be read, and must be set aside before it is written over.
    is_unreadable: bool,
}

impl Shelf {
    pub fn new(key: &str, notices: NoticeBoard) -> Self {
        Self {
            key: key.to_owned(),
            notices,
            seen: None,
            is_unreadable: false,
        }
    }

    /// What another tab, or an earlier visit, has put here since this tab last looked.
    pub fn read_if_changed<T: Document>(&mut self) -> Option<T> {
        save::read(self.changed_text()?)
            .map_err(|error| self.report(&error))
            .ok()
    }

    fn changed_text(&mut self) -> Option<&str> {
        let text = storage::get(&self.key);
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
            self.notices.raise(Notice::Newer);
        } else {
            self.notices.raise(Notice::Damaged);
            _ = self.set_aside();
        }
    }

    pub fn write(&mut self, text: String) -> Result<(), CantSave> {
        self.set_aside()
            .and_then(|()| storage::set(&self.key, &text))
            .inspect_err(|_| self.notices.raise(Notice::CantSave))?;
        self.seen = Some(text);
        Ok(())
    }

    fn set_aside(&mut self) -> Result<(), CantSave> {
        if let Some(text) = self.seen.as_ref().filter(|_| self.is_unreadable) {
            storage::set(
                &format!("{SET_ASIDE}{}/{}", self.key, clock::new_id()),
                text,
            )?;
            storage::remove(&self.key);
            (self.seen, self.is_unreadable) = (None, false);
        }
        Ok(())
    }
}

/// Every save that was set aside, each under a line with its name.
pub fn set_aside_texts() -> String {
    let entry = |name: String| {
        Some(format!(
            "{name}\n{}\n\n",
            storage::get(&[SET_ASIDE, &name].concat())?
        ))
    };
    storage::names_in(SET_ASIDE)
        .into_iter()
        .filter_map(entry)
        .collect()
}
