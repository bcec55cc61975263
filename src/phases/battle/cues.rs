//! The sound and the vibration of each event.

use crate::platform::sound::{Voice, noise, tone};

/// From the least event to the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Miss,
    Hit,
    Sinking,
    Win,
    Loss,
}

const fn note(hertz: f32, start: f64, length: f64) -> Voice {
    tone((hertz, hertz), 0.22, (start, length))
}

impl Cue {
    pub fn voices(self) -> &'static [Voice] {
        const MISS: &[Voice] = &[
            tone((300.0, 900.0), 0.15, (0.0, 0.12)),
            noise((5000.0, 900.0), 0.16, (0.04, 0.4)),
        ];
        const HIT: &[Voice] = &[
            noise((2200.0, 150.0), 0.55, (0.0, 0.45)),
            tone((220.0, 55.0), 0.4, (0.0, 0.3)),
        ];
        const SINKING: &[Voice] = &[
            noise((2600.0, 90.0), 0.6, (0.0, 1.1)),
            tone((200.0, 40.0), 0.35, (0.0, 0.7)),
            tone((520.0, 130.0), 0.12, (0.3, 0.7)),
        ];
        const WIN: &[Voice] = &[
            note(392.0, 0.5, 0.2),
            note(523.3, 0.64, 0.2),
            note(659.3, 0.78, 0.2),
            note(784.0, 0.92, 0.8),
        ];
        const LOSS: &[Voice] = &[
            note(392.0, 0.5, 0.35),
            note(311.1, 0.8, 0.35),
            note(261.6, 1.1, 0.9),
        ];
        match self {
            Self::Miss => MISS,
            Self::Hit => HIT,
            Self::Sinking => SINKING,
            Self::Win => WIN,
            Self::Loss => LOSS,
        }
    }

    pub fn vibration_ms(self) -> u32 {
        match self {
            Self::Miss => 10,
            Self::Hit => 45,
            Self::Sinking => 140,
            Self::Win | Self::Loss => 250,
        }
    }
}
