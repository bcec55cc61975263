//! The ledger as it is stored. Version 2 adds records with salvos or a custom fleet, and version 3
//! totals against a remote friend.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::save::{Cause, Data, Document, ReadError, damaged};
use crate::{
    play::{Day, Level},
    rules::{Fleet, Spacing},
    stats::{Ledger, Opponent, Score},
};

/// Marks a person's name, which could be a level's.
const REMOTE: char = '@';

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Friend => serializer.serialize_none(),
            Self::Computer(level) => level.serialize(serializer),
            Self::Remote(name) => serializer.serialize_str(&format!("{REMOTE}{name}")),
        }
    }
}

impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(name) = Option::<String>::deserialize(deserializer)? else {
            return Ok(Self::Friend);
        };
        match name.strip_prefix(REMOTE) {
            Some(name) => Ok(Self::Remote(name.to_owned())),
            None => name.parse().map(Self::Computer).map_err(D::Error::custom),
        }
    }
}

/// A map, in the order of its keys. JSON's own maps have only texts for keys.
type Rows<K, V> = Vec<(K, V)>;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLedger {
    device: u64,
    latest: u64,
    totals: Rows<(u64, Opponent), [u32; 2]>,
    records: Rows<(Level, Fleet, Spacing), Score>,
    days: Rows<Day, Score>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    salvo_records: Rows<(Level, Fleet, Spacing), Score>,
}

impl Serialize for Ledger {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedLedger::from(self.clone()).serialize(serializer)
    }
}

impl Document for Ledger {
    const VERSION: u32 = 3;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse::<SavedLedger>()?.try_into()
    }
}

impl From<Ledger> for SavedLedger {
    fn from(ledger: Ledger) -> Self {
        Self {
            device: ledger.device,
            latest: ledger.latest,
            totals: Vec::from_iter(ledger.totals),
            records: Vec::from_iter(ledger.records),
            days: Vec::from_iter(ledger.days),
            salvo_records: Vec::from_iter(ledger.salvo_records),
        }
    }
}

impl TryFrom<SavedLedger> for Ledger {
    type Error = ReadError;

    fn try_from(saved: SavedLedger) -> Result<Self, ReadError> {
        let ledger = Self {
            device: saved.device,
            latest: saved.latest,
            totals: map_of(saved.totals)?,
            records: map_of(saved.records)?,
            days: map_of(saved.days)?,
            salvo_records: map_of(saved.salvo_records)?,
        };
        for rules in ledger.record_rules() {
            rules.fleet.check_fit(rules.spacing).map_err(damaged)?;
        }
        if !ledger.has_possible_scores() {
            return Err(damaged(Cause::Record));
        }
        Ok(ledger)
    }
}

/// Of two rows with one key, a map would drop one in silence.
fn map_of<K: Ord, V>(rows: Rows<K, V>) -> Result<BTreeMap<K, V>, ReadError> {
    if !rows.is_sorted_by(|a, b| a.0 < b.0) {
        return Err(damaged(Cause::Totals));
    }
    Ok(BTreeMap::from_iter(rows))
}
