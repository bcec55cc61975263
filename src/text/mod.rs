//! The interface's words: one typed table for each language, and the phrases made from them.

mod en;
mod ru;
mod table;

use std::ops::Deref;

use ai::Odds;
use engine::{Cell, Day, Fleet, Mode, Outcome, Ship, Shot, Side, Spacing};
use leptos::prelude::*;

pub use self::table::{Chapter, Illustration, Topic};
use self::table::{ResultsText, ReviewText, StatsText, Text};
use crate::{
    platform::intl,
    state::{Language, Letters, state},
};

/// The player's language and column letters. It derefs to that language's table.
#[derive(Clone, Copy)]
pub struct Words {
    language: Language,
    letters: Letters,
}

/// Untracked: a change of language redraws the whole page.
pub fn text() -> Words {
    let settings = state().settings.read_untracked();
    Words {
        language: settings.language(),
        letters: settings.letters,
    }
}

impl Deref for Words {
    type Target = Text;

    fn deref(&self) -> &Text {
        self.either(&ru::TEXT, &en::TEXT)
    }
}

impl Words {
    fn either<T>(self, russian: T, english: T) -> T {
        match self.language {
            Language::Russian => russian,
            Language::English => english,
        }
    }

    pub fn results(self) -> &'static ResultsText {
        self.either(&ru::results::TEXT, &en::results::TEXT)
    }

    pub fn review(self) -> &'static ReviewText {
        self.either(&ru::review::TEXT, &en::review::TEXT)
    }

    pub fn statistics(self) -> &'static StatsText {
        self.either(&ru::stats::TEXT, &en::stats::TEXT)
    }

    pub fn help_chapters(self) -> &'static [Chapter] {
        self.either(ru::help::CHAPTERS, en::help::CHAPTERS)
    }

    pub fn column(self, column: u8) -> char {
        let letters = match self.letters {
            Letters::Latin => "ABCDEFGHIJ",
            Letters::Russian => "АБВГДЕЖЗИК",
        };
        letters.chars().nth(column.into()).unwrap_or_default()
    }

    pub fn cell(self, cell: Cell) -> String {
        format!("{}{}", self.column(cell.column()), cell.row() + 1)
    }

    pub fn ship(self, ship: Ship) -> String {
        match ship.length() {
            1 => self.cell(ship.origin()),
            _ => format!("{}–{}", self.cell(ship.origin()), self.cell(ship.end())),
        }
    }

    /// «C7, мимо».
    pub fn shot(self, shot: Shot) -> String {
        let cell = self.cell(shot.cell);
        match shot.outcome {
            Outcome::Miss => format!("{cell}, {}", self.cell_miss),
            Outcome::Hit => format!("{cell}, {}", self.cell_hit),
            Outcome::Sunk(ship) if ship.length() == 1 => format!("{cell}, {}", self.cell_sunk),
            Outcome::Sunk(ship) => format!("{cell}, {} {}", self.cell_sunk, self.ship(ship)),
        }
    }

    pub fn rules(self, fleet: Fleet, spacing: Spacing) -> String {
        format!(
            "{}, {}",
            self.fleets[fleet as usize], self.spacings[spacing as usize]
        )
    }

    /// How a match ended, told to `P1` unless friends played it.
    pub fn result(self, mode: Mode, winner: Side, name: &str) -> String {
        match (mode, winner) {
            (Mode::Friends { .. }, _) => (self.winner_is)(name),
            (Mode::Computer { .. }, Side::P1) => self.victory.to_owned(),
            (Mode::Computer { .. }, Side::P2) => self.defeat.to_owned(),
            (Mode::Daily(_) | Mode::Challenge, _) => self.fleet_sunk.to_owned(),
        }
    }

    pub fn admiral(self, shots: Option<u8>) -> String {
        shots.map_or_else(
            || self.results().admiral_thinking.to_owned(),
            |shots| (self.results().admiral_needs)(shots.into()),
        )
    }

    /// A replay's place, after so many shots.
    pub fn step_of(self, step: usize, total: usize) -> String {
        if step < total {
            (self.review().shot_of)(step + 1, total)
        } else {
            (self.review().all_shots)(total)
        }
    }

    pub fn tenths(self, tenths: u16) -> String {
        format!("{}{}{}", tenths / 10, self.decimal_mark, tenths % 10)
    }

    /// A chance in 1/10000. Only the impossible and the certain read as 0% and 100%.
    pub fn percent(self, chance: u16) -> String {
        match chance {
            0 | 10_000.. => format!("{}%", chance / 100),
            _ => self.tenths(((chance + 5) / 10).clamp(1, 999)) + "%",
        }
    }

    /// A cell's chance, marked if it is an estimate.
    pub fn chance(self, odds: &Odds, cell: Cell) -> String {
        match odds.chance(cell) {
            chance @ 1..Odds::CERTAIN if !odds.is_exact() => {
                (self.review().estimate)(&format!("{}%", ((chance + 50) / 100).clamp(1, 99)))
            }
            chance => self.percent(chance),
        }
    }

    pub fn day(self, day: Day) -> String {
        intl::day_name(day, self.language.name())
    }

    pub fn game_date(self, id: u64) -> String {
        intl::game_date(id, self.language.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUSSIAN: Words = Words {
        language: Language::Russian,
        letters: Letters::Russian,
    };
    const ENGLISH: Words = Words {
        language: Language::English,
        letters: Letters::Latin,
    };

    #[test]
    fn plurals_are_right() {
        let russian = [0, 1, 2, 5, 11, 14, 21, 22, 100, 111]
            .map(RUSSIAN.shots)
            .join(", ");
        let expected = "0 выстрелов, 1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 14 выстрелов, \
                        21 выстрел, 22 выстрела, 100 выстрелов, 111 выстрелов";
        assert_eq!(russian, expected);
        assert_eq!(
            [0, 1, 21].map(ENGLISH.shots),
            ["0 shots", "1 shot", "21 shots"]
        );
    }

    #[test]
    fn russian_letters_skip_short_i() {
        let corner = Cell::new(9, 9).unwrap();
        assert_eq!([RUSSIAN.cell(corner), ENGLISH.cell(corner)], ["К10", "J10"]);
    }

    #[test]
    fn a_small_chance_is_not_rounded_to_nothing() {
        let percents = [0, 1, 1234, 9999, 10_000].map(|chance| RUSSIAN.percent(chance));
        assert_eq!(percents, ["0%", "0,1%", "12,3%", "99,9%", "100%"]);
    }

    #[test]
    fn both_languages_have_the_same_help() {
        let outline = |words: Words| -> Vec<Vec<bool>> {
            let chapters = words.help_chapters().iter();
            chapters
                .map(|(_, topics)| {
                    topics
                        .iter()
                        .map(|topic| topic.illustration.is_some())
                        .collect()
                })
                .collect()
        };
        assert_eq!(outline(RUSSIAN), outline(ENGLISH));
    }
}
