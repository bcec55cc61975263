use std::ops::Deref;

use ai::Odds;
use engine::{Cell, Day, Fleet, FleetError, Game, Outcome, Ship, ShipClass, Shot, Spacing, named};
use leptos::prelude::*;

use super::{
    locales::Language,
    strings::{
        CalendarText, DailyText, HelpText, LayoutsText, LinksText, OnlineText, ResultsText,
        ReviewText, RulesEditorText, SettingsText, StatsText, Text, TrainingText,
    },
};
use crate::platform::intl;

named! {
    /// The columns' letters.
    pub enum Letters {
        Latin = "latin",
        Russian = "russian",
    }
}

impl Letters {
    pub const SAMPLES: [&str; Self::ALL.len()] = ["A B C … J", "А Б В … К"];
}

/// The player's language and column letters. It derefs to that language's main strings.
#[derive(Clone, Copy, PartialEq)]
pub struct Words {
    pub language: Language,
    pub letters: Letters,
}

/// The words that the app provides. Untracked: a change of them draws the page anew.
pub fn text() -> Words {
    expect_context::<Memo<Words>>().get_untracked()
}

/// A chance above 0, from 1/10000. Only the certain reads as 100.
pub fn whole_percent(chance: u16) -> u16 {
    ((chance + 50) / 100).clamp(1, (chance / 100).max(99))
}

impl Deref for Words {
    type Target = Text;

    fn deref(&self) -> &Text {
        self.language.text()
    }
}

impl Words {
    pub fn calendar_page(self) -> &'static CalendarText {
        self.language.calendar_page()
    }

    pub fn layouts_page(self) -> &'static LayoutsText {
        self.language.layouts_page()
    }

    pub fn daily_page(self) -> &'static DailyText {
        self.language.daily_page()
    }

    pub fn links(self) -> &'static LinksText {
        self.language.links()
    }

    pub fn settings_page(self) -> &'static SettingsText {
        self.language.settings_page()
    }

    pub fn online_page(self) -> &'static OnlineText {
        self.language.online_page()
    }

    pub fn results(self) -> &'static ResultsText {
        self.language.results()
    }

    pub fn review(self) -> &'static ReviewText {
        self.language.review()
    }

    pub fn rules_editor(self) -> &'static RulesEditorText {
        self.language.rules_editor()
    }

    pub fn statistics(self) -> &'static StatsText {
        self.language.statistics()
    }

    pub fn training_page(self) -> &'static TrainingText {
        self.language.training_page()
    }

    pub fn help_page(self) -> &'static HelpText {
        self.language.help()
    }

    pub fn column(self, column: u8) -> char {
        let letters = match self.letters {
            Letters::Latin => "ABCDEFGHIJ",
            Letters::Russian => "АБВГДЕЖЗИК",
        };
        letters.chars().nth(column.into()).unwrap_or_default()
    }

    /// A capital З would read as 3, so Russian letters are small and take a hyphen: з‑10.
    pub fn cell(self, cell: Cell) -> String {
        match self.letters {
            Letters::Latin => self.spoken_cell(cell),
            Letters::Russian => {
                let letter = "абвгдежзик".chars().nth(cell.column().into());
                format!("{}\u{2011}{}", letter.unwrap_or_default(), cell.row() + 1)
            }
        }
    }

    /// For a screen reader, which would say the hyphen.
    pub fn spoken_cell(self, cell: Cell) -> String {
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

    /// «Эсминец потоплен».
    pub fn sinking(self, class: ShipClass) -> String {
        let mut letters = self.ships_sunk[class as usize].chars();
        // Latin and Cyrillic capitals lie 32 places back. `to_uppercase` would bring its tables.
        let capital = letters
            .next()
            .and_then(|small| char::from_u32(u32::from(small) - 32));
        capital.into_iter().chain(letters).collect()
    }

    /// A message, and then what is wrong with the fleet.
    pub fn with_fleet_error(self, message: &str, error: FleetError) -> String {
        (self.with_cause)(message, (self.bad_fleet)(error))
    }

    /// A custom fleet goes by its board and its ships, which also serves one who did not build it.
    pub fn fleet_name(self, fleet: Fleet) -> String {
        if let Some(index) = fleet.index() {
            return self.fleets[index].to_owned();
        }
        let lengths: Vec<_> = fleet.lengths().iter().map(u8::to_string).collect();
        format!("{0}×{0} ({1})", fleet.size(), lengths.join(", "))
    }

    pub fn rules(self, fleet: Fleet, spacing: Spacing) -> String {
        (self.rules_line)(&self.fleet_name(fleet), spacing)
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
                (self.review().estimate)(&format!("{}%", whole_percent(chance)))
            }
            chance => self.percent(chance),
        }
    }

    pub fn day(self, day: Day) -> String {
        intl::day_name(day.0, self.language.name())
    }

    pub fn game_date(self, game: &Game) -> String {
        intl::date_at(game.began_ms(), self.language.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Topic;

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
        assert_eq!(
            [RUSSIAN.cell(corner), ENGLISH.cell(corner)],
            ["к\u{2011}10", "J10"]
        );
    }

    #[test]
    fn every_sinking_starts_with_its_capital() {
        for &language in Language::ALL {
            let words = Words {
                language,
                ..RUSSIAN
            };
            let classes = ShipClass::of_each(Fleet::Classic, [5, 4, 3, 3, 2, 1].into_iter());
            for class in classes {
                let told = words.sinking(class);
                assert!(told.starts_with(char::is_uppercase), "{told}");
                assert_eq!(told.to_lowercase(), words.ships_sunk[class as usize]);
            }
        }
    }

    #[test]
    fn a_small_chance_is_not_rounded_to_nothing() {
        let percents = [0, 1, 1234, 9999, 10_000].map(|chance| RUSSIAN.percent(chance));
        assert_eq!(percents, ["0%", "0,1%", "12,3%", "99,9%", "100%"]);
    }

    #[test]
    fn every_language_has_the_same_help() {
        let outline = |language: Language| -> Vec<Vec<bool>> {
            let has_picture = |topic: &Topic| topic.illustration.is_some();
            let chapters = language.help().chapters.iter();
            chapters
                .map(|(_, topics)| topics.iter().map(has_picture).collect())
                .collect()
        };
        for &language in Language::ALL {
            assert_eq!(outline(language), outline(Language::Russian));
        }
    }
}
