use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Awards, Counted, Opponent, Totals, awards::NO_GAME};
use crate::{
    play::{Day, Game, Level, Person, Seat, Target},
    rules::{Firing, Fleet, Rules, Spacing},
};

type Records = BTreeMap<(Level, Fleet, Spacing), Score>;

/// What outlives the stored games: totals, records, the results of the daily fleet, and awards.
///
/// Counting a game again changes nothing, and nor does merging a ledger again.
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
    pub(crate) totals: Totals,
    /// Whether it has just been read from an earlier release, and does not yet know its games.
    pub(crate) is_unmatched: bool,
    pub(crate) records: Records,
    pub(crate) days: BTreeMap<Day, Score>,
    pub(crate) salvo_records: Records,
    /// The games that took a record from an earlier one.
    pub(crate) breakers: BTreeSet<u64>,
    pub(crate) awards: Awards,
    /// The game that ended last on this device, unless others have been merged in since.
    pub(crate) last_played: u64,
}

/// The shots that a game took. The better score is the smaller, or else the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub shots: u8,
    pub game: u64,
}

impl Ledger {
    /// Counts a game that is over.
    pub fn count(&mut self, game: &Game) {
        if game.winner().is_none() {
            return;
        }
        let is_new = !self.has_counted(game.id());
        self.totals.count(game);
        self.note_score(game, is_new);
        self.award_game(game);
        if is_new {
            self.last_played = game.id();
        }
        self.award_totals(game.id());
    }

    fn note_score(&mut self, game: &Game, is_new: bool) {
        let (Some(record), rules, here) = (game.record(), game.rules(), game.seats().here()) else {
            return;
        };
        let score = Score {
            shots: record.tally(here).shots,
            game: game.id(),
        };
        match game.seats().opponent() {
            Seat::Target(Target::Daily(day)) => self.note_day(day, score),
            _ if let Some(level) = game.seats().level().filter(|_| record.may_be_a_record()) => {
                let key = (level, rules.fleet, rules.spacing);
                let [best, other] = self.note_record(rules.firing == Firing::Salvo, key, score);
                // Or it would depend on the order in which devices have met.
                if is_new && other.game < best.game {
                    self.breakers.insert(best.game);
                }
            }
            _ => {}
        }
    }

    /// Takes back a result that has turned out to count for nobody.
    pub fn annul(&mut self, game: u64) {
        self.totals.games.insert(game, Counted::Nothing);
    }

    pub fn has_annulled(&self, game: &Game) -> bool {
        game.seats().opponent() == Seat::Remote
            && self.totals.games.get(&game.id()) == Some(&Counted::Nothing)
    }

    pub fn has_counted(&self, game: u64) -> bool {
        self.totals.knows(game)
    }

    /// A ledger of an earlier release has counted the games that were kept with it, but does not
    /// name them. Call this before it counts another.
    pub fn match_earlier_totals(&mut self, kept_with_it: impl FnOnce() -> Vec<u64>) {
        if std::mem::take(&mut self.is_unmatched)
            && let [earlier] = &mut self.totals.earlier[..]
        {
            earlier.games.extend(kept_with_it());
        }
    }

    pub(super) fn note_day(&mut self, day: Day, score: Score) {
        let first = self.days.entry(day).or_insert(score);
        if score.game < first.game {
            *first = score;
        }
    }

    /// Returns the record, and the score that it was compared with.
    pub(super) fn note_record(
        &mut self,
        has_salvos: bool,
        key: (Level, Fleet, Spacing),
        score: Score,
    ) -> [Score; 2] {
        let records = if has_salvos {
            &mut self.salvo_records
        } else {
            &mut self.records
        };
        let known = records.entry(key).or_insert(score);
        let (best, other) = (score.min(*known), score.max(*known));
        *known = best;
        [best, other]
    }

    /// Takes in another device's ledger, or an older copy of this one. The order makes no difference.
    pub fn merge(&mut self, other: &Self) {
        let battles = self.battles();
        other.rows().for_each(|row| self.take(row));
        self.award_totals(NO_GAME);
        if self.battles() != battles {
            self.last_played = 0;
        }
    }

    /// Whether a player would see no difference between the two.
    pub fn has_figures_of(&self, other: &Self) -> bool {
        let opponents = &self.totals.opponents() | &other.totals.opponents();
        (opponents.iter()).all(|opponent| self.wins(opponent) == other.wins(opponent))
            && (&self.records, &self.salvo_records) == (&other.records, &other.salvo_records)
            && self.days == other.days
            && self.has_career_of(other)
    }

    /// The wins and the losses against an opponent.
    pub fn wins(&self, opponent: &Opponent) -> [u32; 2] {
        self.totals.wins(opponent)
    }

    /// Those who have been played at another device.
    pub fn remote_friends(&self) -> Vec<&Opponent> {
        let is_remote = |it: &&Opponent| matches!(it, Opponent::Named(_) | Opponent::Remote(_));
        self.totals
            .opponents()
            .into_iter()
            .filter(is_remote)
            .collect()
    }

    /// The name that a person last gave, or an empty one.
    pub fn name_of(&self, person: Person) -> &str {
        self.totals.names.get(&person).map_or("", |(_, name)| name)
    }

    /// Whether this game took a record from an earlier one. A first result takes none.
    pub fn has_broken_record(&self, game: u64) -> bool {
        let is_best_day = self.daily_record().is_some_and(|best| best.game == game);
        let mut records = self.records.values().chain(self.salvo_records.values());
        is_best_day && self.days.values().any(|other| other.game < game)
            || self.breakers.contains(&game) && records.any(|best| best.game == game)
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

    /// The shots of every day's counted attempt, the earliest day first.
    pub fn daily_results(&self) -> Vec<u8> {
        self.days.values().map(|score| score.shots).collect()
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
