use crate::text::strings::CalendarText;

pub static TEXT: CalendarText = CalendarText {
    no_streak: "Серии пока нет",
    start_streak: "Сыграйте сегодняшний бой дня, чтобы начать её.",
    keep_streak: "Сыграйте сегодня, чтобы серия не прервалась.",
    streak_is_safe: "Сегодняшний бой сыгран.",
    earlier_month: "Предыдущий месяц",
    later_month: "Следующий месяц",
    today: "сегодня",
    practise: "сыграть без зачёта",
    hint: "Сыгранные дни закрашены, под числом — выстрелы. Начатые обведены пунктиром. Пропущенный день можно открыть для тренировки: в серию он не пойдёт.",
};
