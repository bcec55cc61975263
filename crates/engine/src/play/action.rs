use super::{Outcome, Side};
use crate::{
    board::{Cell, Cells},
    rules::{Edit, LayoutError},
};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the layout that is being placed.
    Edit(Edit),
    /// Ends a side's placement.
    Ready,
    /// Two people who are placing their fleets choose whether the battle shows them.
    PutOnTable(bool),
    /// Opens a battle whose seats left it to a coin who starts.
    Begin {
        starter: Side,
    },
    /// Fires at all these cells at once: without salvos, at one. They are answered in reading order.
    Salvo {
        side: Side,
        cells: Cells,
    },
    /// On paper, answers the first of the computer's shots that await an answer.
    Answer(Outcome),
    /// On paper, changes an earlier answer. The computer takes back any shot that awaits one.
    Correct {
        cell: Cell,
        outcome: Outcome,
    },
    /// Pencils out an untried cell for the side that is looking, or rubs that mark out.
    Pencil(Cell),
    /// Notes that the player has been shown the odds, which is allowed only against the computer.
    Hint,
    /// Gives the phone away, once the shooter has seen the turn's last shot.
    Pass,
    /// Lifts the cover.
    Uncover,
    Resign {
        side: Side,
    },
}

/// Why a step was not taken. A refused step changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is in another phase")]
    WrongPhase,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("the last shot has not been answered")]
    Unanswered,
    #[error("{0} can't be fired at")]
    NoTarget(Cell),
    #[error("the turn has another number of shots")]
    WrongCount,
    #[error("the answer to {0} is false")]
    FalseAnswer(Cell),
    #[error("the fleets or the rules don't suit the seats")]
    WrongFleets,
    #[error(transparent)]
    Layout(#[from] LayoutError),
}
