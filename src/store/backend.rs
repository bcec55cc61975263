use leptos::prelude::*;

use super::notices::Notices;
use crate::platform::storage::Storage;

/// Where the store keeps its values, and whom it tells when that goes wrong.
#[derive(Clone, Copy)]
pub(super) struct Backend {
    pub storage: &'static dyn Storage,
    pub notices: Notices,
    pub new_id: fn() -> u64,
    /// Notified whenever there may be something to save.
    pub edited: Trigger,
    owner: StoredValue<Owner>,
}

impl Backend {
    pub fn new(storage: &'static dyn Storage, new_id: fn() -> u64) -> Self {
        Self {
            storage,
            notices: Notices::default(),
            new_id,
            edited: Trigger::new(),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        }
    }

    /// Opens a value that outlives the page that first needs it.
    pub fn open_for_good<T>(self, open: impl FnOnce() -> T) -> T {
        self.owner.get_value().with(open)
    }
}
