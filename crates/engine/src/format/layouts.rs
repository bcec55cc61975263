//! Saved layouts as they are stored. Version 2 adds those that were deleted last.

use serde::{Deserialize, Serialize, Serializer};

use super::save::{Data, Document, ReadError, damaged};
use crate::{
    rules::{Fleet, Layout, Spacing},
    stats::SavedLayouts,
};

/// The owner, the fleet, the spacing and the ships.
type Entry = (String, Fleet, Spacing, String);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Entries {
    kept: Vec<Entry>,
    deleted: Vec<Entry>,
}

impl From<&SavedLayouts> for Entries {
    fn from(saved: &SavedLayouts) -> Self {
        let entry = |(owner, layout): &(String, Layout)| {
            (
                owner.clone(),
                layout.fleet(),
                layout.spacing(),
                layout.to_string(),
            )
        };
        Self {
            kept: saved.kept.iter().map(entry).collect(),
            deleted: saved.deleted.iter().map(entry).collect(),
        }
    }
}

impl TryFrom<Entries> for SavedLayouts {
    type Error = ReadError;

    fn try_from(entries: Entries) -> Result<Self, ReadError> {
        let owned = |entries: Vec<Entry>| {
            let layout = |(owner, fleet, spacing, ships): Entry| {
                Ok((
                    owner,
                    Layout::parse(fleet, spacing, &ships).map_err(damaged)?,
                ))
            };
            entries
                .into_iter()
                .map(layout)
                .collect::<Result<_, ReadError>>()
        };
        Ok(Self {
            kept: owned(entries.kept)?,
            deleted: owned(entries.deleted)?,
        })
    }
}

impl Serialize for SavedLayouts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Entries::from(self).serialize(serializer)
    }
}

impl Document for SavedLayouts {
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        Self::try_from(match data.version {
            1 => Entries {
                kept: data.parse()?,
                deleted: Vec::new(),
            },
            _ => data.parse()?,
        })
    }
}
