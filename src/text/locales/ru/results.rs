use super::{shots, streak};
use crate::text::strings::ResultsText;

pub static TEXT: ResultsText = ResultsText {
    summary: "Итоги боя",
    no_such_game: "Этого боя нет в истории: он сыгран в другом браузере, удалён или не сохранился.",
    replace_match: "Сейчас идёт другой бой. Бросить его?",
    new_record: "Новый рекорд!",
    record_scopes: ["на этом уровне", "на этом уровне по этим правилам"],
    best_yet: |scope| format!("Ваш лучший результат {scope}"),
    record_is: |scope, count| format!("Ваш рекорд {scope} — {}", shots(count)),
    hints_set_no_record: "Бой с подсказками: в рекорды он не идёт",
    no_record_yet: |scope| format!("Первая победа без подсказок {scope} станет рекордом"),
    sank_of: |sunk, all| format!("Потоплено {sunk} из {all}"),
    series: |first, second| format!("Счёт серии: {first} — {second}"),
    salvos_row: "Залпы",
    shots_row: "Выстрелы",
    hits_row: "Попадания",
    accuracy_row: "Точность",
    run_row: "Попаданий подряд",
    winners_fleet: |name| format!("Где стояли корабли: {name}"),
    own_fleet: "Ваш флот",
    never_found: |ships| {
        let ships: Vec<_> = ships
            .iter()
            .map(|(class, cells)| format!("{class} {cells}"))
            .collect();
        format!("Без единой царапины: {}.", ships.join(", "))
    },
    all_found: "Досталось каждому кораблю, но флот устоял.",
    final_board: "Поле в конце боя",
    again: "Ещё раз",
    next_levels: ["Дальше — бой с Мичманом", "Дальше — бой с Адмиралом"],
    review_match: "Разбор боя",
    every_shot: "Каждый выстрел компьютера",
    shot_strip: "Выстрелы по порядку: промахи и попадания",
    practise: "Сыграть без зачёта",
    come_tomorrow: "Новый флот выйдет в море завтра.",
    day_and_streak: |day, days| format!("{day} · {}", streak(days)),
    daily_message: |day, count, admiral, days, strip| {
        let admiral = admiral.map(|count| format!(" · {}", admiral_needs(count)));
        format!(
            "Морской бой · Бой дня, {day}\n{}{}\n{strip}\n{}",
            shots(count),
            admiral.unwrap_or_default(),
            streak(days)
        )
    },
    admiral_thinking: "Адмирал пробует потопить этот флот…",
    admiral_needs,
    beat_admiral: |count| format!("{}. Вы обошли Адмирала!", admiral_needs(count)),
    done: "Готово",
    challenge_note: "Отправьте ссылку: справится ли друг быстрее?",
    send_challenge: "Отправить вызов",
    challenge_message: "Морской бой: за сколько выстрелов потопишь мой флот?",
    result_message: |count| format!("Морской бой: твой флот потоплен за {}", shots(count)),
    send_result: "Отправить результат",
    challenge_back: "Ответный вызов",
    fleet_checked: "Флот соперника проверен",
    resigned: ["Вы сдались", "Соперник сдался"],
    reply_note: "Ссылка несёт ваш результат и этот флот. Когда друг потопит его, он пришлёт общий счёт.",
    reply_message: |count| {
        format!(
            "Морской бой: твой флот потоплен за {}. Теперь потопи мой!",
            shots(count)
        )
    },
    reply_detail: "ваш результат и ваш флот",
    duel_verdicts: ["Дуэль выиграна", "Ничья", "Дуэль проиграна"],
    duel_shots: |first, second| format!("Выстрелы: {first} — {second}"),
    duel_message: |score| format!("Морской бой: счёт нашей дуэли — {score}"),
    send_score: "Отправить счёт",
    friends_shots: "Как топили ваш флот",
    new_challenge: "Новый вызов",
    share: "Поделиться",
    copied: "Скопировано",
    copy_by_hand: "Скопируйте и отправьте",
};

fn admiral_needs(count: usize) -> String {
    format!("Адмирал топит этот флот за {}", shots(count))
}
