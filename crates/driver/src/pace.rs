//! How long each thing stays on the screen, in milliseconds.

use engine::named;

/// The wait after a tap that skips ahead. Without one, that tap would go on to aim.
pub(crate) const HURRIED_MS: u32 = 40;
/// The last shot of a turn, before the phone is passed.
pub(crate) const TURN_END_MS: u32 = 1100;
/// The same for a whole salvo, which takes longer to read.
pub(crate) const SALVO_END_MS: u32 = 1600;
/// The last shot of a match.
pub(crate) const MATCH_END_MS: u32 = 1600;
/// The same while the opponent's fleet is on its way. It usually comes within this time, and
/// then no screen stands between the battle and the summary.
pub(crate) const UNCHECKED_END_MS: u32 = 4000;

named! {
    /// How fast the computer fires, and salvos land.
    #[derive(Default)]
    pub enum Pace {
        Slow = "slow",
        #[default]
        Normal = "normal",
        Fast = "fast",
    }
}

impl Pace {
    pub(crate) fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 1400,
            Self::Normal => 750,
            Self::Fast => 200,
        }
    }
}
