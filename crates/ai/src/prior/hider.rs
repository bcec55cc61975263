//! The hiders that Адмирал imagines. Each keeps to a strict rule, and has a bias within it.

use std::{cell::RefCell, rc::Rc};

use engine::{Cell, Cells, Chart, Fleet, Hiding, Position, Ship, Spacing};

use super::{bias::Bias, habit::Habit};
use crate::count::{Belief, Budget, Constraints, Counts, LENGTHS, PerPlacement, is_tight};

/// Beside the biases' priors, which add up to about 100: hiders who pack into one given side.
const PACKED_PRIOR: f32 = 0.3;
const PACKED_LINES: u8 = 4;
/// Hiders who keep their ships apart although they may touch, for each one who doesn't.
const SPACED_ODDS: f32 = 0.12;

const SMALL_BOARD: u8 = 8;
/// A small board has fewer ships to notice a habit by, and fewer left to profit from it.
const SMALL_BOARD_CAUTION: f32 = 0.3;

/// Hiders who keep to one rule. Ships crowd each other differently under each, so each rule needs
/// a count of its own.
pub(crate) struct Family {
    pub rule: Rule,
    /// About how many layouts the rule leaves on the empty board.
    pub layouts: f32,
    pub hiders: Vec<Hider>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    /// The game's own rules alone.
    Free,
    Spaced,
    /// All but the boats lie on these cells.
    Packed(Cells),
}

pub(crate) struct Hider {
    pub habits: [Option<Habit>; 2],
    pub prior: f32,
    /// Scaled so that each length's mean over the rule's layouts is 1.
    pub liking: PerPlacement<f32>,
}

/// Makes a hider of its habits, its prior and its liking for a ship.
type NewHider<'a> = &'a dyn Fn([Option<Habit>; 2], f32, &dyn Fn(Ship) -> f32) -> Hider;

impl Rule {
    /// The position under this rule, unless its sunk ships break it.
    pub fn constraints(self, position: &Position) -> Option<Constraints> {
        let mut wrecks = position.sunk().iter().map(|ship| ship.cells());
        match self {
            Self::Free => Some(Constraints::of(position)),
            Self::Spaced => {
                let struck = position.hits() | wrecks.clone().collect();
                (wrecks.all(|wreck| !wreck.with_surroundings().meets(struck - wreck)))
                    .then(|| Constraints::with_spacing(position, Spacing::Apart))
            }
            Self::Packed(zone) => (zone.covers(position.hits())
                && wrecks.all(|wreck| wreck.len() == 1 || zone.covers(wreck)))
            .then(|| Constraints::of(position).packed_into(zone)),
        }
    }
}

impl Family {
    /// Every family under the position's rules. Those of the latest rules are kept.
    pub fn all(position: &Position) -> Rc<[Self]> {
        type Known = ((Fleet, Spacing), Rc<[Family]>);
        thread_local!(static LATEST: RefCell<Option<Known>> = const { RefCell::new(None) });
        let rules = (position.fleet(), position.spacing());
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(known, _)| *known != rules);
            let (_, families) =
                latest.get_or_insert_with(|| (rules, Self::work_out(rules.0, rules.1)));
            families.clone()
        })
    }

    fn work_out(fleet: Fleet, spacing: Spacing) -> Rc<[Self]> {
        if is_tight(fleet, spacing) {
            return Rc::default();
        }
        let strip = |side: usize| {
            let is_near =
                |&cell: &Cell| fleet.margins(cell)[side] < PACKED_LINES.min(fleet.size() / 2);
            Rule::Packed(fleet.board().iter().filter(is_near).collect())
        };
        let empty = Chart::new(fleet, spacing).position();
        let may_be_spaced = spacing == Spacing::Touching && !is_tight(fleet, Spacing::Apart);
        let spaced = may_be_spaced.then_some(Rule::Spaced);
        let rules = [Rule::Free]
            .into_iter()
            .chain(spaced)
            .chain((0..4).map(strip));
        rules.filter_map(|rule| Self::new(rule, &empty)).collect()
    }

    /// The one family of a hider whose habit is known: a hider for each whim.
    pub fn known(hiding: Hiding, position: &Position) -> Option<Self> {
        /// Not 0, so that a fleet from a link that breaks the habit can still be reviewed.
        const LEAST_LIKING: f32 = 1e-3;
        let (fleet, spacing) = (position.fleet(), position.spacing());
        let rule = if hiding.spacing(spacing) == spacing {
            Rule::Free
        } else {
            Rule::Spaced
        };
        Self::with(rule, &Chart::new(fleet, spacing).position(), |hider| {
            let of_whim = |whim| {
                let weight = hiding.weights(fleet, whim);
                hider([None; 2], 1.0, &|ship| {
                    (weight(ship) as f32).max(LEAST_LIKING)
                })
            };
            hiding.whims(fleet).into_iter().map(of_whim).collect()
        })
    }

    fn new(rule: Rule, empty: &Position) -> Option<Self> {
        let (habit, weight, biases) = match rule {
            Rule::Free => (None, 1.0, Bias::priors(empty.spacing())),
            Rule::Spaced => (
                Some(Habit::Spread),
                SPACED_ODDS,
                Bias::priors(empty.spacing()),
            ),
            Rule::Packed(_) => (Some(Habit::Side), PACKED_PRIOR, vec![(Bias::None, 1.0)]),
        };
        Self::with(rule, empty, |hider| {
            let of_bias = |(bias, prior): (Bias, f32)| {
                let habits = [bias.habit(), habit];
                let is_doubted = empty.fleet().size() <= SMALL_BOARD && habits != [None; 2];
                let prior = weight * prior * if is_doubted { SMALL_BOARD_CAUTION } else { 1.0 };
                hider(habits, prior, &|ship| bias.liking(ship, empty.fleet()))
            };
            biases.into_iter().map(of_bias).collect()
        })
    }

    fn with(
        rule: Rule,
        empty: &Position,
        hiders: impl FnOnce(NewHider) -> Vec<Hider>,
    ) -> Option<Self> {
        let constraints = rule.constraints(empty)?;
        let budget = Budget::of_turn(empty, 1);
        let counts = match rule {
            Rule::Free | Rule::Spaced => Counts::estimate(&constraints, budget),
            Rule::Packed(_) => Counts::take(&constraints, budget.small()),
        };
        let uniform = Belief::uniform(&constraints, &counts);
        let hider = |habits, prior, likes: &dyn Fn(Ship) -> f32| {
            let (mut liking, mut means) = (PerPlacement::default(), [0.0; LENGTHS]);
            for &(ship, chance) in &uniform.placements {
                let index = usize::from(ship.length() - 1);
                liking[ship] = likes(ship);
                means[index] += chance * liking[ship] / f32::from(constraints.afloat[index]);
            }
            for &(ship, _) in &uniform.placements {
                liking[ship] /= means[usize::from(ship.length() - 1)];
            }
            Hider {
                habits,
                prior,
                liking,
            }
        };
        (counts.layouts > 0).then(|| Self {
            rule,
            layouts: counts.layouts as f32,
            hiders: hiders(&hider),
        })
    }
}
