//! Words that several pages share about the ways to play.

use engine::{Foe, Level, Theme};

use super::t;

pub fn level(level: Level) -> String {
    match level {
        Level::Cadet => t!("level-cadet"),
        Level::Midshipman => t!("level-midshipman"),
        Level::Admiral => t!("level-admiral"),
    }
}

pub fn foe(foe: Foe) -> String {
    match foe {
        Foe::Level(its) => level(its),
        Foe::Squadron(squadron) => t!("squadron-name", number = squadron.number()),
    }
}

/// A theme of training.
pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::Search => t!("training-theme-search"),
        Theme::AfterHit => t!("training-theme-after-hit"),
        Theme::Line => t!("training-theme-line"),
        Theme::LastShip => t!("training-theme-last-ship"),
        Theme::Hiding => t!("training-theme-hiding"),
    }
}

/// The Admiral's result on a fleet, once it is known.
pub fn admiral(shots: Option<u8>) -> String {
    match shots {
        Some(shots) => t!("summary-admiral-needs", count = shots),
        None => t!("summary-admiral-thinking"),
    }
}

/// A replay's place, after so many shots.
pub fn step_of(step: usize, total: usize) -> String {
    if step < total {
        t!("review-shot-of", number = step + 1, all = total)
    } else {
        t!("review-all-shots", count = total)
    }
}
