use engine::Theme;

/// The strings of the training page and of the hint.
pub struct TrainingText {
    pub intro: &'static str,
    pub start: &'static str,
    pub due: fn(usize) -> String,
    pub by_theme: &'static str,
    pub themes: [&'static str; Theme::ALL.len()],
    /// A level, and how many there are.
    pub level: fn(u8, u8) -> String,
    /// The right answers, and all answers.
    pub tally: fn(usize, usize) -> String,
    pub exercise_of: fn(usize, usize) -> String,
    /// For a repeat, and for the player's own mistake.
    pub sources: [&'static str; 2],
    pub preparing: &'static str,
    pub question: &'static str,
    pub aimed: fn(&str) -> String,
    pub right: &'static str,
    pub wrong: &'static str,
    pub next: &'static str,
    pub to_result: &'static str,
    pub score: fn(usize, usize) -> String,
    pub all_right: &'static str,
    pub will_return: &'static str,
    pub again: &'static str,
    pub all_themes: &'static str,
    pub hint_question: &'static str,
    pub hint_warning: &'static str,
    pub show_odds: &'static str,
}
