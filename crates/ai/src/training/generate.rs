//! New exercises, picked from the games of a beginner.

use engine::{Cell, Cells, Chart, Position, Theme, Training};
use serde::{Deserialize, Serialize};

use super::theme_of;
use crate::{
    count::{Constraints, Dice, layouts},
    players::{Player, Playout},
    review::appraise,
};

/// More ships take longer to count, and leave the odds too even for a clear answer.
const MOST_SHIPS_IN_SEARCH: usize = 2;
/// With more, searching on is mostly as cheap as finishing.
const MOST_SHIPS_AFTER_HIT: usize = 2;
/// A search is tried if at most so many cells have more than this share of the most crossings.
const MOST_CLOSE: usize = 2;
const CLOSE: u32 = 80;
/// How many positions of one game are tried.
const TRIES: u32 = 4;
/// A fleet that has given no exercise in so many games has none.
const MOST_GAMES: u32 = 2000;
/// Drafts of a layout: enough for one to come through.
const DRAFTS: u32 = 4;

/// What an exercise is to be like.
///
/// ```
/// use engine::{Chart, Fleet, Spacing, Theme};
///
/// let board = Chart::new(Fleet::Quick, Spacing::Apart).position();
/// let order = ai::Order { theme: Theme::Line, level: 0, seed: 7, board };
/// assert!(ai::generate(&order).unwrap().hits().len() >= 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Any but hiding, which has [exercises of its own](crate::hiding::TwoFleets).
    pub theme: Theme,
    /// Below [`Training::LEVELS`].
    pub level: u8,
    pub seed: u32,
    /// The empty board of its rules.
    pub board: Position,
}

/// A position with a clear answer. Of as many as there are levels, a level takes the one of its
/// own rank in difficulty.
pub fn generate(order: &Order) -> Option<Position> {
    let constraints = Constraints::of(&order.board);
    let seeds = (0..MOST_GAMES).map(|game| order.seed.wrapping_mul(MOST_GAMES).wrapping_add(game));
    let exercises = seeds.filter_map(|seed| exercise(order, &constraints, seed));
    let mut found: Vec<_> = exercises.take(Training::LEVELS.into()).collect();
    // Of two that are as hard, the later ranks first.
    found.reverse();
    found.sort_by_key(|&(difficulty, _)| difficulty);
    found.truncate(usize::from(order.level) + 1);
    found.pop().map(|(_, position)| position)
}

/// One game's exercise, with its difficulty.
fn exercise(order: &Order, constraints: &Constraints, seed: u32) -> Option<(u32, Position)> {
    let mut dice = Dice::of(&order.board, !seed);
    let mut positions = game(order, constraints, seed, &mut dice)?;
    (0..TRIES.min(positions.len() as u32)).find_map(|_| {
        let position = positions.swap_remove(dice.below(positions.len() as u32) as usize);
        let appraisal = appraise(&position)?;
        (appraisal.has_clear_answer() && theme_of(&position, &appraisal) == order.theme)
            .then(|| (appraisal.difficulty(), position))
    })
}

/// The positions of a game that may belong to the theme.
fn game(
    order: &Order,
    constraints: &Constraints,
    seed: u32,
    dice: &mut Dice,
) -> Option<Vec<Position>> {
    let Order { theme, board, .. } = order;
    let ships = layouts(constraints, DRAFTS, Dice::of(board, seed)).pop()?;
    let mut playout = Playout::new(
        board,
        constraints,
        ships,
        Dice::of(board, dice.below(u32::MAX)),
    );
    let (mut chart, mut positions) = (Chart::new(board.fleet(), board.spacing()), Vec::new());
    while playout.ships_afloat() > 0 {
        let (hits, afloat) = (chart.cells(engine::Mark::Hit), playout.ships_afloat());
        let may_belong = match theme {
            Theme::Search => {
                hits.is_empty()
                    && (2..=MOST_SHIPS_IN_SEARCH).contains(&afloat)
                    && may_be_clear(constraints, &chart.position())
            }
            Theme::Hiding => return None,
            Theme::LastShip => hits.is_empty() && afloat == 1,
            Theme::AfterHit => hits.len() == 1 && afloat <= MOST_SHIPS_AFTER_HIT,
            Theme::Line => hits.len() > 1 && afloat <= MOST_SHIPS_AFTER_HIT,
        };
        if may_belong {
            positions.push(chart.position());
        }
        // Now and then a second hit leaves a gap, which a beginner's rules never would.
        let leaves_gap = *theme == Theme::Line && hits.len() == 1 && dice.below(12) == 0;
        let struck = (ships.iter().flatten()).filter(|ship| leaves_gap && ship.cells().meets(hits));
        let beyond = struck.copied().collect::<Cells>() - hits - hits.beside();
        let cell: Cell = (dice.among(beyond)).or_else(|| playout.aim(Player::Cadet, 1).first())?;
        chart.note(cell, playout.fire(cell));
    }
    Some(positions)
}

/// Whether a few cells stand out by the placements that cross them. Most searches have none, and
/// this shows it far sooner than a count of layouts does.
fn may_be_clear(board: &Constraints, position: &Position) -> bool {
    let mut crossings = [0_u32; Cell::COUNT];
    let all = (position.afloat().iter()).flat_map(|&length| board.by_heading(length));
    for deck in all.flat_map(|placements| placements.within(position.untried()).decks()) {
        deck.iter().for_each(|cell| crossings[cell.index()] += 1);
    }
    let most = crossings.into_iter().fold(0, u32::max);
    let close = crossings
        .iter()
        .filter(|&&count| count * 100 > most * CLOSE);
    close.count() <= MOST_CLOSE
}
