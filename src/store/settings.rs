use engine::{
    Level, Rules, named,
    save::{Data, Document, ReadError, json},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::stored::Stored;
use crate::{
    platform::intl,
    text::{Language, Letters, Words},
};

/// All that the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub level: Level,
    /// Whether the computer draws a new plan for each match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh_plans: bool,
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
            fresh_plans: false,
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

/// The versions differ only in the rules that they can hold.
impl Document for Settings {
    const NEWEST: u32 = 2;

    fn version(&self) -> u32 {
        self.rules.version()
    }

    fn to_json(&self) -> String {
        json(self)
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        data.within_version(data.parse()?)
    }
}

impl Settings {
    pub fn words(&self) -> Words {
        let language = self
            .language
            .unwrap_or_else(|| Language::first_of(&intl::languages()));
        Words {
            language,
            letters: self.letters,
        }
    }
}

/// The two halves of a control's binding.
impl Stored<Settings> {
    pub fn getter<T: Send + Sync + 'static>(self, get: fn(&Settings) -> T) -> Signal<T> {
        Signal::derive(move || get(&self.read()))
    }

    pub fn setter<T: 'static>(self, set: fn(&mut Settings, T)) -> Callback<(T,)> {
        Callback::new(move |(value,)| self.edit(|settings| set(settings, value)))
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
    use engine::{Firing, Fleet, Spacing, save};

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
                firing: Firing::Single,
            },
            level: Level::Admiral,
            fresh_plans: false,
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
}
