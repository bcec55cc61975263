//! The languages. To add one, copy a locale's folder and name it here.

mod en;
mod ru;

use engine::named;

use super::strings::{
    CalendarText, DailyText, HelpText, LayoutsText, LinksText, OnlineText, ResultsText, ReviewText,
    RulesEditorText, SettingsText, StatsText, Text, TrainingText,
};

/// Each part has a function of its own: one struct of all the parts would bring the lazily loaded
/// strings into the first download.
macro_rules! languages {
    ($($language:ident = $tag:literal in $locale:ident,)+) => {
        named! {
            pub enum Language {
                $($language = $tag,)+
            }
        }

        impl Language {
            pub fn text(self) -> &'static Text {
                match self { $(Self::$language => &$locale::TEXT,)+ }
            }

            pub(super) fn calendar_page(self) -> &'static CalendarText {
                match self { $(Self::$language => &$locale::calendar::TEXT,)+ }
            }

            pub(super) fn daily_page(self) -> &'static DailyText {
                match self { $(Self::$language => &$locale::daily::TEXT,)+ }
            }

            pub(super) fn layouts_page(self) -> &'static LayoutsText {
                match self { $(Self::$language => &$locale::layouts::TEXT,)+ }
            }

            pub(super) fn links(self) -> &'static LinksText {
                match self { $(Self::$language => &$locale::links::TEXT,)+ }
            }

            pub(super) fn settings_page(self) -> &'static SettingsText {
                match self { $(Self::$language => &$locale::settings::TEXT,)+ }
            }

            pub(super) fn online_page(self) -> &'static OnlineText {
                match self { $(Self::$language => &$locale::online::TEXT,)+ }
            }

            pub(super) fn results(self) -> &'static ResultsText {
                match self { $(Self::$language => &$locale::results::TEXT,)+ }
            }

            pub(super) fn review(self) -> &'static ReviewText {
                match self { $(Self::$language => &$locale::review::TEXT,)+ }
            }

            pub(super) fn rules_editor(self) -> &'static RulesEditorText {
                match self { $(Self::$language => &$locale::rules_editor::TEXT,)+ }
            }

            pub(super) fn statistics(self) -> &'static StatsText {
                match self { $(Self::$language => &$locale::stats::TEXT,)+ }
            }

            pub(super) fn training_page(self) -> &'static TrainingText {
                match self { $(Self::$language => &$locale::training::TEXT,)+ }
            }

            pub(super) fn help(self) -> &'static HelpText {
                match self { $(Self::$language => &$locale::help::TEXT,)+ }
            }
        }
    };
}

languages! {
    Russian = "ru" in ru,
    English = "en" in en,
}

impl Language {
    /// The first of a browser's languages that the game speaks, or else English.
    pub fn first_of(tags: &[String]) -> Self {
        tags.iter()
            .find_map(|tag| Self::from_name(tag.split('-').next()?))
            .unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_first_known_language_wins() {
        let first_of = |tags: [&str; 2]| Language::first_of(&tags.map(String::from));
        assert_eq!(first_of(["kk-KZ", "ru-RU"]), Language::Russian);
        assert_eq!(first_of(["en-GB", "ru"]), Language::English);
        assert_eq!(first_of(["de", "rue"]), Language::English);
    }
}
