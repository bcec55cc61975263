//! The marks for the shots of one salvo.

use engine::{Cell, Cells, Position};

use super::{Appraisal, Grade, appraise};
use crate::players::{LEAST_SHARE, Outlook, PerCell, choose_salvo, greatest, worth_beside};

/// An appraisal for each of these untried cells, in reading order, from what was known before them.
///
/// Each shot is weighed beside the others. The weakest goes first and is then mended, so that a
/// good cell that the salvo left out counts against one shot, and not against all.
pub fn appraise_salvo(position: &Position, salvo: Cells) -> Option<Vec<Appraisal>> {
    if salvo.len() == 1 {
        return Some(vec![appraise(position)?]);
    }
    let (outlook, untried) = (Outlook::coach(position, salvo.len()), position.untried());
    let coachs = choose_salvo(&outlook, 0, salvo.len())?;
    let is_coachs = coachs.iter().all(|shot| salvo.contains(shot.cell));
    let weigh = |cell: Cell, mended: Cells| {
        let (choices, others) = (untried - (salvo - cell.into()), mended - cell.into());
        let worth = likely_worth(&outlook, others, choices - others);
        let appraisal = Appraisal::new(&outlook, &worth, choices, choices - others);
        if is_coachs {
            appraisal.with_best(cell)
        } else {
            appraisal
        }
    };

    let mut shots: Vec<_> = salvo
        .iter()
        .map(|cell| (cell, weigh(cell, salvo)))
        .collect();
    let (mut unmarked, mut mended) = (salvo, salvo);
    while let Some((cell, appraisal)) = (shots.iter_mut())
        .filter(|(cell, _)| unmarked.contains(*cell))
        .min_by_key(|(cell, appraisal)| appraisal.merit(*cell))
    {
        let cell = *cell;
        unmarked = unmarked - cell.into();
        if mended != salvo {
            *appraisal = weigh(cell, mended);
        }
        if appraisal.grade(cell) != Grade::Best {
            mended = (mended - cell.into()) | appraisal.likeliest_best()?.into();
        }
    }
    Some(shots.into_iter().map(|(_, appraisal)| appraisal).collect())
}

/// What each cell adds to the other shots. As with a single shot, its use in the search makes up
/// for a lower chance only down to a share of the worthiest rival's.
fn likely_worth(outlook: &Outlook, others: Cells, rivals: Cells) -> PerCell {
    let mut worth = worth_beside(outlook, others);
    let chance = |cell| f32::from(outlook.odds.chance(cell));
    let least = greatest(rivals, &worth).map_or(0.0, chance) * LEAST_SHARE;
    for cell in outlook.position.untried().iter() {
        if chance(cell) < least {
            worth[cell.index()] = 0.0;
        }
    }
    worth
}
