/// The strings of the settings page.
pub struct SettingsText {
    pub theme: &'static str,
    /// Auto, light and dark.
    pub themes: [&'static str; 3],
    pub letters_choice: &'static str,
    pub pace: &'static str,
    /// Slow, normal and fast.
    pub paces: [&'static str; 3],
    pub vibration: &'static str,
}
