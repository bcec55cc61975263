//! A ledger as rows, each of which is true by itself. Rows can be taken in any order and any number
//! of times, so two ledgers merge by them, and a device need send only those that are new.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Counted, Earlier, Ledger, Opponent, Score, Stamp, awards::note_award};
use crate::{
    play::{Day, Level, Person},
    rules::{Fleet, Spacing},
    voyage::Squadron,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Row {
    Result(u64, Counted),
    Name(Person, (u64, String)),
    Earlier(Vec<((u64, Opponent), [u32; 2])>, BTreeSet<u64>),
    Record((Level, Fleet, Spacing), Score),
    SalvoRecord((Level, Fleet, Spacing), Score),
    Breaker(u64),
    Day(Day, Score),
    Stamp(Stamp, u64),
    Star((Squadron, u8), u64),
}

impl Ledger {
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        fn each<K: Clone, V: Clone>(
            map: &BTreeMap<K, V>,
            row: fn(K, V) -> Row,
        ) -> impl Iterator<Item = Row> {
            (map.iter()).map(move |(key, value)| row(key.clone(), value.clone()))
        }
        let earlier =
            |it: &Earlier| Row::Earlier(Vec::from_iter(it.rows.clone()), it.games.clone());
        each(&self.totals.games, Row::Result)
            .chain(each(&self.totals.names, Row::Name))
            .chain(self.totals.earlier.iter().map(earlier))
            .chain(each(&self.records, Row::Record))
            .chain(each(&self.salvo_records, Row::SalvoRecord))
            .chain(self.breakers.iter().copied().map(Row::Breaker))
            .chain(each(&self.days, Row::Day))
            .chain(each(&self.awards.stamps, Row::Stamp))
            .chain(each(&self.awards.stars, Row::Star))
    }

    pub(crate) fn take(&mut self, row: Row) {
        match row {
            Row::Result(game, counted) => self.totals.note_result(game, counted),
            Row::Name(person, given) => self.totals.note_name(person, given),
            Row::Earlier(rows, games) => self.totals.note_earlier(Earlier {
                rows: BTreeMap::from_iter(rows),
                games,
            }),
            Row::Record(key, score) => _ = self.note_record(false, key, score),
            Row::SalvoRecord(key, score) => _ = self.note_record(true, key, score),
            Row::Breaker(game) => _ = self.breakers.insert(game),
            Row::Day(day, score) => self.note_day(day, score),
            Row::Stamp(stamp, game) => note_award(&mut self.awards.stamps, stamp, game),
            Row::Star(star, game) => note_award(&mut self.awards.stars, star, game),
        }
    }
}
