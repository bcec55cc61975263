//! The marks for the shots of one salvo.

use engine::{Cell, Cells, Hiding, Position};

use super::{Appraisal, Grade, appraisal::appraise_knowing};
use crate::{
    cost::Costs,
    players::{Outlook, PerCell, choose_salvo, worth_beside},
};

/// An appraisal for each of these untried cells, in reading order, from what was known before them.
///
/// Each shot is weighed beside the others. The dearest goes first and is then mended, so that a
/// good cell that the salvo left out counts against one shot, and not against all. The odds take in
/// the hider's habit, if one is given.
pub fn appraise_salvo(
    position: &Position,
    salvo: Cells,
    hiding: Option<Hiding>,
) -> Option<Vec<Appraisal>> {
    if salvo.len() == 1 {
        return Some(vec![appraise_knowing(hiding, position)?]);
    }
    let (outlook, untried) = (
        Outlook::knowing(hiding, position, salvo.len()),
        position.untried(),
    );
    let coachs = choose_salvo(&outlook, 0, salvo.len())?;
    let is_coachs = coachs.iter().all(|shot| salvo.contains(shot.cell));
    let alone = Alone {
        costs: Costs::of(&outlook)?.by_cell,
        worth: worth_beside(&outlook, Cells::NONE),
    };
    let weigh = |cell: Cell, mended: Cells| {
        let (choices, others) = (untried - (salvo - cell.into()), mended - cell.into());
        let mut costs = alone.beside(&outlook, others, choices - others);
        if is_coachs {
            costs.by_cell[cell.index()] = 0.0;
        }
        Appraisal::new(&outlook, &costs, choices, choices - others)
    };

    let mut shots: Vec<_> = salvo
        .iter()
        .map(|cell| (cell, weigh(cell, salvo)))
        .collect();
    let (mut unmarked, mut mended) = (salvo, salvo);
    while let Some((cell, appraisal)) = (shots.iter_mut())
        .filter(|(cell, _)| unmarked.contains(*cell))
        .max_by_key(|(cell, appraisal)| appraisal.cost(*cell))
    {
        let cell = *cell;
        unmarked = unmarked - cell.into();
        if mended != salvo {
            *appraisal = weigh(cell, mended);
        }
        if appraisal.grade(cell) != Grade::Best {
            mended = (mended - cell.into()) | appraisal.first_choice()?.into();
        }
    }
    Some(shots.into_iter().map(|(_, appraisal)| appraisal).collect())
}

/// Each cell as a single shot.
struct Alone {
    costs: PerCell,
    worth: PerCell,
}

impl Alone {
    /// A cell does less as far as the other shots do its work. It costs what it does less than the
    /// best of the rivals, and no more than its worth beside those shots falls short.
    fn beside(&self, outlook: &Outlook, others: Cells, rivals: Cells) -> Costs {
        let (worth, rivals) = (worth_beside(outlook, others), rivals & outlook.possible());
        let share = |part: f32, whole: f32| (part / whole.max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        let gain =
            |index: usize| (1.0 - self.costs[index]) * share(worth[index], self.worth[index]);
        let best = |of: &dyn Fn(usize) -> f32| {
            (rivals.iter().map(Cell::index).map(of)).fold(0.0, f32::max)
        };
        let (best_gain, best_worth) = (best(&gain), best(&|index| worth[index]));
        // A salvo may have more shots than there are cells for ships.
        let mut by_cell = [if rivals.is_empty() { 0.0 } else { 1.0 }; Cell::COUNT];
        for cell in outlook.possible().iter() {
            let index = cell.index();
            by_cell[index] = (best_gain - gain(index))
                .min(1.0 - share(worth[index], best_worth))
                .min(outlook.odds.chance_to_miss(cell));
        }
        Costs {
            by_cell,
            is_exact: false,
        }
    }
}
