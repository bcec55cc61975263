use super::{
    BattleView, BySide, Chart, Forfeit, Log, Outcome, Refusal, Seat, Seats, Side, Status, Target,
};
use crate::{
    board::{Cell, Cells},
    rules::{Firing, Layout, Rules},
};

/// A log, and the layouts that this device holds. A fleet that is here answers at once; a shot at
/// one that is not waits for [`Self::answer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    seats: Seats,
    log: Log,
    layouts: BySide<Option<Layout>>,
    /// Each side's own notes on its chart. They are in neither the log nor the record.
    pencilled: BySide<Cells>,
    has_hints: bool,
    /// On paper, the answers so far to a salvo that awaits more.
    said: Vec<Outcome>,
}

impl Battle {
    /// Takes a layout for every side but a remote one, one on paper and a lone shooter.
    pub fn new(
        rules: Rules,
        seats: Seats,
        layouts: BySide<Option<Layout>>,
    ) -> Result<Self, Refusal> {
        let suits = |side: Side| {
            let layout = layouts[side].as_ref();
            match seats.seat(side) {
                Seat::Remote => layout.is_none(),
                Seat::Person if seats.is_on_paper() => layout.is_none(),
                Seat::Person if seats.is_solo() => {
                    layout.is_none() && rules.firing != Firing::Salvo
                }
                Seat::Target(Target::Daily(day) | Target::Practice(day)) => {
                    layout == Some(&day.layout())
                }
                _ => layout.is_some(),
            }
        };
        if !Side::BOTH.into_iter().all(suits) {
            return Err(Refusal::WrongFleets);
        }
        Ok(Self {
            seats,
            log: Log::new(rules, seats),
            layouts,
            pencilled: BySide::default(),
            has_hints: false,
            said: Vec::new(),
        })
    }

    pub fn begin(&mut self, starter: Side) -> Result<(), Refusal> {
        if self.has_begun() {
            return Err(Refusal::WrongPhase);
        }
        self.seats = self.seats.started_by(starter);
        self.log = Log::new(self.log.rules(), self.seats);
        Ok(())
    }

    /// Fires for the side whose turn it is.
    pub fn fire(&mut self, cells: Cells) -> Result<(), Refusal> {
        if !self.has_begun() {
            return Err(Refusal::WrongPhase);
        }
        self.log.fire(cells)?;
        let shooter = self.log.turn();
        let Some(layout) = self.layout(shooter.other()) else {
            return Ok(());
        };
        let mut chart = self.log.chart(shooter).clone();
        let answer = |cell| {
            let outcome = layout.answer(&chart, cell);
            chart.note(cell, outcome);
            outcome
        };
        let outcomes: Vec<_> = cells.iter().map(answer).collect();
        self.note(&outcomes)
    }

    /// Takes the remote side's answers.
    pub fn answer(&mut self, outcomes: &[Outcome]) -> Result<(), Refusal> {
        self.log.check_answers(outcomes)?;
        self.note(outcomes)
    }

    /// Takes one answer from the person whose fleet is on paper. A salvo's wait for its last.
    pub fn answer_aloud(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        if !self.seats.is_on_paper() || self.log.unanswered().is_empty() {
            return Err(Refusal::WrongPhase);
        }
        let said = [&self.said[..], &[outcome]].concat();
        if said.len() == self.log.unanswered().len() as usize {
            self.answer(&said)
        } else {
            self.log.check_answers(&said)?;
            self.said = said;
            Ok(())
        }
    }

    pub fn said(&self) -> &[Outcome] {
        &self.said
    }

    /// What the side whose turn it is knows after so many of those.
    pub fn chart_while_answering(&self, count: usize) -> Chart {
        let mut chart = self.log.chart(self.log.turn()).clone();
        for (cell, &outcome) in self.log.unanswered().iter().zip(&self.said).take(count) {
            chart.note(cell, outcome);
        }
        chart
    }

    /// Changes the answer for a cell that was called. In a salvo that is half answered, the cells
    /// after it are called again.
    pub fn correct(&mut self, cell: Cell, outcome: Outcome) -> Result<(), Refusal> {
        if !self.seats.is_on_paper() {
            return Err(Refusal::WrongPhase);
        }
        match self
            .log
            .unanswered()
            .iter()
            .take(self.said.len())
            .position(|it| it == cell)
        {
            Some(place) => {
                let said = [&self.said[..place], &[outcome]].concat();
                self.log.check_answers(&said)?;
                self.said = said;
            }
            None => {
                self.log.correct(Side::P2, cell, outcome)?;
                self.said.clear();
                self.rub_out_spent_marks();
            }
        }
        Ok(())
    }

