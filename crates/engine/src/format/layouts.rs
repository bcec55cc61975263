//! The layouts that players have saved.

use super::save::{Data, Document, ReadError, damaged, json};
use crate::{
    play::Side,
    rules::{Fleet, Layout, Spacing},
};

/// A few layouts for each side and each fleet, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedLayouts(Vec<(Side, Layout)>);

impl SavedLayouts {
    /// How many a side may keep for one fleet and spacing.
    pub const MOST: usize = 3;

    pub fn of(&self, side: Side, fleet: Fleet, spacing: Spacing) -> Vec<Layout> {
        let suits = |(owner, layout): &&(Side, Layout)| {
            (*owner, layout.fleet(), layout.spacing()) == (side, fleet, spacing)
        };
        self.0
            .iter()
            .filter(suits)
            .map(|(_, layout)| layout.clone())
            .collect()
    }

    /// Keeps a layout, unless it is kept already or there is no room. It never drops another.
    pub fn add(&mut self, side: Side, layout: Layout) {
        let kept = self.of(side, layout.fleet(), layout.spacing());
        if kept.len() < Self::MOST && !kept.contains(&layout) {
            self.0.push((side, layout));
        }
    }

    pub fn remove(&mut self, side: Side, layout: &Layout) {
        self.0
            .retain(|(owner, other)| (*owner, other) != (side, layout));
    }
}

/// The side, the fleet, the spacing and the ships.
type Entry = (Side, Fleet, Spacing, String);

impl Document for SavedLayouts {
    const NEWEST: u32 = 1;

    fn version(&self) -> u32 {
        1
    }

    fn to_json(&self) -> String {
        let entry = |(side, layout): &(Side, Layout)| {
            (*side, layout.fleet(), layout.spacing(), layout.to_string())
        };
        json(&self.0.iter().map(entry).collect::<Vec<_>>())
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        let mut saved = Self::default();
        for (side, fleet, spacing, ships) in data.parse::<Vec<Entry>>()? {
            saved.add(
                side,
                Layout::parse(fleet, spacing, &ships).map_err(damaged)?,
            );
        }
        Ok(saved)
    }
}
