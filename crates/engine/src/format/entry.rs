//! Progress as entries: short texts that merge in any order, and never change. A server's copy is
//! made of them, and has their version.

use serde::{Deserialize, Serialize};

use super::{
    save::{Cause, ReadError, damaged},
    training::SavedAnswer,
};
use crate::{
    play::{Person, friends_name},
    rules::Fleet,
    stats::{Ledger, Progress, Row, Training},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Ledger(Row),
    Answer(SavedAnswer),
    Fleet(Fleet),
    Person(Person),
    Name(String),
}

impl Progress {
    /// Each is one line of JSON.
    pub fn entries(&self) -> impl Iterator<Item = String> {
        let name = Some(self.owner.name.clone()).filter(|name| !name.is_empty());
        (self.ledger.rows().map(Entry::Ledger))
            .chain(self.training.saved().into_iter().map(Entry::Answer))
            .chain(self.fleets.iter().copied().map(Entry::Fleet))
            .chain(self.owner.person.map(Entry::Person))
            .chain(name.map(Entry::Name))
            .map(|entry| serde_json::to_string(&entry).expect("an entry is plain data"))
    }

    /// One that can't be true changes nothing. The first person stands, and the last name.
    pub fn take_entry(&mut self, text: &str) -> Result<(), ReadError> {
        match serde_json::from_str(text).map_err(|error| damaged(Cause::of_field(&error)))? {
            Entry::Ledger(row) => {
                let mut alone = Ledger::default();
                alone.take(row);
                (alone.checked()?.rows()).for_each(|row| self.ledger.take(row));
            }
            Entry::Answer(answer) => _ = self.training.merge(&Training::from_saved(vec![answer])?),
            Entry::Fleet(fleet) => self.fleets.push(fleet),
            Entry::Person(person) => _ = self.owner.person.get_or_insert(person),
            Entry::Name(name) => self.owner.name = friends_name(&name),
        }
        Ok(())
    }
}
