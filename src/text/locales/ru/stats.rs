use ai::Mistake;

use super::{counted, shots};
use crate::text::strings::StatsText;

pub static TEXT: StatsText = StatsText {
    totals: "Против компьютера",
    wins: "Победы",
    losses: "Поражения",
    games_for_two: |count| format!("Боёв вдвоём: {count}"),
    online_totals: "С друзьями по сети",
    opponent: "Соперник",
    records: "Рекорды: выстрелов до победы",
    salvo_records: "Рекорды залпами: выстрелов до победы",
    apart_column: "Корабли врозь",
    touching_column: "Можно вплотную",
    progress: "Ваш прогресс",
    shots_trend: "Выстрелов до победы",
    skill_trend: "Мастерство, с любым флотом",
    no_progress_yet: "Появится после первого боя без подсказок: с компьютером, боя дня или вызова.",
    one_skill: |skill| {
        format!("Пока оценён один бой: {skill} из 100. После второго появится график.")
    },
    skill_change: |count, latest, earlier| match count {
        1 => format!("В последнем бою — {latest}, в предыдущем — {earlier}."),
        _ => format!(
            "В среднем за {} — {latest}, за столько же до них — {earlier}.",
            counted(count, ["последний бой", "последних боя", "последних боёв"])
        ),
    },
    commonest_mistake: "Самая частая ошибка",
    mistake_name,
    mistake_count: |name, count, games| {
        format!(
            "{name}: {} в {}.",
            counted(count, ["раз", "раза", "раз"]),
            counted(games, ["бою", "боях", "боях"])
        )
    },
    train: |theme| format!("Тренировка: «{theme}»"),
    earlier: "раньше",
    latest: "сейчас",
    where_you_hide: "Где вы ставите корабли",
    where_you_fire: "Куда стреляете сначала",
    games: "Сыгранные бои",
    result_against: |result, opponent| format!("{result} · {opponent}"),
    game_details: |date, rules, count| format!("{date} · {rules} · {}", shots(count)),
    with_touching: "можно вплотную",
    with_single_shots: "по одному выстрелу",
    with_salvos: "залпами",
    with_plan: "новый план",
    with_hints: "с подсказками",
    no_games: "Здесь будут ваши бои, каждый с разбором.",
    newer_games: "Более новые",
    older_games: "Более ранние",
    backup: "История в файле",
    backup_hint: "Всё хранится только в этом браузере. Файл перенесёт бои, рекорды и тренировки на другое устройство.",
    export: "Экспорт",
    import: "Импорт",
    imported: |count| format!("Готово. Добавлено боёв: {count}."),
    imported_answers: |count| format!(" Ответов в тренировке: {count}."),
    nothing_changed: "Ничего не изменилось.",
    import_no_room: "В браузере не хватает места.",
    import_too_large: "Файл больше 10 МБ.",
    import_not_json: |line| format!("Файл обрезан или это не файл истории (строка {line})."),
    import_foreign: "Это не файл истории «Морского боя».",
    import_newer: "Файл создан в более новой версии игры.",
    import_damaged: |cause, place| format!("Файл повреждён: {cause}{place}."),
    damaged_field: "данных не хватает или они не того вида",
    damaged_layout: "корабли расставлены не по правилам",
    damaged_shots: "выстрелы невозможны по правилам",
    damaged_name: "слишком длинное имя",
    damaged_date: "невозможная дата",
    damaged_unfinished: "бой не закончен",
    damaged_totals: "невозможные итоги или рекорды",
    damaged_training: "невозможные ответы в тренировке",
    at_line: |line| format!(" (строка {line})"),
    in_game: |game| format!(" (бой № {game})"),
    not_downloaded: "Файл не появился? Браузер внутри мессенджера может не скачивать файлы. Вот другие способы:",
    send_file: "Отправить файл",
    copy_text: "Скопировать текстом",
    paste: "Вставить историю текстом",
    pasted_text: "Скопированный текст",
    paste_cut: "Текст обрезан или это не история боёв.",
    add_pasted: "Добавить",
    upkeep: "Место в браузере",
    recount: "Пересчитать итоги",
    recounted: [
        "Все сохранённые бои уже учтены.",
        "Итоги и рекорды дополнены по сохранённым боям.",
    ],
    delete_old: "Освободить место",
    delete_question: "Удалить старые бои?",
    delete_warning: |count| {
        format!(
            "Будет удалено самых старых боёв: {count}. Счёт побед, рекорды и вызовы друзей останутся. Чтобы сохранить сами бои, сначала сделайте экспорт."
        )
    },
    delete: "Да, удалить",
    deleted: |count| format!("Удалено боёв: {count}."),
    download_set_aside: "Скачать отложенные сохранения",
};

fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Corner => "Выстрел наискосок от попадания",
        Mistake::Wasted => "Выстрел туда, где корабля быть не может",
        Mistake::LeftGap => "Непроверенный промежуток между попаданиями",
        Mistake::LeftLine => "Брошенная линия попаданий",
        Mistake::LeftWounded => "Выстрел в стороне от раненого корабля",
        Mistake::TooFar => "Выстрел не рядом с попаданием",
        Mistake::WrongSide => "Тесная сторона после попадания",
        Mistake::WrongAxis => "Тесное направление после попадания",
        Mistake::FewerWoundedWays => "Клетка, где у раненого корабля меньше вариантов",
        Mistake::Crowded => "Поиск вплотную к известной воде",
        Mistake::Edge => "Поиск у края",
        Mistake::FewerWays => "Поиск там, где у кораблей меньше вариантов",
        Mistake::Unexplained => "Клетка с меньшим шансом",
    }
}
