//! What must hold whenever the review gives a reason for the computer's shot.

use ai::{Habit, Reason};

use super::{
    paper::{Hull, Spot, TooLong, distance},
    shown::Shown,
};

/// What else the replay shows of the computer's shot.
pub struct Basis<'a> {
    pub plan: u32,
    /// The cells that a level without odds drew from.
    pub candidates: Vec<Spot>,
    /// The chances if the fleet lies at random.
    pub plain: &'a dyn Fn(Spot) -> u32,
}

pub fn holds(shot: &Shown, basis: &Basis, reason: Reason) -> Result<bool, TooLong> {
    let (paper, spot) = (shot.paper, shot.spot);
    let top = shot.likeliest(shot.chance)[0];
    let is_passed_over = !shot.has_share(97, top);
    let is_drawn_from = |test: &dyn Fn(Spot) -> bool| {
        basis.candidates.contains(&spot) && basis.candidates.iter().all(|&one| test(one))
    };
    Ok(match reason {
        Reason::Random => is_drawn_from(&|one| paper.at(one) == '.'),
        Reason::BesideHit => is_drawn_from(&|one| paper.is_beside(one, 'x')),
        Reason::AlongLine => is_drawn_from(&|one| shot.continues_line(one)),
        Reason::Checkerboard => {
            paper.afloat[0] > 1 && is_drawn_from(&|one| (one.0 + one.1 + spot.0 + spot.1) % 2 == 0)
        }
        // No level has a route. voyage.rs holds it to its condition.
        Reason::Route(_) => false,
        Reason::Likeliest => !is_passed_over,
        Reason::Serves(search_use) => is_passed_over && shot.serves(search_use, top)?,
        // A net is of use only against ships longer than a boat, and only in a search.
        Reason::Net => {
            is_passed_over
                && paper.marked("x").is_empty()
                && shot.count(spot, |hull| hull.len() > 1)? > 0
        }
        Reason::Boats => is_passed_over && shot.count(spot, |hull| hull.len() == 1)? == 1,
        Reason::BoatsAlone => {
            paper.afloat[0] == 1
                && shot.has_share(75, top)
                && shot.neighbours(spot) < shot.neighbours(top)
        }
        Reason::LongerFirst => {
            is_passed_over
                && !paper.is_apart
                && paper.afloat.contains(&1)
                && shot.count(spot, |hull| hull.len() > 1)? > 0
        }
        Reason::WholeSearch => {
            is_passed_over && shot.count(spot, |hull| paper.hits_on(hull) == 0)? > 0
        }
        Reason::Finishing => paper.is_beside(spot, 'x') && shot.wounded_ways(spot)? > 0,
        Reason::FinishingWide => !paper.is_beside(spot, 'x') && shot.wounded_ways(spot)? > 0,
        Reason::Certain => paper.layouts(&[spot], 1)? == 0,
        Reason::Endgame => paper.layouts(&[], 129)? <= 128,
        Reason::Spread => {
            let is_crossed = |hull: &Hull| hull.iter().any(|deck| shot.fellows.contains(deck));
            is_passed_over && shot.count(top, is_crossed)? > shot.count(spot, is_crossed)?
        }
        Reason::Plan => basis.plan != 0 && shot.has_share(75, top),
        Reason::Spare => {
            let mut is_nowhere = true;
            for one in shot.free() {
                is_nowhere &= paper.ways(one, true)?.is_empty();
            }
            is_nowhere
        }
        Reason::Suspects(habit) => {
            let usual = shot.likeliest(basis.plain)[0];
            (shot.chance)(spot) > (basis.plain)(spot) && suits(shot, habit, usual)?
        }
    })
}

/// Whether the shot suits the habit, and better than the cell that plain odds would take.
fn suits(shot: &Shown, habit: Habit, usual: Spot) -> Result<bool, TooLong> {
    let (paper, spot) = (shot.paper, shot.spot);
    let found = paper.marked("x12345");
    let from_found = |spot| found.iter().map(|&deck| distance(deck, spot)).min();
    Ok(match habit {
        Habit::Edges => paper.depth(spot) <= 1 && paper.depth(spot) < paper.depth(usual),
        Habit::Centre => paper.depth(spot) > 1 && paper.depth(spot) > paper.depth(usual),
        Habit::Diagonals => {
            let off = |(x, y): Spot| (x - y).abs().min((x + y + 1 - paper.size).abs());
            off(spot) <= 1 && off(spot) < off(usual)
        }
        Habit::Side => {
            let (decks, half) = (paper.marked("x2345"), paper.size / 2);
            let halves: [&dyn Fn(Spot) -> bool; 4] = [
                &|(x, _)| x < half,
                &|(_, y)| y < half,
                &|(x, _)| x >= paper.size - half,
                &|(_, y)| y >= paper.size - half,
            ];
            !decks.is_empty()
                && (halves.iter())
                    .any(|has| has(spot) && !has(usual) && decks.iter().all(|&deck| has(deck)))
        }
        Habit::Clustered => from_found(spot) <= Some(3) && from_found(spot) < from_found(usual),
        Habit::Spread => from_found(spot) > Some(1) && from_found(usual) == Some(1),
        Habit::Aligned => {
            let decks = paper.marked("2345");
            let mut is_suited = false;
            for (right, down) in [(1, 0), (0, 1)] {
                let runs_so = |&(x, y): &Spot| {
                    [-1, 1]
                        .iter()
                        .any(|by| paper.at((x + by * right, y + by * down)) == paper.at((x, y)))
                };
                let lies_so =
                    |hull: &Hull| hull.get(1) == Some(&(hull[0].0 + right, hull[0].1 + down));
                is_suited |= decks.iter().all(runs_so)
                    && shot.count(spot, lies_so)? > shot.count(usual, lies_so)?;
            }
            !decks.is_empty() && is_suited
        }
    })
}
