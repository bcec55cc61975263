/// The strings of the saved layouts.
pub struct LayoutsText {
    pub hint: &'static str,
    pub none_yet: &'static str,
    pub last_match: &'static str,
    pub layout: fn(usize) -> String,
    pub save: &'static str,
    pub is_saved: &'static str,
    pub is_full: &'static str,
    pub unfinished: &'static str,
    pub delete: fn(&str) -> String,
    pub deleted: &'static str,
    pub restore: &'static str,
    pub restored: &'static str,
    pub taken: &'static str,
}
