//! The layouts that players have saved.

use serde::{Serialize, Serializer};

use super::save::{Data, Document, ReadError, damaged};
use crate::rules::{Fleet, Layout, Spacing};

/// A few layouts for each owner and each fleet, the oldest first.
///
/// An owner is the name of one of two friends, or empty for whoever plays alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedLayouts(Vec<(String, Layout)>);

impl SavedLayouts {
    /// How many an owner may keep for one fleet and spacing.
    pub const MOST: usize = 3;

    pub fn of(&self, owner: &str, fleet: Fleet, spacing: Spacing) -> Vec<Layout> {
        let suits = |(name, layout): &&(String, Layout)| {
            (name.as_str(), layout.fleet(), layout.spacing()) == (owner, fleet, spacing)
        };
        self.0
            .iter()
            .filter(suits)
            .map(|(_, layout)| layout.clone())
            .collect()
    }

    /// Keeps a layout, unless it is kept already or there is no room. It never drops another.
    pub fn add(&mut self, owner: &str, layout: Layout) {
        let kept = self.of(owner, layout.fleet(), layout.spacing());
        if kept.len() < Self::MOST && !kept.contains(&layout) {
            self.0.push((owner.to_owned(), layout));
        }
    }

    pub fn remove(&mut self, owner: &str, layout: &Layout) {
        self.0
            .retain(|(name, other)| (name.as_str(), other) != (owner, layout));
    }
}

/// The owner, the fleet, the spacing and the ships.
type Entry = (String, Fleet, Spacing, String);

impl Serialize for SavedLayouts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.0.iter().map(|(owner, layout)| {
                (owner, layout.fleet(), layout.spacing(), layout.to_string())
            }),
        )
    }
}

impl Document for SavedLayouts {
    const VERSION: u32 = 1;

    fn read(data: Data) -> Result<Self, ReadError> {
        let mut saved = Self::default();
        for (owner, fleet, spacing, ships) in data.parse::<Vec<Entry>>()? {
            saved.add(
                &owner,
                Layout::parse(fleet, spacing, &ships).map_err(damaged)?,
            );
        }
        Ok(saved)
    }
}
