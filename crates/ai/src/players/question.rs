//! What a player is asked, and its answer.

use engine::{Cells, ComputerTurn, Position};
use serde::{Deserialize, Serialize};

use super::{
    cadet,
    decision::{Decision, Explanation},
    expert, midshipman,
    outlook::Outlook,
    patrol,
    player::Player,
    reasons, salvo,
};

/// All that a player's shots depend on.
///
/// ```
/// use ai::{Player, Question};
///
/// let line = "5x5:3,2 apart xx.../...../...../...../.....";
/// let question = Question { player: Player::Admiral, plan: 7, shots: 2, position: line.parse().unwrap() };
/// let cells = question.cells().unwrap();
/// assert_eq!(cells.len(), 2);
/// assert!(cells.contains("C1".parse().unwrap()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Question {
    pub player: Player,
    /// 0 is the usual plan.
    pub plan: u32,
    /// How many cells it fires at before any answer.
    pub shots: u32,
    pub position: Position,
}

impl From<ComputerTurn> for Question {
    fn from(turn: ComputerTurn) -> Self {
        Self {
            player: turn.computer.foe.into(),
            plan: turn.computer.plan,
            shots: turn.shots,
            position: turn.position,
        }
    }
}

impl Question {
    /// Where the player fires: at every untried cell, if those are fewer than its shots. A position
    /// that a legal fleet gave always has an answer, until the fleet is sunk.
    pub fn cells(&self) -> Option<Cells> {
        let shots = self.explain()?;
        Some(shots.iter().map(|shot| shot.decision.cell).collect())
    }

    /// The same cells in reading order, each with what it was based on.
    pub fn explain(&self) -> Option<Vec<Explanation>> {
        let Self { plan, position, .. } = self;
        if position.afloat().is_empty() {
            return None;
        }
        let shots = self.shots.min(position.untried().len());
        let by_odds = |outlook: Outlook| {
            let picks = match shots {
                1 => vec![expert::evaluate(&outlook, *plan)?],
                _ => salvo::choose(&outlook, *plan, shots)?,
            };
            Some(reasons::explain(&outlook, &picks))
        };
        let chosen = match self.player {
            Player::Cadet => cadet::explain(position, *plan, shots),
            Player::Midshipman => midshipman::explain(position, *plan, shots),
            Player::Patrol(gunner, route) => patrol::explain(gunner, route, position, *plan, shots),
            Player::Admiral => by_odds(Outlook::admiral(position, shots)),
            Player::Coach => by_odds(Outlook::coach(position, shots)),
        }?;
        let at = |cell| chosen.iter().find(|shot| shot.decision.cell == cell);
        Some(position.untried().iter().filter_map(at).cloned().collect())
    }
}

/// The player's single shot by the usual plan. [`Question`] has salvos and other plans.
pub fn choose(player: Player, position: &Position) -> Option<Decision> {
    explain(player, position).map(|explanation| explanation.decision)
}

/// The decision of [`choose`], with what it was based on.
pub fn explain(player: Player, position: &Position) -> Option<Explanation> {
    let question = Question {
        player,
        plan: 0,
        shots: 1,
        position: position.clone(),
    };
    question.explain()?.pop()
}
