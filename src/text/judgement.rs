//! What is said of one shot.

use ai::{Appraisal, Attempt, Explanation, Grade, Odds, Reason, Remark};
use engine::Cell;

use super::{board, chance, mistakes::fault, reasons::reason_alone, sentences, t, tenths};

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Best => t!("grade-best"),
        Grade::Good => t!("grade-good"),
        Grade::Inaccurate => t!("grade-inaccurate"),
        Grade::Blunder => t!("grade-blunder"),
        Grade::Wasted => t!("grade-wasted"),
    }
}

/// What a shot at a cell costs, marked if it is an estimate.
pub fn cost(appraisal: &Appraisal, cell: Cell) -> String {
    let shots = tenths((u16::from(appraisal.cost(cell).0) + 5) / 10);
    if appraisal.is_exact() || appraisal.grade(cell) == Grade::Wasted {
        t!("review-cost", shots = shots)
    } else {
        t!("review-cost-estimate", shots = shots)
    }
}

/// A person's shot: its cost and its chance, and either praise, or its mistake and a better cell.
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
    let own_cost = (appraisal.grade(cell) != Grade::Best).then(|| cost(appraisal, cell));
    let (why, other) = match appraisal.remark(position, cell) {
        Remark::Likeliest => (Some(t!("review-nothing-better")), None),
        Remark::Close if appraisal.grade(cell) == Grade::Best => {
            (Some(t!("review-nothing-better")), None)
        }
        Remark::Dearer(cheaper) => {
            let (cell, chance) = (board::cell(cheaper), chance(odds, cheaper));
            (
                None,
                Some(t!("review-cheaper-was", cell = cell, chance = chance)),
            )
        }
        Remark::Close => (Some(t!("review-sound-choice")), None),
        Remark::SureHitWaits(sure) => (
            Some(t!("review-sure-hit-waits", cell = board::cell(sure))),
            None,
        ),
        Remark::WoundedWaits => (Some(t!("review-wounded-waits")), None),
        Remark::Serves(Some(search_use)) => (Some(reason_alone(Reason::Serves(search_use))), None),
        Remark::Serves(None) => {
            let higher = odds.likeliest(appraisal.choices()).first().map(|higher| {
                let (cell, chance) = (board::cell(higher), chance(odds, higher));
                t!("review-higher-but", cell = cell, chance = chance)
            });
            (None, higher)
        }
        Remark::Spare => (Some(reason_alone(Reason::Spare)), None),
        Remark::Mistake(mistake, better) => {
            let is_no_likelier = odds.chance(better) <= odds.chance(cell);
            let why =
                fault(mistake).or_else(|| is_no_likelier.then(|| t!("mistake-not-the-chance")));
            let (cell, chance) = (board::cell(better), chance(odds, better));
            (
                why,
                Some(t!("review-better-was", cell = cell, chance = chance)),
            )
        }
    };
    sentences([own_cost, own_chance, why, other].into_iter().flatten())
}

/// The computer's shot: its reason, and what it chose by.
pub fn account(explanation: &Explanation) -> String {
    let decision = explanation.decision;
    let basis = match &explanation.odds {
        Some(odds) => t!("review-its-chance", chance = chance(odds, decision.cell)),
        None => t!("review-drawn-from", cells = explanation.candidates.len()),
    };
    sentences([reason_alone(decision.reason), basis])
}

pub fn chance_at(odds: &Odds, cell: Cell) -> String {
    t!(
        "review-chance-at",
        cell = board::cell(cell),
        chance = chance(odds, cell)
    )
}

/// A best shot, and its chance.
pub fn best_shot(appraisal: &Appraisal) -> Option<String> {
    let cell = appraisal.first_choice()?;
    let chance = chance(appraisal.odds(), cell);
    let best = t!(
        "review-best-shot",
        cell = board::cell(cell),
        chance = chance
    );
    let others = (appraisal.best().len() > 1).then(|| t!("review-others-as-good"));
    Some(sentences([best].into_iter().chain(others)))
}
