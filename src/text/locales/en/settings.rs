use crate::text::strings::SettingsText;

pub static TEXT: SettingsText = SettingsText {
    theme: "Theme",
    themes: ["Auto", "Light", "Dark"],
    letters_choice: "Column letters",
    pace: "Computer’s speed",
    paces: ["Slow", "Normal", "Fast"],
    vibration: "Vibration",
};
