use serde::{Deserialize, Serialize};

use super::sorted_map::SortedMap;
use crate::{
    play::{Day, Game, Level, Seat, Target},
    rules::{Firing, Fleet, Rules, Spacing},
};

type Records = SortedMap<(Level, Fleet, Spacing), Score>;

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
        let Some(record) = game.record().filter(|_| game.id() != self.latest) else {
            return;
        };
        self.latest = game.id();
        if self.device == 0 {
            self.device = game.id();
        }
        let (rules, here) = (game.rules(), game.seats().here());
        let is_won = record.winner() == here;
        let score = Score {
            shots: record.tally(here).shots,
            game: game.id(),
        };
        let opponent = match game.seats().opponent() {
            Seat::Person => Opponent::Friend,
            Seat::Remote => Opponent::Remote(game.names()[here.other().index()].clone()),
            Seat::Computer(computer) => Opponent::Computer(computer.level),
            Seat::Target(Target::Daily(day)) => return self.days.merge(day, score, first_attempt),
            Seat::Target(Target::Challenge) => return,
        };
        if let (Opponent::Computer(level), true) = (&opponent, is_won) {
            let records = match rules.firing {
                Firing::Salvo => &mut self.salvo_records,
                _ => &mut self.records,
            };
            records.merge((*level, rules.fleet, rules.spacing), score, Score::min);
        }
        self.totals.merge(
            (self.device, opponent),
            [is_won.into(), (!is_won).into()],
            add,
        );
    }

    /// Takes in another device's ledger, or an older copy of this one.
    pub fn merge(&mut self, other: &Self) {
        self.totals
            .merge_all(&other.totals, |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        self.records.merge_all(&other.records, Score::min);
        self.salvo_records
            .merge_all(&other.salvo_records, Score::min);
        self.days.merge_all(&other.days, first_attempt);
    }

    /// The wins and the losses against an opponent.
    pub fn wins(&self, opponent: &Opponent) -> [u32; 2] {
        let rows = self
            .totals
            .entries()
            .filter(|((_, other), _)| other == opponent);
        rows.map(|&(_, wins)| wins).fold([0; 2], add)
    }

    /// The fewest shots in a won game. The extra shot makes no difference to it; salvos do.
    pub fn record(&self, level: Level, rules: Rules) -> Option<Score> {
        let records = match rules.firing {
            Firing::Salvo => &self.salvo_records,
            _ => &self.records,
        };
        records.get(&(level, rules.fleet, rules.spacing))
    }

    /// The counted attempt at a day's fleet.
    pub fn daily(&self, day: Day) -> Option<Score> {
        self.days.get(&day)
    }

    /// The days in a row with a result, up to today. Today's may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let latest = self.daily(today).map(|_| today).or(today.previous());
        std::iter::successors(latest, |day| day.previous())
            .take_while(|&day| self.daily(day).is_some())
            .count()
    }

    /// Whether it has counted a remote opponent, or a record with salvos or a custom fleet.
    pub(crate) fn has_later_kinds(&self) -> bool {
        let mut opponents = self.totals.entries().map(|((_, opponent), _)| opponent);
        let mut fleets = self.records.entries().map(|((_, fleet, _), _)| fleet);
        opponents.any(|opponent| matches!(opponent, Opponent::Remote(_)))
            || fleets.any(|fleet| matches!(fleet, Fleet::Custom(_)))
            || !self.salvo_records.is_empty()
    }

    /// What must hold of a ledger that was read from a file.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let is_possible = |fleet: Fleet, score: &Score| {
            (fleet.lengths().iter().sum()..=fleet.size().pow(2)).contains(&score.shots)
        };
        let records = [&self.records, &self.salvo_records];
        if !(self.totals.is_sorted()
            && self.days.is_sorted()
            && records.into_iter().all(Records::is_sorted))
        {
            return Err("the totals are out of order");
        }
        let are_possible = |records: &Records| {
            records
                .entries()
                .all(|((_, fleet, _), score)| is_possible(*fleet, score))
        };
        let mut days = self.days.entries();
        if records.into_iter().all(are_possible)
            && days.all(|(_, score)| is_possible(Fleet::Classic, score))
        {
            Ok(())
        } else {
            Err("a record has an impossible number of shots")
        }
    }
}

fn add(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}

fn first_attempt(a: Score, b: Score) -> Score {
    if b.game < a.game { b } else { a }
}
