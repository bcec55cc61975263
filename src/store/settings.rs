use engine::{
    Firing, Fleet, FleetError, Level, Rules, Spacing, friends_name, named,
    save::{Damage, Data, Document, ReadError, json},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::stored::Stored;
use crate::text::Letters;

/// All that the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The last named fleet and the two switches. House rules lie over them, so that they are not
    /// forgotten, and so that the first release can read them.
    #[serde(rename = "rules")]
    plain_rules: Rules,
    /// The last custom fleet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_fleet: Option<Fleet>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    plays_own_fleet: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub salvo: bool,
    pub level: Level,
    /// Whether the computer draws a new plan for each match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh_plans: bool,
    pub names: [String; 2],
    pub on_table: bool,
    /// A language's tag. `None` follows the browser, as does a tag that the site lacks.
    pub language: Option<String>,
    pub letters: Letters,
    pub theme: Theme,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    /// Whether an online opponent's set phrases are hidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mutes_phrases: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            plain_rules: Rules::default(),
            own_fleet: None,
            plays_own_fleet: false,
            salvo: false,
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
            mutes_phrases: false,
        }
    }
}

/// Version 2 may have a custom fleet or salvos among its `rules`. Version 1 can hold them all.
impl Document for Settings {
    const NEWEST: u32 = 2;

    fn version(&self) -> u32 {
        1
    }

    fn to_json(&self) -> String {
        json(self)
    }

    fn read(data: Data) -> Result<Self, ReadError> {
        let mut settings: Self = data.parse()?;
        let stated = settings.rules();
        settings.plain_rules.fleet = match settings.plain_rules.fleet {
            Fleet::Custom(_) => Fleet::default(),
            named => named,
        };
        if settings.plain_rules.firing == Firing::Salvo {
            settings.plain_rules.firing = Firing::default();
        }
        settings.set_firing(stated.firing);
        if settings.try_fleet(stated.fleet, stated.spacing) {
            return Ok(settings);
        }
        Err(ReadError::Damaged(Damage {
            cause: FleetError::NoRoom.into(),
            place: None,
        }))
    }
}

impl Settings {
    /// The next match's rules. Their fleet always fits.
    pub fn rules(&self) -> Rules {
        let mut rules = self.plain_rules;
        if let Some(own) = self.own_fleet.filter(|_| self.plays_own_fleet) {
            rules.fleet = own;
        }
        if self.salvo {
            rules.firing = Firing::Salvo;
        }
        rules
    }

    /// What the phone's owner is called by friends elsewhere: the first of two players' names.
    pub fn own_name(&self) -> String {
        friends_name(&self.names[0])
    }

    pub fn own_fleet(&self) -> Option<Fleet> {
        self.own_fleet
    }

    /// Puts back an earlier custom fleet, unless the present one is chosen.
    pub fn restore_own_fleet(&mut self, earlier: Option<Fleet>) {
        if !self.plays_own_fleet {
            self.own_fleet = earlier;
        }
    }

    /// Takes a fleet and a spacing if they go together, and says whether they do.
    pub fn try_fleet(&mut self, fleet: Fleet, spacing: Spacing) -> bool {
        if !fleet.fits(spacing) {
            return false;
        }
        self.plain_rules.spacing = spacing;
        self.plays_own_fleet = matches!(fleet, Fleet::Custom(_));
        if self.plays_own_fleet {
            self.own_fleet = Some(fleet);
        } else {
            self.plain_rules.fleet = fleet;
        }
        true
    }

    pub fn set_firing(&mut self, firing: Firing) {
        self.salvo = firing == Firing::Salvo;
        if !self.salvo {
            self.plain_rules.firing = firing;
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

    /// [`Settings::try_fleet`], for a control.
    pub fn fleet_setter(self) -> Callback<(Fleet, Spacing), bool> {
        Callback::new(move |(fleet, spacing)| {
            let mut is_taken = false;
            self.edit(|settings| is_taken = settings.try_fleet(fleet, spacing));
            is_taken
        })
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
    use engine::save;

    use super::*;

    #[test]
    fn settings_of_version_1_still_open() {
        let stored = r#"{"sea_battle":1,"data":{"rules":{"fleet":"quick","spacing":"touching","extra_shot":false},
            "level":"admiral","names":["Аня",""],"on_table":true,"language":"en","letters":"russian",
            "theme":"dark","pace":"fast","sound":false,"vibration":false}}"#;
        let expected = Settings {
            plain_rules: Rules {
                fleet: Fleet::Quick,
                spacing: Spacing::Touching,
                firing: Firing::Single,
            },
            own_fleet: None,
            plays_own_fleet: false,
            salvo: false,
            level: Level::Admiral,
            fresh_plans: false,
            names: ["Аня".into(), String::new()],
            on_table: true,
            language: Some("en".into()),
            letters: Letters::Russian,
            theme: Theme::Dark,
            pace: Pace::Fast,
            sound: false,
            vibration: false,
            mutes_phrases: false,
        };
        assert_eq!(save::read(stored), Ok(expected));
    }

    /// It fits only if ships may touch.
    fn tight() -> Fleet {
        Fleet::custom(5, &[5, 5, 5, 1]).unwrap()
    }

    #[test]
    fn house_rules_lie_over_the_plain_ones_and_need_no_new_version() {
        let mut settings = Settings::default();
        settings.try_fleet(Fleet::Quick, Spacing::Apart);
        settings.set_firing(Firing::Single);
        settings.try_fleet(tight(), Spacing::Touching);
        settings.set_firing(Firing::Salvo);

        let stored = save::write(&settings);
        let plain = r#"{"sea_battle":1,"data":{"rules":{"fleet":"quick","spacing":"touching","extra_shot":false},"#;
        assert!(stored.starts_with(plain), "{stored}");
        let mut settings: Settings = save::read(&stored).unwrap();
        let Rules { fleet, firing, .. } = settings.rules();
        assert_eq!((fleet, firing), (tight(), Firing::Salvo));

        settings.salvo = false;
        settings.try_fleet(Fleet::Notebook, Spacing::Apart);
        let Rules { fleet, firing, .. } = settings.rules();
        assert_eq!((fleet, firing), (Fleet::Notebook, Firing::Single));
        assert_eq!(settings.own_fleet(), Some(tight()));
    }

    #[test]
    fn a_fleet_with_no_room_is_neither_taken_nor_read() {
        let mut settings = Settings::default();
        assert!(!settings.try_fleet(tight(), Spacing::Apart));
        assert_eq!(settings, Settings::default());

        assert!(settings.try_fleet(tight(), Spacing::Touching));
        let apart = save::write(&settings).replace("touching", "apart");
        let read = save::read::<Settings>(&apart);
        assert!(matches!(read, Err(ReadError::Damaged(_))), "{read:?}");
    }

    #[test]
    fn settings_of_version_2_open() {
        let mut expected = Settings::default();
        let stored = save::write(&expected)
            .replace(":1,", ":2,")
            .replace(r#""classic""#, r#""5x5:5,5,5,1","salvo":true"#)
            .replace("apart", "touching");
        expected.try_fleet(tight(), Spacing::Touching);
        expected.salvo = true;
        assert_eq!(save::read(&stored), Ok(expected));
    }
}
