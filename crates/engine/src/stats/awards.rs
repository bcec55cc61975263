//! The stamps and the stars. The ledger keeps them, so deleting a game takes none away.

use std::collections::BTreeMap;

use super::{Counted, Ledger, Opponent, Stamp};
use crate::{
    play::{Game, Level},
    rules::Fleet,
    voyage::Squadron,
};

/// Stands for a game's id where only the totals show that a stamp was earned.
pub(super) const NO_GAME: u64 = 0;

/// Each is kept with the game that earned it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Awards {
    pub stamps: BTreeMap<Stamp, u64>,
    /// By the battle, and the place of the goal in its orders.
    pub stars: BTreeMap<(Squadron, u8), u64>,
    /// Whether the ledger is of an earlier release, whose games are yet to earn theirs.
    pub are_due: bool,
}

/// An award is the earliest game's that has earned it.
pub(super) fn note_award<K: Ord>(awards: &mut BTreeMap<K, u64>, award: K, game: u64) {
    let known = awards.entry(award).or_insert(game);
    *known = std::cmp::min_by_key(*known, game, |&game| (game == NO_GAME, game));
}

impl Ledger {
    /// A battle's stars, from all attempts at it. The first is for the win.
    pub fn stars(&self, squadron: Squadron) -> [bool; 3] {
        [0, 1, 2].map(|goal| self.awards.stars.contains_key(&(squadron, goal)))
    }

    pub fn star_count(&self) -> usize {
        self.awards.stars.len()
    }

    /// The first battle of the voyage that has not been won. Later ones are closed.
    pub fn next_battle(&self) -> Option<Squadron> {
        Squadron::all().find(|&squadron| !self.stars(squadron)[0])
    }

    pub fn is_open(&self, squadron: Squadron) -> bool {
        self.next_battle().is_none_or(|next| squadron <= next)
    }

    /// Gives a ledger of an earlier release what its games have earned. They come earliest first.
    pub fn award_earlier_games<G: Iterator<Item = Game>>(&mut self, games: impl FnOnce() -> G) {
        if std::mem::take(&mut self.awards.are_due) {
            for game in games() {
                self.award_game(&game);
                // Such a ledger has counted only the games that had a loser.
                if game.seats().is_solo() {
                    self.totals.count(&game);
                }
            }
            self.award_totals(NO_GAME);
        }
    }

    /// One whose awards are due has no career yet, and differs from none.
    pub(super) fn has_career_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.awards, &other.awards);
        let has_same_awards = ours.stamps.keys().eq(theirs.stamps.keys())
            && ours.stars.keys().eq(theirs.stars.keys());
        ours.are_due || theirs.are_due || has_same_awards && self.battles() == other.battles()
    }

    pub(super) fn award_game(&mut self, game: &Game) {
        for stamp in Stamp::earned_in(game) {
            self.awards.stamps.entry(stamp).or_insert(game.id());
        }
        if let Some((squadron, record)) = game.seats().squadron().zip(game.record())
            && squadron.orders().rules() == game.rules()
        {
            let orders = squadron.orders();
            for (place, goal) in (0..).zip(orders.goals) {
                if goal.is_met(orders, &record) {
                    self.awards
                        .stars
                        .entry((squadron, place))
                        .or_insert(game.id());
                }
            }
        }
    }

    /// The stamps that the totals show, now that this game is in them.
    pub(super) fn award_totals(&mut self, game: u64) {
        for &stamp in Stamp::ALL {
            if !self.awards.stamps.contains_key(&stamp) && self.shows(stamp) {
                self.awards.stamps.insert(stamp, game);
            }
        }
    }

    fn shows(&self, stamp: Stamp) -> bool {
        let has_beaten = |level| self.wins(&Opponent::Computer(level))[0] > 0;
        let has_record = |test: fn(Fleet) -> bool| {
            let mut records = self.records.keys().chain(self.salvo_records.keys());
            records.any(|&(_, fleet, _)| test(fleet))
        };
        match stamp {
            Stamp::Launch => self.battles() > 0,
            Stamp::Cadet => has_beaten(Level::Cadet),
            Stamp::Midshipman => has_beaten(Level::Midshipman),
            Stamp::Admiral => has_beaten(Level::Admiral),
            Stamp::School => has_record(|fleet| fleet == Fleet::Notebook),
            Stamp::Salvo => !self.salvo_records.is_empty(),
            Stamp::Together => self.wins(&Opponent::Friend) != [0; 2],
            Stamp::Online => !self.remote_friends().is_empty(),
            Stamp::Daily => !self.days.is_empty(),
            Stamp::Week => self.days.keys().any(|&day| self.streak(day) >= Stamp::WEEK),
            Stamp::Chapter => self.next_battle().is_none_or(|next| next.chapter() > 1),
            Stamp::Voyage => self.next_battle().is_none(),
            Stamp::Veteran => self.battles() >= Stamp::VETERAN,
            _ => false,
        }
    }

    /// How many games of any kind have been played to the end.
    pub fn battles(&self) -> u32 {
        let games = &self.totals.games;
        let unscored = games
            .values()
            .filter(|&counted| *counted == Counted::Nothing);
        let earlier_days = self
            .days
            .values()
            .filter(|score| !games.contains_key(&score.game));
        let opponents = self.totals.opponents().into_iter();
        (opponents.flat_map(|opponent| self.wins(opponent))).fold(
            (unscored.count() + earlier_days.count()) as u32,
            u32::saturating_add,
        )
    }
}
