use engine::{Firing, Fleet, Rules, Spacing};
use serde::{Deserialize, Serialize};

/// The next match's rules, as the menu's controls hold them. Their fleet always fits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextRules {
    fleet: Fleet,
    /// The custom fleets that the player has built, chosen or not.
    #[serde(default)]
    own_fleets: Vec<Fleet>,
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
            own_fleets: Vec::from_iter(custom(rules.fleet)),
            spacing: rules.spacing,
            extra_shot: rules.firing != Firing::Single,
            salvo: rules.firing == Firing::Salvo,
        }
    }
}

impl NextRules {
    pub fn rules(&self) -> Rules {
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

    pub fn own_fleets(&self) -> &[Fleet] {
        &self.own_fleets
    }

    pub fn add_own_fleets(&mut self, fleets: &[Fleet]) {
        for fleet in fleets.iter().copied().filter_map(custom) {
            if !self.own_fleets.contains(&fleet) {
                self.own_fleets.push(fleet);
            }
        }
    }

    /// The chosen fleet has been built step by step, from the one that `start` had chosen. It takes
    /// the place of that one if both are custom. No fleet on the way is kept, and no other is lost.
    pub fn note_built_from(&mut self, start: &Self) {
        let built = custom(self.fleet).filter(|built| !start.own_fleets.contains(built));
        let replaced = |&fleet: &Fleet| built.filter(|_| fleet == start.fleet).unwrap_or(fleet);
        self.own_fleets = start.own_fleets.iter().map(replaced).collect();
        self.add_own_fleets(&[self.fleet]);
    }

    /// Deletes the chosen custom fleet, and chooses the usual one.
    pub fn delete_own_fleet(&mut self) {
        let deleted = std::mem::take(&mut self.fleet);
        self.own_fleets.retain(|&fleet| fleet != deleted);
    }

    /// Takes a fleet and a spacing if they go together, and says whether they do.
    pub fn try_fleet(&mut self, fleet: Fleet, spacing: Spacing) -> bool {
        let fits = fleet.fits(spacing);
        if fits {
            (self.fleet, self.spacing) = (fleet, spacing);
            self.add_own_fleets(&[fleet]);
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
        next.add_own_fleets(old.own_fleet.as_slice());
        next.salvo |= old.salvo;
        next
    }
}

/// Version 3 had one custom fleet.
#[derive(Deserialize)]
pub(super) struct RulesOfVersion3 {
    pub next: OwnFleet,
}

#[derive(Deserialize)]
pub(super) struct OwnFleet {
    pub own_fleet: Option<Fleet>,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The player's own fleets after a run of steps through these.
    fn after_steps(next: &mut NextRules, steps: &[&str]) -> Vec<String> {
        let start = next.clone();
        for step in steps {
            assert!(next.try_fleet(step.parse().unwrap(), Spacing::Apart));
            next.note_built_from(&start);
        }
        next.own_fleets().iter().map(Fleet::to_string).collect()
    }

    #[test]
    fn steps_change_the_fleet_that_they_start_from_and_no_other() {
        let mut next = NextRules::default();
        assert_eq!(after_steps(&mut next, &["6x6:3", "6x6:3,2"]), ["6x6:3,2"]);
        assert_eq!(after_steps(&mut next, &["7x7:3,2"]), ["7x7:3,2"]);
        assert_eq!(after_steps(&mut next, &["8x8:3,2", "quick"]), ["7x7:3,2"]);
        assert_eq!(after_steps(&mut next, &["8x8:4,3,3", "quick"]), ["7x7:3,2"]);
        assert_eq!(
            after_steps(&mut next, &["8x8:4,3,3"]),
            ["7x7:3,2", "8x8:4,3,3"]
        );
    }
}
