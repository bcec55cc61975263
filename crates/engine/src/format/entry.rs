//! Progress as entries: short texts that merge in any order, and never change. A server's copy is
//! made of them, and has their version.

use serde::{Deserialize, Serialize};

use super::{
    save::{Cause, ReadError, damaged},
    training::SavedAnswer,
};
use crate::{
    rules::Fleet,
    stats::{Ledger, Progress, Row, Training},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Ledger(Row),
    Answer(SavedAnswer),
    Fleet(Fleet),
}

impl Progress {
    /// Each is one line of JSON. The owner can change, and so has none.
    pub fn entries(&self) -> impl Iterator<Item = String> {
        (self.ledger.rows().map(Entry::Ledger))
            .chain(self.training.saved().into_iter().map(Entry::Answer))
            .chain(self.fleets.iter().copied().map(Entry::Fleet))
            .map(|entry| serde_json::to_string(&entry).expect("an entry is plain data"))
    }

    /// One that can't be true changes nothing.
    pub fn take_entry(&mut self, text: &str) -> Result<(), ReadError> {
        match serde_json::from_str(text).map_err(|error| damaged(Cause::of_field(&error)))? {
            Entry::Ledger(row) => {
                let mut alone = Ledger::default();
                alone.take(row);
                (alone.checked()?.rows()).for_each(|row| self.ledger.take(row));
            }
            Entry::Answer(answer) => _ = self.training.merge(&Training::from_saved(vec![answer])?),
            Entry::Fleet(fleet) => self.fleets.push(fleet),
        }
        Ok(())
    }
}
