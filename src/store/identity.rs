//! Who this browser's owner is to friends, and which of its tabs speaks to them.

use engine::{
    Person,
    save::{Data, Document, ReadError},
};
use serde::{Deserialize, Serialize};

/// `None` until it is first needed.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity(pub Option<Person>);

impl Document for Identity {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

/// The number of the tab that was used last, while it is open. Only that one rings.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct LastTab(pub Option<u32>);

impl Document for LastTab {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}
