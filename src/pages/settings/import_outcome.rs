//! What has come of an import, in the player's language.

use engine::{
    Refusal,
    save::{Cause, Damage, Place, ReadError},
};

use crate::{
    platform::storage,
    store::{ImportError, Imported},
    text::{self, t},
};

/// After one that has worked, the browser is also asked to keep what it has.
pub fn outcome(imported: Result<Imported, ImportError>, is_pasted: bool) -> String {
    match imported {
        Ok(imported) => {
            storage::ask_to_persist();
            told(&imported)
        }
        Err(error) => explain(error, is_pasted),
    }
}

fn told(imported: &Imported) -> String {
    let if_any = |count: usize, told: fn(usize) -> String| (count > 0).then(|| told(count));
    let parts = [
        Some(t!("stats-imported", count = imported.games)),
        if_any(imported.answers, |count| {
            t!("stats-imported-answers", count = count)
        }),
        if_any(imported.left_out, |count| {
            t!("stats-imported-left-out", count = count)
        }),
        if_any(imported.displaced, |count| {
            t!("stats-imported-displaced", count = count)
        }),
    ];
    text::sentences(parts.into_iter().flatten())
}

fn explain(error: ImportError, is_pasted: bool) -> String {
    let cause = match error {
        ImportError::NoRoom => t!("stats-import-no-room"),
        ImportError::Unreadable(ReadError::TooLarge) => t!("stats-import-too-large"),
        ImportError::Unreadable(ReadError::NotJson { .. } | ReadError::Foreign) if is_pasted => {
            t!("stats-paste-cut")
        }
        ImportError::Unreadable(ReadError::NotJson { line }) => {
            t!("stats-import-not-json", line = line)
        }
        ImportError::Unreadable(ReadError::Foreign) => t!("stats-import-foreign"),
        ImportError::Unreadable(ReadError::Newer) => t!("stats-import-newer"),
        ImportError::Unreadable(ReadError::Damaged(damage)) => damaged(&damage),
    };
    text::sentences([cause, t!("stats-nothing-changed")])
}

fn damaged(Damage { cause, place }: &Damage) -> String {
    let cause = match cause {
        Cause::Fleet(error) => text::fleet_fault(*error),
        Cause::Field(_) => t!("stats-damaged-field"),
        Cause::Rules(Refusal::Layout(_) | Refusal::WrongFleets) => t!("stats-damaged-layout"),
        Cause::Rules(_) | Cause::NoCoordinate => t!("stats-damaged-shots"),
        Cause::LongName => t!("stats-damaged-name"),
        Cause::Date => t!("stats-damaged-date"),
        Cause::Unfinished => t!("stats-damaged-unfinished"),
        Cause::Totals | Cause::Record => t!("stats-damaged-totals"),
        Cause::Training => t!("stats-damaged-training"),
    };
    match *place {
        Some(Place::Line(line)) => t!("stats-import-damaged-at-line", cause = cause, line = line),
        Some(Place::Game(game)) => t!("stats-import-damaged-in-game", cause = cause, game = game),
        None => t!("stats-import-damaged", cause = cause),
    }
}
