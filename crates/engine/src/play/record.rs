use std::{ops::Range, sync::Arc};

use super::{Battle, BySide, Chart, Log, Seats, Shot, Side, Tally, Target};
use crate::rules::{Layout, Rules};

/// A finished log, with the layouts that gave its answers. Both devices of a match hold equal
/// records. Cheap to clone.
///
/// ```
/// use engine::{Action, Day, Game, Side};
///
/// let mut game = Game::daily(1, Day(0));
/// for deck in Day(0).layout().cells().iter() {
///     game.apply(Action::Salvo { side: Side::P1, cells: deck.into() })?;
/// }
/// let tally = game.record().unwrap().tally(Side::P1);
/// assert_eq!((tally.shots, tally.accuracy()), (17, 100));
/// # Ok::<(), engine::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Arc<Parts>);

#[derive(Debug, PartialEq, Eq)]
struct Parts {
    seats: Seats,
    log: Log,
    layouts: BySide<Option<Layout>>,
    winner: Side,
    has_hints: bool,
}

impl Record {
    pub(crate) fn of(battle: &Battle) -> Option<Self> {
        let sunk_fleet = |side: Side| battle.log().chart(side.other()).position().sunk_fleet();
        Some(Self(Arc::new(Parts {
            winner: battle.checked_winner()?,
            seats: battle.seats().for_record(),
            log: battle.log().clone(),
            has_hints: battle.has_hints(),
            layouts: BySide::from_fn(|side| {
                battle.layout(side).cloned().or_else(|| sunk_fleet(side))
            }),
        })))
    }

    pub fn rules(&self) -> Rules {
        self.log().rules()
    }

    /// Who played. No seat is remote: a record does not say whose device it is on.
    pub fn seats(&self) -> Seats {
        self.0.seats
    }

    pub fn winner(&self) -> Side {
        self.0.winner
    }

    /// Whether the player was shown the odds during the battle.
    pub fn has_hints(&self) -> bool {
        self.0.has_hints
    }

    /// Whether it is a win over a level with no hints, and with answers that were checked.
    pub fn may_be_a_record(&self) -> bool {
        self.winner() == Side::P1
            && self.seats().level().is_some()
            && !self.has_hints()
            && !self.seats().is_on_paper()
    }

    /// A side's own fleet. A lone shooter has none, and one on paper is known only if it has sunk.
    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.0.layouts[side].as_ref()
    }

    /// Whether it is of a challenge under the same rules as this fleet.
    pub fn is_challenge_like(&self, layout: &Layout) -> bool {
        self.seats() == Seats::solo(Target::Challenge) && self.rules() == Rules::solo(layout)
    }

    pub fn log(&self) -> &Log {
        &self.0.log
    }

    /// Both sides' shots, in order.
    pub fn shots(&self) -> &[Shot] {
        self.log().shots()
    }

    pub fn shots_by(&self, side: Side) -> impl Iterator<Item = Shot> {
        self.log().shots_by(side)
    }

    /// What a side knew at the end.
    pub fn chart(&self, side: Side) -> &Chart {
        self.log().chart(side)
    }

    /// A side's chart after so many of its own shots, as it stood before the next.
    pub fn chart_after(&self, side: Side, shots: usize) -> Chart {
        let mut places = (0..)
            .zip(self.shots())
            .filter(|(_, shot)| shot.side == side);
        let next = places.nth(shots).map(|(place, _)| place);
        self.log()
            .chart_at(side, next.unwrap_or(self.shots().len()))
    }

    /// A side's shots, by their places among its own, in the groups that it fired together. Without
    /// salvos each is a group of one.
    pub fn salvos(&self, side: Side) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        (self.log().salvos())
            .filter(move |shots| shots[0].side == side)
            .map(move |shots| {
                end += shots.len();
                end - shots.len()..end
            })
    }

    /// The group of [`Self::salvos`] that a side's shot belongs to. Past the last shot it is empty.
    pub fn salvo_of(&self, side: Side, place: usize) -> Range<usize> {
        let salvo = self.salvos(side).find(|salvo| salvo.contains(&place));
        salvo.unwrap_or(place..place)
    }

    /// What a side knew as it chose this shot of its own: nothing of the same salvo.
    pub fn chart_before(&self, side: Side, place: usize) -> Chart {
        self.chart_after(side, self.salvo_of(side, place).start)
    }

    pub fn tally(&self, side: Side) -> Tally {
        self.log().tally(side)
    }
}
