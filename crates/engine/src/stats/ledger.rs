use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    play::{Day, Game, Level, Seat, Target},
    rules::{Firing, Fleet, Rules, Spacing},
};

type Records = BTreeMap<(Level, Fleet, Spacing), Score>;

/// The rows of a recount. Its games may be in any device's rows too, so it is never added to them.
const RECOUNT: u64 = 0;

/// What outlives the stored games: totals, records and the results of the daily fleet.
///
/// Merging is idempotent. Each device counts in rows of its own, which only grow, so of two
/// copies of a row the greater is the true one.
///
/// ```
/// use engine::{Action, Day, Game, Ledger, Side};
///
/// let mut game = Game::daily(1, Day(0));
/// for deck in Day(0).layout().cells().iter() {
///     game.apply(Action::Salvo { side: Side::P1, cells: deck.into() })?;
/// }
/// let mut ledger = Ledger::default();
/// ledger.count(&game);
/// assert_eq!((ledger.daily(Day(0)).unwrap().shots, ledger.streak(Day(1))), (17, 1));
/// # Ok::<(), engine::Refusal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// Whose rows this ledger counts in; 0 until its first game.
    pub(crate) device: u64,
    /// The game counted last. If the writes after the ledger's fail, it is offered again.
    pub(crate) latest: u64,
    /// Wins and losses, by device and opponent.
    pub(crate) totals: BTreeMap<(u64, Opponent), [u32; 2]>,
    pub(crate) records: Records,
    pub(crate) days: BTreeMap<Day, Score>,
    pub(crate) salvo_records: Records,
}

