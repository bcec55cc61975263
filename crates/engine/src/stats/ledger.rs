use serde::{Deserialize, Serialize};

use super::sorted_map::SortedMap;
use crate::{
    play::{Day, Game, Level, Seat, Target},
    rules::{Firing, Fleet, Rules, Spacing},
};

type Records = SortedMap<(Level, Fleet, Spacing), Score>;

/// The rows of a recount. Its games may be in any device's rows too, so it is never added to them.
const RECOUNT: u64 = 0;

/// What outlives the stored games: totals, records and the results of the daily fleet.
///
/// Merging is idempotent. Each device counts in rows of its own, which only grow, so of two
/// copies of a row the greater is the true one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Whose rows this ledger counts in; 0 until its first game.
    device: u64,
    /// The game counted last. If the writes after the ledger's fail, it is offered again.
    latest: u64,
    /// Wins and losses, by device and opponent.
    totals: SortedMap<(u64, Opponent), [u32; 2]>,
    records: Records,
    days: SortedMap<Day, Score>,
    #[serde(default, skip_serializing_if = "Records::is_empty")]
    salvo_records: Records,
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
        if self.totals.get(&recount).is_some() {
            self.totals.merge(recount, wins, add);
        }
        self.totals.merge((self.device, opponent), wins, add);
    }

    /// Makes up for whatever these games show to be missing. It never lowers a total: the games
    /// behind it may be elsewhere.
    pub fn recount(&mut self, games: &[Game]) {
        let mut totals = SortedMap::default();
        for game in games {
            if let Some((opponent, wins)) = self.score(game) {
                totals.merge((RECOUNT, opponent), wins, add);
            }
        }
        for (row, wins) in totals.entries() {
            let known = self.wins(&row.1);
            if greater(known, *wins) != known {
                self.totals.merge(row.clone(), *wins, greater);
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
            Seat::Remote => Opponent::Remote(game.names()[here.other().index()].clone()),
            Seat::Computer(computer) => Opponent::Computer(computer.level),
            Seat::Target(Target::Daily(day)) => {
                self.days.merge(day, score, first_attempt);
                return None;
            }
            Seat::Target(Target::Challenge | Target::Practice(_)) => return None,
        };
        if let (Opponent::Computer(level), true) = (&opponent, is_won && !record.has_hints()) {
            let records = match rules.firing {
                Firing::Salvo => &mut self.salvo_records,
                _ => &mut self.records,
            };
            records.merge((*level, rules.fleet, rules.spacing), score, Score::min);
        }
        Some((opponent, [is_won.into(), (!is_won).into()]))
    }

    /// Takes in another device's ledger, or an older copy of this one.
    pub fn merge(&mut self, other: &Self) {
        self.totals.merge_all(&other.totals, greater);
        self.records.merge_all(&other.records, Score::min);
        self.salvo_records
            .merge_all(&other.salvo_records, Score::min);
        self.days.merge_all(&other.days, first_attempt);
    }

    /// The wins and the losses against an opponent.
    pub fn wins(&self, opponent: &Opponent) -> [u32; 2] {
        let (mut counted, mut recounted) = ([0; 2], [0; 2]);
        for ((device, other), wins) in self.totals.entries() {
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
        let mut names = Vec::new();
        for ((_, opponent), _) in self.totals.entries() {
            if let Opponent::Remote(name) = opponent
                && let Err(place) = names.binary_search(&name.as_str())
            {
                names.insert(place, name);
            }
        }
        names
    }

    /// The fewest shots in a won game. The extra shot makes no difference to it; salvos do.
    pub fn record(&self, level: Level, rules: Rules) -> Option<Score> {
        let records = match rules.firing {
            Firing::Salvo => &self.salvo_records,
            _ => &self.records,
        };
        records.get(&(level, rules.fleet, rules.spacing))
    }

    /// The rules of each record.
    pub fn record_rules(&self) -> Vec<Rules> {
        let mut all = Vec::new();
        for (records, firing) in [
            (&self.records, Firing::default()),
            (&self.salvo_records, Firing::Salvo),
        ] {
            all.extend(records.entries().map(|&((_, fleet, spacing), _)| Rules {
                fleet,
                spacing,
                firing,
            }));
        }
        all
    }

    /// The counted attempt at a day's fleet.
    pub fn daily(&self, day: Day) -> Option<Score> {
        self.days.get(&day)
    }

    /// The best result of any day.
    pub fn daily_record(&self) -> Option<Score> {
        self.days.entries().map(|&(_, score)| score).min()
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

    /// Whether it has counted a remote opponent.
    pub(crate) fn has_remote_totals(&self) -> bool {
        let mut opponents = self.totals.entries().map(|((_, opponent), _)| opponent);
        opponents.any(|opponent| matches!(opponent, Opponent::Remote(_)))
    }

    /// Whether it has a record with salvos or a custom fleet.
    pub(crate) fn has_house_records(&self) -> bool {
        let mut fleets = self.records.entries().map(|((_, fleet, _), _)| fleet);
        fleets.any(|fleet| matches!(fleet, Fleet::Custom(_))) || !self.salvo_records.is_empty()
    }

    pub(crate) fn is_in_order(&self) -> bool {
        self.totals.is_sorted()
            && self.days.is_sorted()
            && self.records.is_sorted()
            && self.salvo_records.is_sorted()
    }

    pub(crate) fn has_possible_scores(&self) -> bool {
        let is_possible = |fleet: Fleet, score: &Score| {
            (fleet.lengths().iter().sum()..=fleet.size().pow(2)).contains(&score.shots)
        };
        let mut records = self.records.entries().chain(self.salvo_records.entries());
        records.all(|((_, fleet, _), score)| is_possible(*fleet, score))
            && (self.days.entries()).all(|(_, score)| is_possible(Fleet::Classic, score))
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
