use engine::{Level, Rules, named, save::Document};
use serde::{Deserialize, Serialize};

use crate::platform::intl;

/// All that the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub level: Level,
    pub names: [String; 2],
    pub on_table: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub letters: Letters,
    pub theme: Theme,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            level: Level::default(),
            names: Default::default(),
            on_table: false,
            language: None,
            letters: Letters::Latin,
            theme: Theme::Auto,
            pace: Pace::Normal,
            sound: true,
            vibration: true,
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn language(&self) -> Language {
        self.language
            .unwrap_or_else(|| Language::first_of(&intl::languages()))
    }
}

named! {
    pub enum Language {
        Russian = "ru",
        English = "en",
    }
}

impl Language {
    fn first_of(tags: &[String]) -> Self {
        tags.iter()
            .find_map(|tag| Self::from_name(tag.split('-').next()?))
            .unwrap_or(Self::English)
    }
}

named! {
    /// The columns' letters.
    pub enum Letters {
        Latin = "latin",
        Russian = "russian",
    }
}

named! {
    pub enum Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

named! {
    /// How fast the computer fires.
    pub enum Pace {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
    }
}

impl Pace {
    pub fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 1400,
            Self::Normal => 750,
            Self::Fast => 200,
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Fleet, Spacing, save};

    use super::*;

    #[test]
    fn settings_of_version_1_still_open() {
        let stored = r#"{"sea_battle":1,"data":{"rules":{"fleet":"quick","spacing":"touching","extra_shot":false},
            "level":"admiral","names":["Аня",""],"on_table":true,"language":"en","letters":"russian",
            "theme":"dark","pace":"fast","sound":false,"vibration":false}}"#;
        let expected = Settings {
            rules: Rules {
                fleet: Fleet::Quick,
                spacing: Spacing::Touching,
                extra_shot: false,
            },
            level: Level::Admiral,
            names: ["Аня".into(), String::new()],
            on_table: true,
            language: Some(Language::English),
            letters: Letters::Russian,
            theme: Theme::Dark,
            pace: Pace::Fast,
            sound: false,
            vibration: false,
        };
        assert_eq!(save::read(stored), Ok(expected));
    }

    #[test]
    fn the_browsers_first_known_language_wins() {
        let first_of = |tags: [&str; 2]| Language::first_of(&tags.map(String::from));
        assert_eq!(first_of(["kk-KZ", "ru-RU"]), Language::Russian);
        assert_eq!(first_of(["en-GB", "ru"]), Language::English);
        assert_eq!(first_of(["de", "rue"]), Language::English);
    }
}
