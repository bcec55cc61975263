use leptos::prelude::Trigger;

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
}
