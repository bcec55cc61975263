use serde::{Deserialize, Serialize};

use crate::rules::{Fleet, Layout, Spacing};

/// A calendar date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u16);

impl Day {
    /// The fleet of the day. It must stay the same in every release; a test pins it.
    pub fn layout(self) -> Layout {
        const DAILY_SEEDS: u64 = 0xDA11_F1EE_0000_0000;
        Layout::dealt(
            Fleet::Classic,
            Spacing::Apart,
            DAILY_SEEDS | u64::from(self.0),
        )
    }

    pub(crate) fn next(self) -> Option<Self> {
        self.0.checked_add(1).map(Self)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}