/// Whom wins and losses are counted against.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// `P2`, when two people share the device.
    Friend,
    Computer(Level),
    /// The person of this name, at another device.
    Remote(String),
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
        if !game.is_finished() || game.id() == self.latest {
            return;
        }
        self.latest = game.id();
        if self.device == 0 {
            self.device = game.id();
        }
        let Some((opponent, wins)) = self.score(game) else {
            return;
        };
        let recount = (RECOUNT, opponent.clone());
        if self.totals.contains_key(&recount) {
            merge(&mut self.totals, recount, wins, add);
        }
        merge(&mut self.totals, (self.device, opponent), wins, add);
    }

    /// Makes up for whatever these games show to be missing. It never lowers a total: the games
    /// behind it may be elsewhere.
    pub fn recount(&mut self, games: &[Game]) {
        let mut totals = BTreeMap::new();
        for game in games {
            if let Some((opponent, wins)) = self.score(game) {
                merge(&mut totals, (RECOUNT, opponent), wins, add);
            }
        }
        for (row, wins) in totals {
            let known = self.wins(&row.1);
            if greater(known, wins) != known {
                merge(&mut self.totals, row, wins, greater);
            }
        }
    }

    /// Notes a record or a day's result, which is harmless to do twice. Returns what the game adds
    /// to the totals, which is not.
    fn score(&mut self, game: &Game) -> Option<(Opponent, [u32; 2])> {
        let (record, rules, here) = (game.record()?, game.rules(), game.seats().here());
        let is_won = record.winner() == here;
        let score = Score {
            shots: record.tally(here).shots,
            game: game.id(),
        };
        let opponent = match game.seats().opponent() {
            Seat::Person => Opponent::Friend,
            Seat::Remote => Opponent::Remote(game.names()[here.other()].clone()),
            Seat::Computer(computer) => Opponent::Computer(computer.level),
            Seat::Target(Target::Daily(day)) => {
                merge(&mut self.days, day, score, first_attempt);
                return None;
            }
            Seat::Target(Target::Challenge | Target::Practice(_)) => return None,
        };
        if let (Opponent::Computer(level), true) = (&opponent, is_won && !record.has_hints()) {
            let records = match rules.firing {
                Firing::Salvo => &mut self.salvo_records,
                _ => &mut self.records,
            };
            merge(
                records,
                (*level, rules.fleet, rules.spacing),
                score,
                Score::min,
            );
        }
        Some((opponent, [is_won.into(), (!is_won).into()]))
    }

    /// Takes in another device's ledger, or an older copy of this one.
    pub fn merge(&mut self, other: &Self) {
        merge_all(&mut self.totals, &other.totals, greater);
        merge_all(&mut self.records, &other.records, Score::min);
        merge_all(&mut self.salvo_records, &other.salvo_records, Score::min);
        merge_all(&mut self.days, &other.days, first_attempt);
    }

    /// The wins and the losses against an opponent.
    pub fn wins(&self, opponent: &Opponent) -> [u32; 2] {
        let (mut counted, mut recounted) = ([0; 2], [0; 2]);
        for ((device, other), wins) in &self.totals {
            match *device {
                _ if other != opponent => {}
                RECOUNT => recounted = *wins,
                _ => counted = add(counted, *wins),
            }
        }
        greater(counted, recounted)
    }

    /// The names of those who have been played at another device, in order.
    pub fn remote_friends(&self) -> Vec<&str> {
        let names = self
            .totals
            .keys()
            .filter_map(|(_, opponent)| match opponent {
                Opponent::Remote(name) => Some(name.as_str()),
                _ => None,
            });
        BTreeSet::from_iter(names).into_iter().collect()
    }

    /// The fewest shots in a won game. The extra shot makes no difference to it; salvos do.
    pub fn record(&self, level: Level, rules: Rules) -> Option<Score> {
        let records = match rules.firing {
            Firing::Salvo => &self.salvo_records,
            _ => &self.records,
        };
        records.get(&(level, rules.fleet, rules.spacing)).copied()
    }

    /// The rules of each record.
    pub fn record_rules(&self) -> Vec<Rules> {
        let mut all = Vec::new();
        for (records, firing) in [
            (&self.records, Firing::default()),
            (&self.salvo_records, Firing::Salvo),
        ] {
            all.extend(records.keys().map(|&(_, fleet, spacing)| Rules {
                fleet,
                spacing,
                firing,
            }));
        }
        all
    }

    /// The counted attempt at a day's fleet.
    pub fn daily(&self, day: Day) -> Option<Score> {
        self.days.get(&day).copied()
    }

    /// The best result of any day.
    pub fn daily_record(&self) -> Option<Score> {
        self.days.values().copied().min()
    }

    /// The days in a row with a result, around a day whose own may still be to come. Later days
    /// count too: the date goes back for one who travels west.
    pub fn streak(&self, day: Day) -> usize {
        let run = |first: Option<Day>, step: fn(Day) -> Option<Day>| {
            std::iter::successors(first, |&day| step(day))
                .take_while(|&day| self.daily(day).is_some())
                .count()
        };
        let before = run(day.previous(), Day::previous);
        match self.daily(day) {
            Some(_) => before + run(Some(day), Day::next),
            None => before.max(run(day.next(), Day::next)),
        }
    }

    pub(crate) fn has_possible_scores(&self) -> bool {
        let is_possible = |fleet: Fleet, score: &Score| {
            (fleet.lengths().iter().sum()..=fleet.size().pow(2)).contains(&score.shots)
        };
        let mut records = self.records.iter().chain(&self.salvo_records);
        records.all(|((_, fleet, _), score)| is_possible(*fleet, score))
            && self
                .days
                .values()
                .all(|score| is_possible(Fleet::Classic, score))
    }
}

/// Inserts a value, or combines it with the one that is there.
fn merge<K: Ord, V: Copy>(map: &mut BTreeMap<K, V>, key: K, value: V, combine: fn(V, V) -> V) {
    map.entry(key)
        .and_modify(|known| *known = combine(*known, value))
        .or_insert(value);
}

fn merge_all<K: Ord + Clone, V: Copy>(
    map: &mut BTreeMap<K, V>,
    other: &BTreeMap<K, V>,
    combine: fn(V, V) -> V,
) {
    for (key, &value) in other {
        merge(map, key.clone(), value, combine);
    }
}

fn greater(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].max(b[0]), a[1].max(b[1])]
}

fn add(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}

fn first_attempt(a: Score, b: Score) -> Score {
    if b.game < a.game { b } else { a }
}
