//! The hiders that Адмирал imagines. Each keeps to a strict rule, and has a taste within it.

use std::sync::OnceLock;

use engine::{Cells, Chart, Fleet, Position, Spacing};

use crate::{
    Habit,
    belief::Belief,
    berth::{LENGTHS, PerBerth},
    census::{Budget, Census},
    puzzle::Puzzle,
    taste::{Taste, from_sides},
};

/// Beside the tastes' priors, which add up to about 100: hiders who pack into one given side.
const PACKED_PRIOR: f32 = 0.3;
const PACKED_LINES: u8 = 4;
/// Hiders who keep their ships apart although they may touch, for each one who doesn't.
const SPACED_ODDS: f32 = 0.12;

/// The small board has fewer ships to notice a habit by, and fewer left to profit from it.
const SMALL_BOARD_CAUTION: f32 = 0.3;

/// Hiders who keep to one rule. Ships crowd each other differently under each, so each rule needs
/// a census of its own.
pub(crate) struct School {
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
    pub liking: PerBerth<f32>,
}

impl Rule {
    /// The position under this rule, unless its sunk ships break it.
    pub fn puzzle(self, position: &Position) -> Option<Puzzle> {
        let mut wrecks = position.sunk().iter().map(|ship| ship.cells());
        match self {
            Self::Free => Some(Puzzle::of(position)),
            Self::Spaced => {
                let struck = position.hits() | wrecks.clone().collect();
                (wrecks.all(|wreck| !wreck.with_surroundings().meets(struck - wreck)))
                    .then(|| Puzzle::with_spacing(position, Spacing::Apart))
            }
            Self::Packed(zone) => (zone.covers(position.hits())
                && wrecks.all(|wreck| wreck.len() == 1 || zone.covers(wreck)))
            .then(|| Puzzle::of(position).packed_into(zone)),
        }
    }
}

impl School {
    /// Every school under the position's rules. They are worked out once.
    pub fn all(position: &Position) -> &'static [Self] {
        static SCHOOLS: [[OnceLock<Vec<School>>; Spacing::ALL.len()]; Fleet::ALL.len()] =
            [const { [const { OnceLock::new() }; Spacing::ALL.len()] }; Fleet::ALL.len()];
        let (fleet, spacing) = (position.fleet(), position.spacing());
        SCHOOLS[fleet as usize][spacing as usize].get_or_init(|| {
            let strip = |side: usize| {
                let cells = fleet.board().iter();
                Rule::Packed(
                    cells
                        .filter(|&cell| from_sides(cell, fleet)[side] < PACKED_LINES)
                        .collect(),
                )
            };
            let spaced = (spacing == Spacing::Touching).then_some(Rule::Spaced);
            let empty = Chart::new(fleet, spacing).position();
            let rules = [Rule::Free]
                .into_iter()
                .chain(spaced)
                .chain((0..4).map(strip));
            rules.filter_map(|rule| Self::new(rule, &empty)).collect()
        })
    }

    fn new(rule: Rule, empty: &Position) -> Option<Self> {
        let puzzle = rule.puzzle(empty)?;
        let census = match rule {
            Rule::Free | Rule::Spaced => Census::estimate(&puzzle, Budget::FULL),
            Rule::Packed(_) => Census::take(&puzzle, Budget::SMALL),
        };
        let uniform = Belief::uniform(&puzzle, &census);
        let (habit, weight, tastes) = match rule {
            Rule::Free => (None, 1.0, Taste::priors(empty.spacing())),
            Rule::Spaced => (
                Some(Habit::Spread),
                SPACED_ODDS,
                Taste::priors(empty.spacing()),
            ),
            Rule::Packed(_) => (Some(Habit::Side), PACKED_PRIOR, vec![(Taste::None, 1.0)]),
        };
        let hider = |(taste, prior): (Taste, f32)| {
            let (mut liking, mut means) = (PerBerth::default(), [0.0; LENGTHS]);
            for &(ship, chance) in &uniform.berths {
                let index = usize::from(ship.length() - 1);
                liking[ship] = taste.liking(ship, empty.fleet());
                means[index] += chance * liking[ship] / f32::from(puzzle.afloat[index]);
            }
            for &(ship, _) in &uniform.berths {
                liking[ship] /= means[usize::from(ship.length() - 1)];
            }
            let habits = [taste.habit(), habit];
            let is_doubted = empty.fleet() == Fleet::Quick && habits != [None; 2];
            Hider {
                habits,
                prior: weight * prior * if is_doubted { SMALL_BOARD_CAUTION } else { 1.0 },
                liking,
            }
        };
        (census.layouts > 0).then(|| Self {
            rule,
            layouts: census.layouts as f32,
            hiders: tastes.into_iter().map(hider).collect(),
        })
    }
}
