//! What a player is asked, and its answer.

use engine::{Cells, Position};

use super::{
    cadet, decision::Explanation, expert, midshipman, outlook::Outlook, player::Player, reasons,
    salvo,
};

/// All that a player's shots depend on.
///
/// ```
/// use ai::{Player, Turn};
///
/// let line = "5x5:3,2 apart xx.../...../...../...../.....";
/// let turn = Turn { player: Player::Admiral, plan: 7, shots: 2, position: line.parse().unwrap() };
/// let cells = turn.cells().unwrap();
/// assert_eq!(cells.len(), 2);
/// assert!(cells.contains(engine::Cell::parse("C1").unwrap()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub player: Player,
    /// 0 is the usual plan.
    pub plan: u32,
    /// How many cells it fires at before any answer.
    pub shots: u32,
    pub position: Position,
}

impl Turn {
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
                1 => vec![expert::evaluate(&outlook, *plan)?.0],
                _ => salvo::choose(&outlook, *plan, shots)?,
            };
            Some(reasons::explain(&outlook, &picks))
        };
        let chosen = match self.player {
            Player::Cadet => cadet::explain(position, *plan, shots),
            Player::Midshipman => midshipman::explain(position, *plan, shots),
            Player::Admiral => by_odds(Outlook::admiral(position, shots)),
            Player::Coach => by_odds(Outlook::coach(position, shots)),
        }?;
        let at = |cell| chosen.iter().find(|shot| shot.decision.cell == cell);
        Some(position.untried().iter().filter_map(at).cloned().collect())
    }
}
