//! The sound and the vibration of each event.

use engine::{BattleView, Outcome, Status};

use crate::platform::sound::{Voice, noise, tone};
use crate::session::play::ToBeat;

/// From the least event to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Miss,
    Hit,
    Sinking,
    Loss,
    Win,
    Record,
}

/// The gun and the shell's whistle.
pub const FLIGHT: &[Voice] = &[
    noise((900.0, 200.0), 0.18, (0.0, 0.12)),
    tone((1500.0, 700.0), 0.04, (0.0, 0.2)),
];

/// Two beats of a heart, after a sinking that leaves a side one ship.
pub const LAST_SHIP: &[Voice] = &[
    tone((150.0, 60.0), 0.5, (1.1, 0.14)),
    tone((130.0, 55.0), 0.4, (1.3, 0.18)),
    tone((150.0, 60.0), 0.5, (1.8, 0.14)),
    tone((130.0, 55.0), 0.4, (2.0, 0.18)),
];

const fn note(hertz: f32, start: f64, length: f64) -> Voice {
    tone((hertz, hertz), 0.22, (start, length))
}

impl Cue {
    pub fn of_shot(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Miss,
            Outcome::Hit => Self::Hit,
            Outcome::Sunk(_) => Self::Sinking,
        }
    }

    /// `None` while the battle goes on.
    pub fn of_ending(view: &BattleView, record: ToBeat) -> Option<Self> {
        match view.status {
            Status::Over { winner } if winner != view.side => Some(Self::Loss),
            Status::Over { .. } if record.is_beaten_by(view) => Some(Self::Record),
            Status::Over { .. } => Some(Self::Win),
            _ => None,
        }
    }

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
            noise((1400.0, 120.0), 0.4, (0.2, 0.6)),
            tone((520.0, 130.0), 0.12, (0.3, 0.7)),
        ];
        const LOSS: &[Voice] = &[
            note(392.0, 0.5, 0.35),
            note(311.1, 0.8, 0.35),
            note(261.6, 1.1, 0.9),
        ];
        // A win is the first call of a record's fanfare.
        const RECORD: &[Voice] = &[
            note(392.0, 0.5, 0.2),
            note(523.3, 0.64, 0.2),
            note(659.3, 0.78, 0.2),
            note(784.0, 0.92, 0.8),
            note(659.3, 1.5, 0.2),
            note(784.0, 1.64, 0.2),
            note(1046.5, 1.78, 1.2),
            note(523.3, 1.78, 1.2),
        ];
        match self {
            Self::Miss => MISS,
            Self::Hit => HIT,
            Self::Sinking => SINKING,
            Self::Loss => LOSS,
            Self::Win => &RECORD[..4],
            Self::Record => RECORD,
        }
    }

    /// Pulses and the pauses between them, in milliseconds.
    pub fn vibration(self) -> &'static [u8] {
        match self {
            Self::Miss => &[10],
            Self::Hit => &[45],
            Self::Sinking => &[70, 60, 140],
            Self::Loss => &[250, 120, 250],
            Self::Win => &[70, 70, 70, 70, 250],
            Self::Record => &[70, 70, 70, 70, 250, 250, 70, 70, 250],
        }
    }
}
