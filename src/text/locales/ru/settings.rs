use crate::text::strings::SettingsText;

pub static TEXT: SettingsText = SettingsText {
    theme: "Тема",
    themes: ["Авто", "Светлая", "Тёмная"],
    letters_choice: "Буквы столбцов",
    pace: "Скорость компьютера",
    paces: ["Медленно", "Обычно", "Быстро"],
    vibration: "Вибрация",
};
