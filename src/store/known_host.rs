//! What the site's host last said, for when it is down and its relays are not.

use engine::save::{Data, Document, ReadError};
use serde::{Deserialize, Serialize};

use super::{backend::Backend, stored::Stored};

/// The same two values, as they were kept before they had a version.
const UNVERSIONED_KEYS: [&str; 2] = ["relays", "clock-error"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownHost {
    /// The text of its `relays.json`.
    pub relay_list: Option<String>,
    /// How many milliseconds this device's clock was ahead of the host's.
    pub clock_error: i64,
}

impl Document for KnownHost {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse()
    }
}

pub(super) fn open(backend: Backend) -> Stored<KnownHost> {
    let stored = Stored::open(backend, "host");
    let [relay_list, clock_error] = UNVERSIONED_KEYS.map(|key| backend.storage.get(key));
    if relay_list.is_some() {
        let known = KnownHost {
            relay_list,
            clock_error: clock_error.and_then(|ms| ms.parse().ok()).unwrap_or(0),
        };
        if stored.edit_if_saved(|old| *old = known).is_ok() {
            for key in UNVERSIONED_KEYS {
                backend.storage.remove(key);
            }
        }
    }
    stored
}
