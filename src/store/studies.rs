//! A cache of what the coach has made of the player's shots in each finished game.

use ai::Mistake;
use engine::Theme;

use super::archive::{Archive, SKILLS, SLIPS, key};

/// Raise it when the same shots would get other slips.
const SLIPS_VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub skill: u8,
    /// The dearest first.
    pub slips: Vec<StudiedSlip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StudiedSlip {
    /// Its place among the player's shots.
    pub place: usize,
    pub mistake: Mistake,
    pub theme: Theme,
    /// Whether its position has a clear answer.
    pub is_exercise: bool,
}

impl Archive {
    /// `None` unless this version of the coach has studied the game.
    pub fn cached_study(self, id: u64) -> Option<Study> {
        let text = self.cached(SLIPS, id)?;
        let mut words = text.split(' ');
        words.next().filter(|&version| version == SLIPS_VERSION)?;
        let slip = |word: &str| {
            let mut parts = word.split(',');
            Some(StudiedSlip {
                place: parts.next()?.parse().ok()?,
                mistake: Mistake::from_name(parts.next()?)?,
                theme: Theme::from_name(parts.next()?)?,
                is_exercise: parts.next()? == "1",
            })
        };
        Some(Study {
            skill: self.cached_skill(id)?,
            slips: words.map(slip).collect::<Option<_>>()?,
        })
    }

    pub fn cache_study(self, id: u64, study: &Study) {
        let mut slips = SLIPS_VERSION.to_owned();
        for slip in &study.slips {
            let (mistake, theme) = (slip.mistake.name(), slip.theme.name());
            slips += &format!(
                " {},{mistake},{theme},{}",
                slip.place,
                u8::from(slip.is_exercise)
            );
        }
        for (folder, text) in [(SKILLS, study.skill.to_string()), (SLIPS, slips)] {
            // Without room for the cache, the game is studied again next time.
            _ = (self.backend.storage).set(&key(folder, id), &format!("{} {text}", ai::STRATEGY));
        }
    }

    pub(super) fn cached_skill(self, id: u64) -> Option<u8> {
        self.cached(SKILLS, id)?.parse().ok()
    }

    fn cached(self, folder: &str, id: u64) -> Option<String> {
        let text = self.backend.storage.get(&key(folder, id))?;
        let (strategy, rest) = text.split_once(' ')?;
        (strategy.parse() == Ok(ai::STRATEGY)).then(|| rest.to_owned())
    }
}
