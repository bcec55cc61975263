//! Dates, which the browser writes in the game's language.

use engine::{Day, Game};

use super::language;
use crate::platform::intl;

pub fn day(day: Day) -> String {
    intl::day_name(day.0, &language())
}

pub fn game_date(game: &Game) -> String {
    intl::date_at(game.began_ms(), &language())
}
