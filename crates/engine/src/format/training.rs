//! The answers to exercises, in storage and in the history file. Version 2 adds the theme of hiding.

use serde::{Serialize, Serializer};

use super::{
    hash::hash,
    save::{Cause, Data, Document, ReadError, damaged},
};
use crate::{
    play::{Day, Position, Ticket},
    stats::{Answer, Theme, Training},
};

/// The id, the day, the theme, the position's key, and its text if the answer was wrong.
pub(super) type SavedAnswer = (u64, Day, Theme, u32, String);

impl Position {
    pub(crate) fn key(&self) -> u32 {
        hash(&self.to_string())
    }
}

impl Training {
    pub(super) fn saved(&self) -> Vec<SavedAnswer> {
        let saved = |answer: &Answer| {
            let failed = answer.failed.as_ref().map(Position::to_string);
            (
                answer.id,
                answer.day,
                answer.theme,
                answer.key,
                failed.unwrap_or_default(),
            )
        };
        self.0.iter().map(saved).collect()
    }

    pub(super) fn from_saved(saved: Vec<SavedAnswer>) -> Result<Self, ReadError> {
        let answer = |(id, day, theme, key, text): SavedAnswer| {
            let failed: Option<Position> =
                (!text.is_empty()).then(|| text.parse()).transpose().ok()?;
            let is_sound =
                id <= Ticket::GREATEST_ID && failed.iter().all(|position| position.key() == key);
            is_sound.then_some(Answer {
                id,
                day,
                theme,
                key,
                failed,
            })
        };
        let answers: Option<Vec<_>> = saved.into_iter().map(answer).collect();
        answers
            .filter(|answers| answers.is_sorted_by(|a, b| a.order() < b.order()))
            .map(Self)
            .ok_or(damaged(Cause::Training))
    }
}

impl Serialize for Training {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved().serialize(serializer)
    }
}

impl Document for Training {
    const VERSION: u32 = 2;

    fn read(data: Data) -> Result<Self, ReadError> {
        Self::from_saved(data.parse()?)
    }
}
