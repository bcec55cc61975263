//! Marks that a person makes by hand, and what can be wrong with them.

use engine::{FleetError, PositionError, Word};

use super::{cell, t, with_fleet_error};

pub fn word(word: Word) -> String {
    match word {
        Word::Miss => t!("word-miss"),
        Word::Hit => t!("word-hit"),
        Word::Sunk => t!("word-sunk"),
    }
}

/// Why a line of `arena` is no position.
pub fn position_error(error: PositionError) -> String {
    let message = t!("position-unreadable");
    let clause = match error {
        PositionError::Fleet(error) => return with_fleet_error(&message, error),
        PositionError::Misfit(_) => return with_fleet_error(&message, FleetError::NoRoom),
        PositionError::MissingField => t!("position-missing-field"),
        PositionError::Spacing => t!("position-spacing"),
        PositionError::RowCount { expected, found } => {
            t!("position-row-count", found = found, expected = expected)
        }
        PositionError::RowLength {
            row,
            expected,
            found,
        } => {
            t!(
                "position-row-length",
                row = row,
                found = found,
                expected = expected
            )
        }
        PositionError::UnknownMark(at) => t!("position-unknown-mark", cell = cell(at)),
        PositionError::BrokenShip(length) => t!("position-broken-ship", length = length),
        PositionError::ExtraShip(length) => t!("position-extra-ship", length = length),
        PositionError::Touching(at) => t!("position-touching", cell = cell(at)),
    };
    t!("with-cause", message = message, clause = clause)
}
