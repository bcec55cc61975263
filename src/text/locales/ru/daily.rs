use super::shots;
use crate::text::strings::DailyText;

pub static TEXT: DailyText = DailyText {
    todays_fleet: "Сегодняшний бой дня",
    finish_day: |day| format!("Доиграть бой за {day}"),
    day_played: |count| {
        format!(
            "Вы потопили этот флот за {}. Самого боя в истории нет.",
            shots(count)
        )
    },
};
