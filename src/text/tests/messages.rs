//! Plurals, numbers, cells and the help, as a player reads them.

use std::collections::BTreeSet;

use engine::{Cell, Fleet, ShipClass};

use super::{languages, speak};
use crate::text::{
    self, Letters, Variant, t,
    voice::{set_letters, set_variant},
};

#[test]
fn plurals_are_right() {
    let shots = |count: usize| t!("shots", count = count);
    speak("ru");
    let russian = [0, 1, 2, 5, 11, 14, 21, 22, 100, 111].map(shots).join(", ");
    let expected = "0 выстрелов, 1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 14 выстрелов, \
                    21 выстрел, 22 выстрела, 100 выстрелов, 111 выстрелов";
    assert_eq!(russian, expected);
    speak("en");
    assert_eq!([0, 1, 21].map(shots), ["0 shots", "1 shot", "21 shots"]);
}

#[test]
fn an_exact_number_comes_before_its_plural() {
    speak("ru");
    assert_eq!(
        [1, 21].map(|days: u32| t!("streak", days = days)),
        ["серия: 1 день", "21 день подряд"]
    );
}

#[test]
fn a_fraction_has_the_languages_mark_and_its_own_plural() {
    let shots = |tenths| t!("shots", count = text::tenths(tenths));
    speak("ru");
    assert_eq!(
        [410, 451, 5].map(shots),
        ["41,0 выстрела", "45,1 выстрела", "0,5 выстрела"]
    );
    speak("en");
    assert_eq!([10, 393].map(shots), ["1.0 shots", "39.3 shots"]);
}

#[test]
fn a_small_chance_is_not_rounded_to_nothing() {
    speak("ru");
    let percents = [0, 1, 1234, 5000, 9999, 10_000].map(text::percent);
    assert_eq!(percents, ["0%", "0,1%", "12,3%", "50,0%", "99,9%", "100%"]);
}

#[test]
fn a_new_language_brings_its_own_way_with_numbers() {
    let turkish = "decimal-mark = ,\npercent = %{ $number }";
    text::voice::start("tr", turkish.to_owned()).unwrap();
    assert_eq!(text::percent(1234), "%12,3");
}

#[test]
fn russian_letters_skip_short_i() {
    let corner = Cell::new(9, 9).unwrap();
    assert_eq!(text::cell(corner), "J10");
    set_letters(Letters::Russian);
    assert_eq!(
        [text::cell(corner), text::spoken_cell(corner)],
        ["к\u{2011}10", "К10"]
    );
}

#[test]
fn every_sinking_starts_with_its_capital() {
    for language in ["ru", "en"] {
        speak(language);
        for class in ShipClass::of_each(Fleet::Classic, [5, 4, 3, 3, 2, 1].into_iter()) {
            let told = text::sinking(class);
            assert!(told.starts_with(char::is_uppercase), "{told}");
            assert_eq!(told.to_lowercase(), text::ship_sunk(class));
        }
    }
}

#[test]
fn every_language_has_the_whole_help() {
    for language in languages() {
        speak(&language);
        let chapters = text::help_chapters().into_iter();
        for topic in chapters.flat_map(|chapter| chapter.topics) {
            for words in [topic.title, topic.body] {
                assert!(!words.starts_with("help-"), "{language} lacks {words}");
            }
        }
    }
}

#[test]
fn every_language_has_its_own_words_for_each_squadron_and_chapter() {
    for language in languages() {
        speak(&language);
        let different =
            |count: u8, words: fn(u8) -> String| BTreeSet::from_iter((1..=count).map(words)).len();
        assert_eq!(
            different(24, |number| t!("squadron-name", number = number)),
            24
        );
        assert_eq!(
            different(24, |number| t!("squadron-hint", number = number)),
            24
        );
        assert_eq!(
            [text::chapter, text::chapter_idea].map(|words| different(6, words)),
            [6, 6]
        );
    }
}

#[test]
fn a_variant_changes_only_the_messages_that_have_it() {
    let said = || [t!("report-miss"), t!("report-hit"), t!("two-players")];
    speak("ru");
    set_variant(Variant::School, true);
    assert_eq!(said(), ["Мимо", "Ранил", "Вдвоём на одном телефоне"]);
    set_variant(Variant::School, false);
    set_variant(Variant::Large, true);
    assert_eq!(said(), ["Мимо", "Попадание", "Вдвоём за одним экраном"]);
}
