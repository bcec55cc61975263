//! The player's rank. It follows from the ledger and the training, and neither ever shrinks.

use std::collections::{BTreeMap, BTreeSet};

use super::{Ledger, Opponent, Stamp, Training};
use crate::{
    named,
    play::{Game, Level, Side},
};

named! {
    /// None shares its name with a level of the computer.
    pub enum Rank {
        Recruit = "recruit",
        Seaman = "seaman",
        LeadingSeaman = "leading-seaman",
        PettyOfficer = "petty-officer",
        Boatswain = "boatswain",
        Lieutenant = "lieutenant",
        LieutenantCommander = "lieutenant-commander",
        Commander = "commander",
        Captain = "captain",
        Commodore = "commodore",
    }
}

impl Rank {
    /// The miles at which it is reached.
    pub fn miles(self) -> u32 {
        [0, 40, 250, 600, 1100, 1800, 2800, 4200, 6500, 10_000][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn at(miles: u32) -> Self {
        let reached = Self::ALL.iter().rfind(|rank| rank.miles() <= miles);
        reached.copied().unwrap_or(Self::Recruit)
    }
}

/// How far the player has come. Miles are only ever added, and buy nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub miles: u32,
    pub stamps: BTreeSet<Stamp>,
}

/// What one game has added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earned {
    pub miles: u32,
    pub stamps: Vec<Stamp>,
    /// Whether it is the last game played, and its miles have reached the present rank.
    pub is_promotion: bool,
}

impl Career {
    pub const FOR_BATTLE: u32 = 10;
    pub const FOR_STAR: u32 = 10;
    pub const FOR_STAMP: u32 = 25;
    pub const FOR_ANSWER: u32 = 2;

    /// What a win over a level adds to its battle's miles.
    pub const fn for_win(level: Level) -> u32 {
        match level {
            Level::Cadet => 5,
            Level::Midshipman => 10,
            Level::Admiral => 20,
        }
    }

    pub fn of(ledger: &Ledger, training: &Training) -> Self {
        Self::with_answers(ledger, training.right_answers().count())
    }

    fn with_answers(ledger: &Ledger, answers: usize) -> Self {
        let mut stamps: BTreeSet<_> = ledger.awards.stamps.keys().copied().collect();
        stamps.extend((answers >= Stamp::SCHOLAR).then_some(Stamp::Scholar));
        let wins = |&level: &Level| {
            (
                ledger.wins(&Opponent::Computer(level))[0],
                Self::for_win(level),
            )
        };
        let deeds = [
            (ledger.battles(), Self::FOR_BATTLE),
            (ledger.star_count() as u32, Self::FOR_STAR),
            (stamps.len() as u32, Self::FOR_STAMP),
            (answers as u32, Self::FOR_ANSWER),
        ];
        let miles = (deeds.into_iter().chain(Level::ALL.iter().map(wins)))
            .map(|(count, each)| count.saturating_mul(each))
            .fold(0, u32::saturating_add);
        Self { miles, stamps }
    }

    pub fn rank(&self) -> Rank {
        Rank::at(self.miles)
    }

    /// How much of the way from its rank to the next is done, in percent.
    pub fn progress(&self) -> u32 {
        let from = self.rank().miles();
        (self.rank().next()).map_or(100, |next| {
            (self.miles - from) * 100 / (next.miles() - from)
        })
    }

    /// `None` for a game that the ledger has not counted.
    pub fn earned_in(game: &Game, ledger: &Ledger, training: &Training) -> Option<Earned> {
        fn of_game<K: Copy>(awards: &BTreeMap<K, u64>, id: u64) -> Vec<K> {
            let own = awards.iter().filter(|&(_, &game)| game == id);
            own.map(|(&award, _)| award).collect()
        }
        let stamps = of_game(&ledger.awards.stamps, game.id());
        let stars = of_game(&ledger.awards.stars, game.id());
        let beaten = (game.seats().level()).filter(|_| game.winner() == Some(Side::P1));
        let miles = Self::FOR_BATTLE
            + beaten.map_or(0, Self::for_win)
            + stars.len() as u32 * Self::FOR_STAR
            + stamps.len() as u32 * Self::FOR_STAMP;
        // Answers given since then are none of its doing.
        let earlier = training
            .right_answers()
            .filter(|answer| answer.id < game.id());
        let then = Self::with_answers(ledger, earlier.count());
        let is_risen = Rank::at(then.miles.saturating_sub(miles)) < then.rank();
        let is_last =
            ledger.last_played == game.id() && then.rank() == Self::of(ledger, training).rank();
        let is_promotion = is_risen && is_last;
        (ledger.has_counted(game.id())).then_some(Earned {
            miles,
            stamps,
            is_promotion,
        })
    }
}
