use serde::{Deserialize, Serialize};

use crate::{Day, Fleet, Game, Level, Mode, Side, Spacing, save::Document};

/// What outlives the stored games: totals, records and the results of the daily fleet.
///
/// Merging is idempotent. Each device counts in rows of its own, which only grow, so of two
/// copies of a row the greater is the true one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Whose rows this ledger counts in; 0 until its first game.
    device: u64,
    /// The game counted last. If its save failed, a reload lets it end a second time.
    latest: u64,
    /// Each side's wins, by device and opponent. No level means a friend.
    totals: Table<(u64, Option<Level>), [u32; 2]>,
    records: Table<(Level, Fleet, Spacing), Score>,
    days: Table<Day, Score>,
}

/// The shots that a game took. The better score is the smaller, or else the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub shots: u8,
    pub game: u64,
}

impl Ledger {
    /// Counts a finished game, once.
    pub fn count(&mut self, game: &Game) {
        let Some(record) = game.record().filter(|_| game.id() != self.latest) else {
            return;
        };
        self.latest = game.id();
        let (rules, mode) = (record.rules(), record.mode());
        let score = Score {
            shots: record.tally(Side::P1).shots,
            game: game.id(),
        };
        if self.device == 0 {
            self.device = game.id();
        }

        if !mode.is_solo() {
            let mut win = [0; 2];
            win[record.winner().index()] = 1;
            self.totals.merge((self.device, mode.level()), win, add);
        }
        match mode {
            Mode::Computer { level, .. } if record.winner() == Side::P1 => {
                self.records
                    .merge((level, rules.fleet, rules.spacing), score, Score::min);
            }
            Mode::Daily(day) => self.days.merge(day, score, first_attempt),
            _ => {}
        }
    }

    /// Takes in another device's ledger, or an older copy of this one.
    pub fn merge(&mut self, other: &Self) {
        self.totals
            .merge_all(&other.totals, |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        self.records.merge_all(&other.records, Score::min);
        self.days.merge_all(&other.days, first_attempt);
    }

    /// Each side's wins against a level, or with no level between friends.
    pub fn wins(&self, level: Option<Level>) -> [u32; 2] {
        let rows = self
            .totals
            .0
            .iter()
            .filter(|((_, opponent), _)| *opponent == level);
        rows.map(|&(_, wins)| wins).fold([0; 2], add)
    }

    /// The fewest shots in a won game.
    pub fn record(&self, level: Level, fleet: Fleet, spacing: Spacing) -> Option<Score> {
        self.records.get((level, fleet, spacing))
    }

    /// The counted attempt at a day's fleet.
    pub fn daily(&self, day: Day) -> Option<Score> {
        self.days.get(day)
    }

    /// The days in a row with a result, up to today. Today's may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let latest = self.daily(today).map(|_| today).or(today.previous());
        std::iter::successors(latest, |day| day.previous())
            .take_while(|&day| self.daily(day).is_some())
            .count()
    }
}

fn add(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}

fn first_attempt(a: Score, b: Score) -> Score {
    if b.game < a.game { b } else { a }
}

impl Document for Ledger {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let possible = |fleet: Fleet, score: &Score| {
            (fleet.lengths().iter().sum()..=fleet.size().pow(2)).contains(&score.shots)
        };
        if !(self.totals.is_ordered() && self.records.is_ordered() && self.days.is_ordered()) {
            Err("the totals are out of order")
        } else if self
            .records
            .0
            .iter()
            .all(|((_, fleet, _), score)| possible(*fleet, score))
            && self
                .days
                .0
                .iter()
                .all(|(_, score)| possible(Fleet::Classic, score))
        {
            Ok(())
        } else {
            Err("a record has an impossible number of shots")
        }
    }
}

/// A map as a sorted list: its keys need not be strings in JSON, and it is small in wasm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Table<K, V>(Vec<(K, V)>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Copy, V: Copy> Table<K, V> {
    fn find(&self, key: K) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(key, _)| key)
    }

    fn get(&self, key: K) -> Option<V> {
        self.find(key).ok().map(|index| self.0[index].1)
    }

    fn merge(&mut self, key: K, value: V, combine: fn(V, V) -> V) {
        match self.find(key) {
            Ok(index) => self.0[index].1 = combine(self.0[index].1, value),
            Err(index) => self.0.insert(index, (key, value)),
        }
    }

    fn merge_all(&mut self, other: &Self, combine: fn(V, V) -> V) {
        for &(key, value) in &other.0 {
            self.merge(key, value, combine);
        }
    }

    fn is_ordered(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.0 < b.0)
    }
}
