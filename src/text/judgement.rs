//! What is said of one shot.

use ai::{Appraisal, Attempt, Explanation, Grade, Odds, Reason, Remark};
use engine::{Cell, Cells};

use super::{board, chance, mistakes::fault, reasons::reason_alone, sentences, t};

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Best => t!("grade-best"),
        Grade::Good => t!("grade-good"),
        Grade::Inaccurate => t!("grade-inaccurate"),
        Grade::Blunder => t!("grade-blunder"),
        Grade::Wasted => t!("grade-wasted"),
    }
}

/// A person's shot: its chance, and either praise, or its mistake and a better cell.
pub fn judgement(attempt: Attempt) -> String {
    let Attempt {
        position,
        appraisal,
        cell,
        ..
    } = attempt;
    let odds = appraisal.odds();
    let own_chance = (odds.chance(cell) > 0).then(|| {
        if attempt.is_lucky() {
            t!("review-lucky-hit", chance = chance(odds, cell))
        } else {
            t!("review-chance-was", chance = chance(odds, cell))
        }
    });
    let (why, other) = match appraisal.remark(position, cell) {
        Remark::Likeliest => (Some(t!("review-nothing-better")), None),
        Remark::Close => (Some(t!("review-sound-choice")), None),
        Remark::Serves(Some(search_use)) => (reason_alone(Reason::Serves(search_use)), None),
        Remark::Serves(None) => {
            let higher = odds.likeliest(appraisal.choices()).first().map(|higher| {
                let (cell, chance) = (board::cell(higher), chance(odds, higher));
                t!("review-higher-but", cell = cell, chance = chance)
            });
            (None, higher)
        }
        Remark::Spare => (reason_alone(Reason::Spare), None),
        Remark::Mistake(mistake, better) => {
            let (cell, chance) = (board::cell(better), chance(odds, better));
            let better = t!("review-better-was", cell = cell, chance = chance);
            (fault(mistake), Some(better))
        }
    };
    sentences([own_chance, why, other].into_iter().flatten())
}

/// The computer's shot: its reason, and what it chose by. `free` are the cells it could have taken.
pub fn account(explanation: &Explanation, free: Cells) -> String {
    let decision = explanation.decision;
    let reason = reason_alone(decision.reason);
    let (basis, other) = match &explanation.odds {
        Some(odds) => (
            t!("review-its-chance", chance = chance(odds, decision.cell)),
            likeliest(odds, free).filter(|_| reason.is_none()),
        ),
        None => (
            t!("review-drawn-from", cells = explanation.candidates.len()),
            None,
        ),
    };
    sentences([reason, Some(basis), other].into_iter().flatten())
}

pub fn chance_at(odds: &Odds, cell: Cell) -> String {
    t!(
        "review-chance-at",
        cell = board::cell(cell),
        chance = chance(odds, cell)
    )
}

/// The chance of the likeliest cell that a shot could go to.
pub fn best_chance(appraisal: &Appraisal) -> Option<String> {
    likeliest(appraisal.odds(), appraisal.choices())
}

fn likeliest(odds: &Odds, cells: Cells) -> Option<String> {
    Some(chance_at(odds, odds.likeliest(cells).first()?))
}
