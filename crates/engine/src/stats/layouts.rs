//! The layouts that players have saved.

use crate::rules::{Fleet, Layout, Spacing};

/// Each with its owner.
type Owned = Vec<(String, Layout)>;

/// A few layouts for each owner and each fleet, the oldest first.
///
/// An owner is the name of one of two friends, or empty for whoever plays alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedLayouts {
    pub(crate) kept: Owned,
    pub(crate) deleted: Owned,
}

impl SavedLayouts {
    /// How many an owner may save for one fleet and spacing. So many deleted ones can come back.
    pub const MOST: usize = 3;

    pub fn of(&self, owner: &str, fleet: Fleet, spacing: Spacing) -> Vec<Layout> {
        suiting(&self.kept, owner, fleet, spacing)
    }

    pub fn last_deleted(&self, owner: &str, fleet: Fleet, spacing: Spacing) -> Option<Layout> {
        suiting(&self.deleted, owner, fleet, spacing).pop()
    }

    /// Keeps a layout, unless there is no room. It never drops another.
    pub fn add(&mut self, owner: &str, layout: Layout) {
        if self.of(owner, layout.fleet(), layout.spacing()).len() < Self::MOST {
            self.restore(owner, layout);
        }
    }

    /// Keeps a layout that was saved before, however many there are by now.
    pub fn restore(&mut self, owner: &str, layout: Layout) {
        let entry = (owner.to_owned(), layout);
        self.deleted.retain(|other| *other != entry);
        if !self.kept.contains(&entry) {
            self.kept.push(entry);
        }
    }

    pub fn remove(&mut self, owner: &str, layout: &Layout) {
        let entry = (owner.to_owned(), layout.clone());
        let deleted = suiting(&self.deleted, owner, layout.fleet(), layout.spacing());
        let oldest = deleted.first().filter(|_| deleted.len() >= Self::MOST);
        (self.deleted).retain(|(name, other)| name != owner || Some(other) != oldest);
        self.deleted
            .extend(self.kept.extract_if(.., |other| *other == entry));
    }

    /// Takes in another device's.
    pub fn merge(&mut self, other: &Self) {
        for (owner, layout) in &other.kept {
            self.restore(owner, layout.clone());
        }
    }
}

fn suiting(all: &Owned, owner: &str, fleet: Fleet, spacing: Spacing) -> Vec<Layout> {
    let suits = |(name, layout): &&(String, Layout)| {
        (name.as_str(), layout.fleet(), layout.spacing()) == (owner, fleet, spacing)
    };
    let layouts = all.iter().filter(suits).map(|(_, layout)| layout.clone());
    layouts.collect()
}