    fn note(&mut self, outcomes: &[Outcome]) -> Result<(), Refusal> {
        self.log.answer(outcomes)?;
        self.said.clear();
        self.rub_out_spent_marks();
        Ok(())
    }

    pub fn pencil(&mut self, side: Side, cell: Cell) -> Result<(), Refusal> {
        if self.log.winner().is_some() || !self.log.chart(side).untried().contains(cell) {
            return Err(Refusal::NoTarget(cell));
        }
        let marks = &mut self.pencilled[side];
        *marks = (*marks | cell.into()) - (*marks & cell.into());
        Ok(())
    }

    pub fn pencilled(&self, side: Side) -> Cells {
        self.pencilled[side]
    }

    pub fn hint(&mut self) -> Result<(), Refusal> {
        if !self.seats.allows_hints() {
            return Err(Refusal::WrongPhase);
        }
        self.has_hints = true;
        Ok(())
    }

    pub fn has_hints(&self) -> bool {
        self.has_hints
    }

    /// A pencil mark lasts until its cell is known, or the battle is over.
    fn rub_out_spent_marks(&mut self) {
        for side in Side::BOTH {
            self.pencilled[side] = match self.log.winner() {
                Some(_) => Cells::NONE,
                None => self.pencilled[side] & self.log.chart(side).untried(),
            };
        }
    }

    /// Takes the remote side's layout, once the battle is over.
    pub fn reveal(&mut self, layout: Layout) -> Result<(), Refusal> {
        let (side, rules) = (self.seats.here().other(), self.log.rules());
        if self.log.winner().is_none() || self.layout(side).is_some() {
            return Err(Refusal::WrongPhase);
        }
        if (layout.fleet(), layout.spacing()) != (rules.fleet, rules.spacing) {
            return Err(Refusal::WrongFleets);
        }
        self.log.check_fleet(side, &layout)?;
        self.layouts[side] = Some(layout);
        Ok(())
    }

    /// Only a person forfeits, and only to an opponent.
    pub fn lose(&mut self, side: Side, how: Forfeit) -> Result<(), Refusal> {
        if !self.has_begun() || self.seats.is_solo() || self.seats.computer(side).is_some() {
            return Err(Refusal::WrongPhase);
        }
        self.log.lose(side, how)?;
        self.said.clear();
        self.rub_out_spent_marks();
        Ok(())
    }

    fn has_begun(&self) -> bool {
        self.seats.starter().is_some()
    }

    /// The winner, once every fleet has been seen to give its answers.
    pub fn checked_winner(&self) -> Option<Side> {
        let opponent = self.seats.here().other();
        self.log
            .winner()
            .filter(|_| self.layout(opponent).is_some())
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.layouts[side].as_ref()
    }

    /// What one side may see and do.
    pub fn view(&self, side: Side) -> BattleView {
        let Self { seats, log, .. } = self;
        let called = log.unanswered().iter().nth(self.said.len());
        let own = (!seats.is_solo()).then(|| match log.turn() {
            turn if turn == side => log.chart(side.other()).clone(),
            _ => self.chart_while_answering(self.said.len()),
        });
        let status = match log.winner() {
            Some(winner) => Status::Over { winner },
            None if !log.unanswered().is_empty() && log.turn() == side => {
                Status::Fired(log.unanswered())
            }
            None if let Some(cell) = called => Status::Called(cell),
            None if log.turn() == side => Status::Aiming {
                shots: log.shots_due(),
            },
            None if seats.is_shared() => Status::TurnOver,
            None => Status::Waiting,
        };
        BattleView {
            side,
            status,
            enemy: log.chart(side).clone(),
            pencilled: self.pencilled(side),
            own,
            fleet: self.layout(side).filter(|_| !seats.is_on_table()).cloned(),
            shots: log.corrected(),
            unanswered: match status {
                Status::Fired(cells) => cells,
                _ => Cells::NONE,
            },
            has_salvos: log.rules().firing == Firing::Salvo,
            has_hints: self.has_hints,
            changes_hands: seats.is_shared(),
            is_seen_by_both: seats.is_on_table(),
            is_on_paper: seats.is_on_paper(),
        }
    }
}
