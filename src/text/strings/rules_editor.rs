use engine::Misfit;

/// The strings of «Свои правила».
pub struct RulesEditorText {
    pub for_next_match: &'static str,
    pub picture: &'static str,
    pub board: &'static str,
    /// Smaller, and larger.
    pub board_steps: [&'static str; 2],
    pub cells: fn(usize) -> String,
    pub ships_of: fn(usize) -> String,
    /// One ship of this length fewer, and one more.
    pub ship_steps: fn(usize) -> [String; 2],
    /// The ships, their cells and the board's.
    pub summary: fn(usize, usize, u8) -> String,
    pub is_named: fn(&str) -> String,
    pub no_room: fn(&str, Misfit) -> String,
    pub take_board: fn(u8) -> String,
    pub let_touch: &'static str,
    pub take_fewer: &'static str,
    pub too_few: &'static str,
    pub too_many: &'static str,
    pub salvo_hint: &'static str,
    pub fresh_plans_hint: &'static str,
}
