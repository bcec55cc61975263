//! What is wrong with a damaged save, in a form that any language can word.

use std::fmt;

use crate::{
    play::Refusal,
    rules::{FleetError, LayoutError},
};

/// A fault, and where it is if that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub cause: Cause,
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// A field is missing or holds what it can't. The text is the parser's.
    #[error("{0}")]
    Field(String),
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("a name is too long")]
    LongName,
    #[error("a shot is not a coordinate")]
    NoCoordinate,
    #[error("the id is no possible date")]
    Date,
    #[error("the match is not finished")]
    Unfinished,
    #[error("the totals are out of order")]
    Totals,
    #[error("a record has an impossible number of shots")]
    Record,
    #[error("an answer to an exercise is impossible")]
    Training,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Game(usize),
}

impl Cause {
    /// Serde hands on an error as text alone, so a fleet's is known again by its words.
    pub(super) fn of_field(error: &serde_json::Error) -> Self {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let text = error.to_string().trim_end_matches(&place).to_owned();
        let mut errors = FleetError::ALL.into_iter();
        let known = errors.find(|error| error.message() == text);
        known.map_or(Self::Field(text), Self::Fleet)
    }
}

impl From<LayoutError> for Cause {
    fn from(error: LayoutError) -> Self {
        Self::Rules(error.into())
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = &self.cause;
        match self.place {
            None => write!(f, "{cause}"),
            Some(Place::Line(line)) => write!(f, "{cause}, at line {line}"),
            Some(Place::Game(game)) => write!(f, "{cause}, in game {game}"),
        }
    }
}
