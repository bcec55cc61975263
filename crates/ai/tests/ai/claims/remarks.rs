//! What must hold whenever the review says a thing of a person's shot.

use ai::{Grade, Mistake, Remark};

use super::{
    paper::{Hull, SIDES, Spot, TooLong, distance, step},
    shown::Shown,
};

/// The mark that a shot gets, and what each cell is said to cost, in hundredths.
pub struct Marks<'a> {
    pub grade: Grade,
    pub cost: &'a dyn Fn(Spot) -> u8,
}

/// `top` is the cell with the best chance, of those that the shot is measured by.
pub fn holds(shot: &Shown, marks: &Marks, remark: Remark, top: Spot) -> Result<bool, TooLong> {
    let (own, best) = ((shot.chance)(shot.spot), (shot.chance)(top));
    let (grade, cost) = (marks.grade, (marks.cost)(shot.spot));
    let is_praised = matches!(grade, Grade::Best | Grade::Good) && cost < 35;
    let is_searching = shot.paper.marked("x").is_empty();
    Ok(match remark {
        Remark::Likeliest => grade == Grade::Best && cost < 5 && shot.has_share(95, top),
        Remark::Dearer(cheaper) => {
            let cheaper = super::spot(cheaper);
            is_praised && cost >= 15 && (marks.cost)(cheaper) < 5 && shot.free().contains(&cheaper)
        }
        Remark::Close => is_praised && shot.has_share(75, top),
        Remark::SureHitWaits(sure) => {
            let sure = super::spot(sure);
            is_praised && shot.free().contains(&sure) && shot.paper.layouts(&[sure], 1)? == 0
        }
        Remark::WoundedWaits => is_praised && !is_searching && shot.wounded_ways(shot.spot)? == 0,
        Remark::Serves(None) => is_praised && own < best,
        Remark::Serves(Some(search_use)) => {
            is_praised && own < best && is_searching && shot.serves(search_use, top)?
        }
        Remark::Spare => {
            let possible = shot.paper.spots().filter(|&spot| (shot.chance)(spot) > 0);
            is_praised
                && possible.count() <= shot.fellows.len()
                && shot.count(shot.spot, |_| true)? == 0
        }
        Remark::Mistake(mistake, better) => {
            let better = super::spot(better);
            let suits_grade = match grade {
                Grade::Best | Grade::Good => false,
                Grade::Inaccurate => own > 0 && cost >= 25,
                Grade::Blunder => own > 0 && cost >= 65,
                Grade::Wasted => own == 0,
            };
            suits_grade
                && (marks.cost)(better) < 5
                && shot.free().contains(&better)
                && is_made(shot, mistake, better)?
        }
    })
}

fn is_made(shot: &Shown, mistake: Mistake, better: Spot) -> Result<bool, TooLong> {
    let (paper, spot) = (shot.paper, shot.spot);
    let hits = paper.marked("x");
    let has_fewer_ways = || Ok(shot.count(spot, |_| true)? < shot.count(better, |_| true)?);
    let has_fewer_wounded_ways =
        || Ok((1..shot.wounded_ways(better)?).contains(&shot.wounded_ways(spot)?));
    let on_empty_board = |spot, test: &dyn Fn(&Hull) -> bool| {
        let hulls = paper.hulls();
        hulls
            .iter()
            .filter(|hull| hull.contains(&spot) && test(hull))
            .count()
    };
    Ok(match mistake {
        Mistake::Corner => {
            paper.is_apart
                && (hits.iter())
                    .any(|&hit| distance(hit, spot) == 1 && hit.0 != spot.0 && hit.1 != spot.1)
        }
        Mistake::Wasted => paper.ways(spot, true)?.is_empty(),
        Mistake::LeftGap => {
            let fills_gap = |spot: Spot| {
                shot.count(spot, |hull| {
                    let mut halves = hull.split(|&deck| deck == spot);
                    halves.all(|half| half.iter().any(|deck| hits.contains(deck)))
                })
            };
            fills_gap(better)? > 0 && fills_gap(spot)? == 0
        }
        Mistake::LeftLine => {
            shot.continues_line(better) && shot.count(spot, |hull| paper.hits_on(hull) > 1)? == 0
        }
        Mistake::LeftWounded => shot.wounded_ways(spot)? == 0 && shot.wounded_ways(better)? > 0,
        Mistake::TooFar => {
            !paper.is_beside(spot, 'x') && paper.is_beside(better, 'x') && has_fewer_wounded_ways()?
        }
        Mistake::WrongSide | Mistake::WrongAxis => {
            let (Some(own), Some(other)) = (room(shot, spot), room(shot, better)) else {
                return Ok(false);
            };
            let is_tighter = match mistake {
                Mistake::WrongSide => own.ahead < other.ahead,
                _ => own.is_across != other.is_across && own.both < other.both,
            };
            own.first_hit == other.first_hit && is_tighter && has_fewer_wounded_ways()?
        }
        Mistake::FewerWoundedWays => has_fewer_wounded_ways()?,
        Mistake::Crowded => {
            let is_cut = |hull: &Hull| hull.iter().any(|&deck| paper.at(deck) == 'o');
            paper.is_beside(spot, 'o')
                && !paper.is_beside(better, 'o')
                && on_empty_board(spot, &is_cut) > on_empty_board(better, &is_cut)
                && has_fewer_ways()?
        }
        Mistake::Edge => {
            paper.depth(spot) == 0
                && paper.depth(better) > 0
                && on_empty_board(spot, &|_| true) < on_empty_board(better, &|_| true)
                && has_fewer_ways()?
        }
        Mistake::FewerWays => has_fewer_ways()?,
        Mistake::Overlap => {
            let is_crossed = |hull: &Hull| hull.iter().any(|deck| shot.fellows.contains(deck));
            shot.count(spot, is_crossed)? > shot.count(better, is_crossed)?
        }
        // No habit is known here. voyage.rs holds it to its condition.
        Mistake::OffHabit => false,
        Mistake::Unexplained => true,
    })
}

/// The free cells in line with a hit, as far as the longest ship reaches.
pub struct FreeCells {
    first_hit: Spot,
    is_across: bool,
    pub ahead: i32,
    pub both: i32,
}

pub fn room(shot: &Shown, spot: Spot) -> Option<FreeCells> {
    let paper = shot.paper;
    let back = (SIDES.into_iter()).find(|&side| paper.at(step(spot, side, 1)) == 'x')?;
    let hits = paper.run(spot, back, 'x');
    let (near, far) = (step(spot, back, 1), step(spot, back, hits));
    let reach = paper.afloat[0] as i32 - hits;
    let ahead = paper.run(near, (-back.0, -back.1), '.').min(reach);
    Some(FreeCells {
        first_hit: near.min(far),
        is_across: back.1 == 0,
        ahead,
        both: ahead + paper.run(far, back, '.').min(reach),
    })
}
