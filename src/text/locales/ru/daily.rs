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
    daily_goal: |day| format!("{day} · чем меньше выстрелов, тем лучше"),
    practice_goal: |day| format!("Флот за {day} · без зачёта"),
    challenge_goal: |name, more| format!("{name} прячет флот — потопите его. {more}"),
    rival_took: |count| format!("Ваш потоплен за {}.", shots(count)),
};
