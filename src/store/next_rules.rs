use engine::{Firing, Fleet, Rules, Spacing};
use serde::{Deserialize, Serialize};

/// The next match's rules, as the menu's controls hold them. Their fleet always fits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextRules {
    fleet: Fleet,
    /// The last custom fleet, chosen or not.
    own_fleet: Option<Fleet>,
    spacing: Spacing,
    /// It keeps its state while salvos take its place.
    pub extra_shot: bool,
    pub salvo: bool,
}

impl Default for NextRules {
    fn default() -> Self {
        Rules::default().into()
    }
}

impl From<Rules> for NextRules {
    fn from(rules: Rules) -> Self {
        Self {
            fleet: rules.fleet,
            own_fleet: custom(rules.fleet),
            spacing: rules.spacing,
            extra_shot: rules.firing != Firing::Single,
            salvo: rules.firing == Firing::Salvo,
        }
    }
}

impl NextRules {
    pub fn rules(self) -> Rules {
        let firing = match (self.salvo, self.extra_shot) {
            (true, _) => Firing::Salvo,
            (false, true) => Firing::ExtraShot,
            (false, false) => Firing::Single,
        };
        Rules {
            fleet: self.fleet,
            spacing: self.spacing,
            firing,
        }
    }

    pub fn own_fleet(self) -> Option<Fleet> {
        self.own_fleet
    }

    /// Puts back an earlier custom fleet, unless the present one is chosen.
    pub fn restore_own_fleet(&mut self, earlier: Option<Fleet>) {
        self.own_fleet = custom(self.fleet).or(earlier);
    }

    /// Takes a fleet and a spacing if they go together, and says whether they do.
    pub fn try_fleet(&mut self, fleet: Fleet, spacing: Spacing) -> bool {
        let fits = fleet.fits(spacing);
        if fits {
            (self.fleet, self.spacing) = (fleet, spacing);
            self.own_fleet = custom(fleet).or(self.own_fleet);
        }
        fits
    }
}

fn custom(fleet: Fleet) -> Option<Fleet> {
    matches!(fleet, Fleet::Custom(_)).then_some(fleet)
}

/// How settings held the same up to their version 2.
#[derive(Deserialize)]
pub(super) struct RulesOfVersion2 {
    rules: Rules,
    own_fleet: Option<Fleet>,
    #[serde(default)]
    plays_own_fleet: bool,
    #[serde(default)]
    salvo: bool,
}

impl From<RulesOfVersion2> for NextRules {
    fn from(old: RulesOfVersion2) -> Self {
        let mut next = Self::from(old.rules);
        next.fleet = (old.own_fleet.filter(|_| old.plays_own_fleet)).unwrap_or(next.fleet);
        next.restore_own_fleet(old.own_fleet);
        next.salvo |= old.salvo;
        next
    }
}
