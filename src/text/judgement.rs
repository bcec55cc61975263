//! What is said of one shot.

use ai::{Appraisal, Attempt, Explanation, Odds, Reason, Remark};
use engine::{Cell, Cells};

use super::words::Words;

impl Words {
    /// A person's shot: its chance, and either praise, or its mistake and a better cell.
    pub fn judgement(self, attempt: Attempt) -> String {
        let Attempt {
            position,
            appraisal,
            cell,
            ..
        } = attempt;
        let (text, odds) = (self.review(), appraisal.odds());
        let tell = if attempt.is_lucky() {
            text.lucky_hit
        } else {
            text.chance_was
        };
        let chance = (odds.chance(cell) > 0).then(|| tell(&self.chance(odds, cell)));
        let (why, other) = match appraisal.remark(position, cell) {
            Remark::Likeliest => (Some(text.nothing_better), None),
            Remark::Close => (Some(text.sound_choice), None),
            Remark::Serves(Some(search_use)) => (Some((text.serves)(search_use)), None),
            Remark::Serves(None) => (
                None,
                self.likeliest(text.higher_but, odds, appraisal.choices()),
            ),
            Remark::Spare => ((text.reason)(Reason::Spare), None),
            Remark::Mistake(mistake, better) => (
                (text.mistake)(mistake),
                Some((text.better_was)(
                    &self.cell(better),
                    &self.chance(odds, better),
                )),
            ),
        };
        sentences([chance, why.map(String::from), other])
    }

    /// The computer's shot: its reason, and what it chose by. `free` are the cells it could have taken.
    pub fn account(self, explanation: &Explanation, free: Cells) -> String {
        let (text, decision) = (self.review(), explanation.decision);
        let reason = (text.reason)(decision.reason);
        let (basis, other) = match &explanation.odds {
            Some(odds) => (
                (text.its_chance)(&self.chance(odds, decision.cell)),
                reason
                    .is_none()
                    .then(|| self.likeliest(text.chance_at, odds, free))
                    .flatten(),
            ),
            None => ((text.drawn_from)(explanation.candidates.len()), None),
        };
        sentences([reason.map(String::from), Some(basis), other])
    }

    pub fn chance_at(self, odds: &Odds, cell: Cell) -> String {
        (self.review().chance_at)(&self.cell(cell), &self.chance(odds, cell))
    }

    /// The chance of the likeliest cell that a shot could go to.
    pub fn best_chance(self, appraisal: &Appraisal) -> Option<String> {
        self.likeliest(
            self.review().chance_at,
            appraisal.odds(),
            appraisal.choices(),
        )
    }

    fn likeliest(
        self,
        tell: fn(&str, &str) -> String,
        odds: &Odds,
        cells: Cells,
    ) -> Option<String> {
        let cell = odds.likeliest(cells).first()?;
        Some(tell(&self.cell(cell), &self.chance(odds, cell)))
    }
}

fn sentences(parts: [Option<String>; 3]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
