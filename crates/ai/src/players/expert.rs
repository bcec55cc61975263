//! Адмирал and the coach. They differ only in what they believe of the hider.

use engine::{Cell, Cells, Position};

use super::{
    decision::{Decision, Explanation, Reason},
    endgame,
    endgame::Endgame,
    spots::{beside, greatest},
    worth::worth,
};
use crate::{
    count::{Belief, Budget, Constraints, Counts, Odds, PerPlacement},
    prior::{Habit, Mixture},
};

/// How many of the worthiest cells the endgame search compares.
const SHORTLIST: usize = 8;
/// No bonus makes up for a chance below this share of the best.
const LEAST_SHARE: f32 = 0.5;
/// A chance within this share of the best counts as the best.
const LIKELIEST: f32 = 0.97;

/// A shot, with all that went into it.
pub(crate) struct Evaluation {
    pub decision: Decision,
    pub odds: Odds,
    /// What a shot at each cell is worth; 0 where the player would not consider one.
    pub worth: [f32; Cell::COUNT],
}

/// Takes every layout to be as likely as any other.
pub(crate) fn coach(position: &Position) -> Option<Evaluation> {
    let constraints = Constraints::of(position);
    let counts = Counts::take(&constraints, Budget::FULL);
    let belief = Belief::uniform(&constraints, &counts);
    let odds = Odds::new(&constraints, &counts, &belief);
    evaluate(&constraints, &counts, &belief, odds)
}

/// Weighs the ways of hiding by this game's marks.
pub(crate) fn admiral(position: &Position) -> Option<Evaluation> {
    let constraints = Constraints::of(position);
    let counts = Counts::take(&constraints, Budget::FULL);
    let uniform = Belief::uniform(&constraints, &counts);
    let Mixture { belief, suspicion } = Mixture::of(position, &counts, &uniform);
    let odds = Odds::new(&constraints, &counts, &belief).guessed();
    let mut evaluation = evaluate(&constraints, &counts, &belief, odds)?;
    if let Some(habit) = suspicion {
        evaluation.credit(habit, &belief, &uniform);
    }
    Some(evaluation)
}

fn evaluate(
    constraints: &Constraints,
    counts: &Counts,
    belief: &Belief,
    odds: Odds,
) -> Option<Evaluation> {
    // While a hit ship is afloat, every shot must be able to hit it.
    let is_searching = constraints.hits.is_empty();
    let targets =
        belief.reach(|cells| is_searching || cells.meets(constraints.hits)) - constraints.hits;
    let top_chance = targets.iter().map(|cell| odds.chance(cell)).max()?;
    let is_near_top =
        |cell: Cell, share: f32| f32::from(odds.chance(cell)) >= f32::from(top_chance) * share;
    let share = if top_chance == Odds::CERTAIN {
        1.0
    } else {
        LEAST_SHARE
    };
    let targets = targets
        .iter()
        .filter(|&cell| is_near_top(cell, share))
        .collect();
    let worth = worth(constraints, belief, targets);
    let shortlist = shortlist(targets, &worth);
    let worthiest = *shortlist.first()?;

    let cell = look_ahead(constraints, counts, belief, &shortlist).unwrap_or(worthiest);
    let reason = if top_chance == Odds::CERTAIN {
        Reason::Certain
    } else if beside(constraints.hits).contains(cell) {
        Reason::Finishing
    } else if !is_searching {
        Reason::FinishingWide
    } else if cell != worthiest {
        Reason::Endgame
    } else if is_near_top(cell, LIKELIEST) {
        Reason::Likeliest
    } else {
        Reason::Sweep
    };
    Some(Evaluation {
        decision: Decision { cell, reason },
        odds,
        worth,
    })
}

/// The worthiest cells, the best first.
fn shortlist(mut cells: Cells, worth: &[f32; Cell::COUNT]) -> Vec<Cell> {
    let take_best = || {
        let best = greatest(cells, worth)?;
        cells = cells - best.into();
        Some(best)
    };
    std::iter::from_fn(take_best).take(SHORTLIST).collect()
}

fn look_ahead(
    constraints: &Constraints,
    counts: &Counts,
    belief: &Belief,
    shortlist: &[Cell],
) -> Option<Cell> {
    if counts.is_estimate || counts.layouts > endgame::MOST_LAYOUTS {
        return None;
    }
    let mut tilt = PerPlacement::default();
    for &(ship, chance) in &belief.placements {
        tilt[ship] = chance * counts.layouts as f32 / counts.by_placement[ship] as f32;
    }
    Endgame::new(constraints, &tilt).best_of(shortlist)
}

impl Evaluation {
    /// Names the habit as the reason for a search, if it is what draws the shot to that cell.
    fn credit(&mut self, habit: Habit, belief: &Belief, uniform: &Belief) {
        let Decision { cell, reason } = &mut self.decision;
        let is_drawn = belief.by_cell()[cell.index()] > uniform.by_cell()[cell.index()];
        if is_drawn && matches!(reason, Reason::Likeliest | Reason::Sweep) {
            *reason = Reason::Suspects(habit);
        }
    }
}

impl From<Evaluation> for Explanation {
    fn from(evaluation: Evaluation) -> Self {
        Self {
            decision: evaluation.decision,
            odds: Some(evaluation.odds),
            candidates: Vec::new(),
        }
    }
}
