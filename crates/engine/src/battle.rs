use crate::{BattleView, Cell, Chart, Layout, LayoutError, Mode, Outcome, Rules, Side};

/// A shot and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub side: Side,
    pub cell: Cell,
    pub outcome: Outcome,
}

/// Why an action was not taken. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is in another phase")]
    WrongPhase,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("{0} can't be fired at")]
    NoTarget(Cell),
    #[error("the fleets don't suit the mode")]
    WrongFleets,
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

/// The referee of an exchange of fire: the only thing that holds both fleets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub rules: Rules,
    pub mode: Mode,
    /// Each side's own fleet. A lone hunter has none.
    layouts: [Option<Layout>; 2],
    /// What each side knows of the other's board.
    charts: [Chart; 2],
    shots: Vec<Shot>,
    turn: Side,
}

impl Battle {
    pub fn new(
        rules: Rules,
        mode: Mode,
        first: Option<Layout>,
        second: Layout,
    ) -> Result<Self, Refusal> {
        let wrong_day = matches!(mode, Mode::Daily(day) if day.layout() != second);
        if wrong_day || first.is_none() != mode.is_solo() {
            return Err(Refusal::WrongFleets);
        }
        let chart = Chart::new(rules.fleet, rules.spacing);
        Ok(Self {
            rules,
            mode,
            layouts: [first, Some(second)],
            charts: [chart.clone(), chart],
            shots: Vec::new(),
            turn: mode.starter(),
        })
    }

    /// Fires for the side whose turn it is.
    pub fn fire(&mut self, cell: Cell) -> Result<(), Refusal> {
        let side = self.turn;
        if self.is_over() {
            return Err(Refusal::WrongPhase);
        }
        let chart = &mut self.charts[side.index()];
        let target = self.layouts[side.other().index()].as_ref();
        let target = target
            .filter(|_| chart.untried().contains(cell))
            .ok_or(Refusal::NoTarget(cell))?;

        let outcome = target.answer(chart, cell);
        chart.note(cell, outcome);
        self.shots.push(Shot {
            side,
            cell,
            outcome,
        });

        let fires_again = self.mode.is_solo() || self.rules.extra_shot && outcome.is_hit();
        if !fires_again && !self.is_over() {
            self.turn = side.other();
        }
        Ok(())
    }

    /// The side that fires next; once the battle is over, the winner.
    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn is_over(&self) -> bool {
        self.chart(self.turn).is_finished()
    }

    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.layouts[side.index()].as_ref()
    }

    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side.index()]
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// What one side may see.
    pub fn view(&self, side: Side) -> BattleView {
        BattleView {
            mode: self.mode,
            side,
            turn: self.turn,
            enemy: self.chart(side).clone(),
            own: self.chart(side.other()).clone(),
            fleet: self
                .layout(side)
                .filter(|_| !self.mode.is_on_table())
                .cloned(),
            shots: self.shots.clone(),
        }
    }
}
