//! The three shots that a review opens on.

use ai::{Odds, TurningPoint};
use engine::{Record, Shot, Side};
use leptos::prelude::*;

use super::{analysis::Analysis, coach::Insight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMoment {
    pub shot: Shot,
    /// Among its side's shots.
    pub place: usize,
    pub why: Significance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Significance {
    /// No mistake of this side's cost more.
    Dearest,
    /// No hit of this side's had a lower chance, and it was under a half.
    Luckiest,
    /// It starts the shot or salvo that is the turning point.
    Turn(TurningPoint),
    FirstHit,
    Last,
    First,
}

impl Analysis {
    /// The moments that are known by now, of at most three, and whether more may come. A later
    /// one never changes those before it. Tracked.
    pub fn key_moments(self) -> (Vec<KeyMoment>, bool) {
        let record = self.record();
        let is_marked =
            |&side: &Side| record.seats().computer(side).is_none() && record.tally(side).shots > 0;
        let people: Vec<_> = Side::BOTH.into_iter().filter(is_marked).collect();
        if (people.iter()).any(|&side| self.verdicts[side].read().is_none()) {
            return (Vec::new(), true);
        }
        let of_people = [self.dearest(&people), self.luckiest(&people)];
        let chances = self.win_chances.get();
        let is_awaited = chances.is_none() && !record.seats().is_solo();
        let turn = chances.and_then(|chances| turn(&record, chances.turning_point?));
        let candidates = of_people.into_iter().chain([turn]).chain(plain(&record));
        let mut moments = Vec::<KeyMoment>::new();
        for moment in candidates
            .take(if is_awaited { 2 } else { usize::MAX })
            .flatten()
        {
            if moments.len() < 3 && moments.iter().all(|known| known.shot != moment.shot) {
                moments.push(moment);
            }
        }
        (moments, is_awaited)
    }

    fn dearest(self, people: &[Side]) -> Option<KeyMoment> {
        let slip = |&side: &Side| Some((side, *self.verdicts[side].get()?.slips.first()?));
        let (side, slip) = people
            .iter()
            .filter_map(slip)
            .max_by_key(|(_, slip)| slip.cost)?;
        moment(&self.record(), side, slip.place, Significance::Dearest)
    }

    fn luckiest(self, people: &[Side]) -> Option<KeyMoment> {
        let record = self.record();
        let hits = (people.iter()).flat_map(|&side| record.shots_by(side).enumerate());
        let with_chance = |(place, shot): (usize, Shot)| {
            let insight = untrack(|| self.insight(shot.side, place));
            let chance = Insight::odds(&insight)?.chance(shot.cell);
            (shot.outcome.is_hit() && chance < Odds::CERTAIN / 2)
                .then_some((chance, shot.side, place))
        };
        let (_, side, place) = hits.filter_map(with_chance).min()?;
        moment(&record, side, place, Significance::Luckiest)
    }
}

fn moment(record: &Record, side: Side, place: usize, why: Significance) -> Option<KeyMoment> {
    let shot = record.shots_by(side).nth(place)?;
    Some(KeyMoment { shot, place, why })
}

fn of_shot(record: &Record, shot: Option<&Shot>, why: Significance) -> Option<KeyMoment> {
    let place = record
        .shots_by(shot?.side)
        .position(|own| Some(&own) == shot)?;
    moment(record, shot?.side, place, why)
}

fn turn(record: &Record, point: TurningPoint) -> Option<KeyMoment> {
    let salvo = record.log().salvos().nth(point.place)?;
    of_shot(record, salvo.first(), Significance::Turn(point))
}

/// What any game has.
fn plain(record: &Record) -> [Option<KeyMoment>; 3] {
    let shots = record.shots();
    // On paper, an answer may have been put right later.
    let answers = shots.iter().zip(record.log().corrected());
    let mut hits =
        answers.filter(|(said, stands)| said.outcome.is_hit() && stands.outcome.is_hit());
    let first_hit = hits.next().map(|(said, _)| said);
    [
        of_shot(record, shots.last(), Significance::Last),
        of_shot(record, first_hit, Significance::FirstHit),
        of_shot(record, shots.first(), Significance::First),
    ]
}
