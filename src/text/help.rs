//! The help's outline.

use super::t;

pub struct Chapter {
    pub title: String,
    pub topics: Vec<Topic>,
}

/// A paragraph of the help.
pub struct Topic {
    pub title: String,
    pub body: String,
    pub illustration: Option<Illustration>,
    pub is_for_keyboard: bool,
}

#[derive(Clone, Copy)]
pub enum Illustration {
    Marks,
    Checkerboard,
    Neighbours,
    Line,
    Dimmed,
}

impl Topic {
    fn new(title: String, body: String) -> Self {
        Self {
            title,
            body,
            illustration: None,
            is_for_keyboard: false,
        }
    }

    fn for_keyboard(self) -> Self {
        Self {
            is_for_keyboard: true,
            ..self
        }
    }

    fn with(self, illustration: Illustration) -> Self {
        Self {
            illustration: Some(illustration),
            ..self
        }
    }
}

pub fn help_chapters() -> Vec<Chapter> {
    vec![
        Chapter {
            title: t!("help-chapter-play"),
            topics: vec![
                Topic::new(t!("help-place-title"), t!("help-place-text")),
                Topic::new(t!("help-fire-title"), t!("help-fire-text")).with(Illustration::Marks),
                Topic::new(t!("help-pencil-title"), t!("help-pencil-text")),
                Topic::new(t!("help-keyboard-title"), t!("help-keyboard-text")).for_keyboard(),
            ],
        },
        Chapter {
            title: t!("help-chapter-levels"),
            topics: vec![
                Topic::new(t!("help-cadet-title"), t!("help-cadet-text")),
                Topic::new(t!("help-midshipman-title"), t!("help-midshipman-text")),
                Topic::new(t!("help-admiral-title"), t!("help-admiral-text")),
            ],
        },
        Chapter {
            title: t!("help-chapter-rules"),
            topics: vec![
                Topic::new(t!("help-fleets-title"), t!("help-fleets-text")),
                Topic::new(t!("help-switches-title"), t!("help-switches-text")),
                Topic::new(t!("help-own-fleet-title"), t!("help-own-fleet-text")),
                Topic::new(t!("help-salvo-title"), t!("help-salvo-text")),
                Topic::new(t!("help-plans-title"), t!("help-plans-text")),
                Topic::new(t!("help-for-two-title"), t!("help-for-two-text")),
                Topic::new(t!("help-online-title"), t!("help-online-text")),
                Topic::new(t!("help-strangers-title"), t!("help-strangers-text")),
                Topic::new(t!("paper"), t!("help-paper-text")),
                Topic::new(t!("help-daily-title"), t!("help-daily-text")),
                Topic::new(t!("voyage"), t!("help-voyage-text")),
                Topic::new(t!("rank-title"), t!("help-rank-text")),
            ],
        },
        Chapter {
            title: t!("help-chapter-search"),
            topics: vec![
                Topic::new(t!("help-checkerboard-title"), t!("help-checkerboard-text"))
                    .with(Illustration::Checkerboard),
                Topic::new(t!("help-neighbours-title"), t!("help-neighbours-text"))
                    .with(Illustration::Neighbours),
                Topic::new(t!("help-line-title"), t!("help-line-text")).with(Illustration::Line),
                Topic::new(t!("help-dimmed-title"), t!("help-dimmed-text"))
                    .with(Illustration::Dimmed),
                Topic::new(t!("help-train-title"), t!("help-train-text")),
                Topic::new(t!("analysis"), t!("help-analysis-text")),
                Topic::new(t!("help-spread-title"), t!("help-spread-text")),
            ],
        },
        Chapter {
            title: t!("help-chapter-hiding"),
            topics: vec![
                Topic::new(t!("help-hide-title"), t!("hiding-advice")),
                Topic::new(t!("trial"), t!("help-trial-text")),
            ],
        },
        Chapter {
            title: t!("help-chapter-questions"),
            topics: vec![
                Topic::new(t!("help-peeking-title"), t!("help-peeking-text")),
                Topic::new(t!("help-adapting-title"), t!("help-adapting-text")),
                Topic::new(
                    t!("help-skill-and-luck-title"),
                    t!("help-skill-and-luck-text"),
                ),
                Topic::new(t!("help-cheating-title"), t!("help-cheating-text")),
                Topic::new(
                    t!("help-challenge-link-title"),
                    t!("help-challenge-link-text"),
                ),
                Topic::new(t!("help-saving-title"), t!("help-saving-text")),
            ],
        },
    ]
}
