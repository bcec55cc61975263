//! The ledger as it is stored. Version 2 adds records with salvos or a custom fleet, and version 3
//! totals against a remote friend. Version 4 keeps each game's id in place of counts, and the awards.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::save::{Cause, Data, Document, ReadError, damaged};
use crate::{
    play::{Day, Level, Person},
    rules::{Fleet, Spacing},
    stats::{Awards, Counted, Earlier, Ledger, Opponent, Score, Stamp, Totals},
    voyage::Squadron,
};

/// Marks a person's name, which could be a level's.
const NAMED: char = '@';
const REMOTE: char = '#';

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Friend => serializer.serialize_none(),
            Self::Computer(level) => level.serialize(serializer),
            Self::Named(name) => serializer.serialize_str(&format!("{NAMED}{name}")),
            Self::Remote(Person(id)) => serializer.serialize_str(&format!("{REMOTE}{id}")),
        }
    }
}

impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(name) = Option::<String>::deserialize(deserializer)? else {
            return Ok(Self::Friend);
        };
        match (name.strip_prefix(NAMED), name.strip_prefix(REMOTE)) {
            (Some(name), _) => Ok(Self::Named(name.to_owned())),
            (_, Some(id)) => Ok(Self::Remote(Person(id.parse().map_err(D::Error::custom)?))),
            _ => name.parse().map(Self::Computer).map_err(D::Error::custom),
        }
    }
}

/// A map, in the order of its keys. JSON's own maps have only texts for keys.
type Rows<K, V> = Vec<(K, V)>;

type Counts = Rows<(u64, Opponent), [u32; 2]>;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLedger {
    /// The games won, and the games lost.
    #[serde(default)]
    results: Rows<Opponent, [Vec<u64>; 2]>,
    /// Those of them whose opponent has not shown their fleet.
    #[serde(default)]
    unchecked: BTreeSet<u64>,
    /// The games that are neither.
    #[serde(default)]
    unscored: Vec<u64>,
    #[serde(default)]
    names: Rows<Person, (u64, String)>,
    #[serde(default)]
    earlier: Vec<(Counts, BTreeSet<u64>)>,
    records: Rows<(Level, Fleet, Spacing), Score>,
    days: Rows<Day, Score>,
    #[serde(default)]
    salvo_records: Rows<(Level, Fleet, Spacing), Score>,
    #[serde(default)]
    breakers: BTreeSet<u64>,
    /// An earlier ledger has none, and its games are yet to earn them.
    #[serde(skip_serializing_if = "Option::is_none")]
    stamps: Option<Rows<Stamp, u64>>,
    #[serde(default)]
    stars: Rows<(Squadron, u8), u64>,
    #[serde(default)]
    last_played: u64,
    /// Up to version 3, in place of `results`.
    #[serde(skip_serializing)]
    totals: Option<Counts>,
    /// Up to version 3, the game counted last, which may not have been stored.
    #[serde(default, skip_serializing)]
    latest: u64,
}

impl Serialize for Ledger {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedLedger::from(self).serialize(serializer)
    }
}

impl Document for Ledger {
    const VERSION: u32 = 4;

    fn read(data: Data) -> Result<Self, ReadError> {
        data.parse::<SavedLedger>()?.try_into()
    }
}

impl From<&Ledger> for SavedLedger {
    fn from(ledger: &Ledger) -> Self {
        let mut results = BTreeMap::<_, [Vec<_>; 2]>::new();
        let (mut unchecked, mut unscored) = (BTreeSet::new(), Vec::new());
        for (&game, counted) in &ledger.totals.games {
            let Counted::Against {
                opponent,
                is_won,
                is_final,
            } = counted
            else {
                unscored.push(game);
                continue;
            };
            let [won, lost] = results.entry(opponent.clone()).or_default();
            if *is_won { won } else { lost }.push(game);
            unchecked.extend((!is_final).then_some(game));
        }
        let earlier = |earlier: &Earlier| (rows_of(&earlier.rows), earlier.games.clone());
        Self {
            results: Vec::from_iter(results),
            unchecked,
            unscored,
            names: rows_of(&ledger.totals.names),
            earlier: ledger.totals.earlier.iter().map(earlier).collect(),
            records: rows_of(&ledger.records),
            days: rows_of(&ledger.days),
            salvo_records: rows_of(&ledger.salvo_records),
            breakers: ledger.breakers.clone(),
            stamps: (!ledger.awards.are_due).then(|| rows_of(&ledger.awards.stamps)),
            stars: rows_of(&ledger.awards.stars),
            last_played: ledger.last_played,
            totals: None,
            latest: 0,
        }
    }
}

impl TryFrom<SavedLedger> for Ledger {
    type Error = ReadError;

    fn try_from(saved: SavedLedger) -> Result<Self, ReadError> {
        let mut totals = Totals {
            names: map_of(saved.names)?,
            ..Totals::default()
        };
        for game in saved.unscored {
            totals.games.insert(game, Counted::Nothing);
        }
        for (opponent, [won, lost]) in saved.results {
            for (games, is_won) in [(won, true), (lost, false)] {
                for game in games {
                    let (opponent, is_final) = (opponent.clone(), !saved.unchecked.contains(&game));
                    (totals.games).insert(
                        game,
                        Counted::Against {
                            opponent,
                            is_won,
                            is_final,
                        },
                    );
                }
            }
        }
        let is_unmatched = saved.totals.is_some();
        let mut latest = BTreeSet::new();
        latest.extend((saved.latest > 0).then_some(saved.latest));
        for (rows, games) in saved
            .earlier
            .into_iter()
            .chain(saved.totals.zip(Some(latest)))
        {
            let rows = map_of(rows)?;
            totals.earlier.push(Earlier { rows, games });
        }
        let ledger = Self {
            totals,
            is_unmatched,
            records: map_of(saved.records)?,
            days: map_of(saved.days)?,
            salvo_records: map_of(saved.salvo_records)?,
            breakers: saved.breakers,
            awards: Awards {
                are_due: saved.stamps.is_none(),
                stamps: map_of(saved.stamps.unwrap_or_default())?,
                stars: map_of(saved.stars)?,
            },
            last_played: saved.last_played,
        };
        ledger.checked()
    }
}

impl Ledger {
    pub(super) fn checked(self) -> Result<Self, ReadError> {
        for rules in self.record_rules() {
            rules.fleet.check_fit(rules.spacing).map_err(damaged)?;
        }
        if !self.has_possible_scores() || self.awards.stars.keys().any(|&(_, goal)| goal > 2) {
            return Err(damaged(Cause::Record));
        }
        Ok(self)
    }
}

/// Of two rows with one key, a map would drop one in silence.
fn map_of<K: Ord, V>(rows: Rows<K, V>) -> Result<BTreeMap<K, V>, ReadError> {
    if !rows.is_sorted_by(|a, b| a.0 < b.0) {
        return Err(damaged(Cause::Totals));
    }
    let mut map = BTreeMap::new();
    map.extend(rows);
    Ok(map)
}

fn rows_of<K: Clone, V: Clone>(map: &BTreeMap<K, V>) -> Rows<K, V> {
    Vec::from_iter(map.clone())
}
