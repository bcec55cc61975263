mod help;

use ai::{Habit, Reason};

use super::table::Text;

pub static TEXT: Text = Text {
    // Everywhere
    game: "Морской бой",
    menu: "Меню",
    back: "Назад",
    close: "Закрыть",
    cancel: "Отмена",
    help: "Помощь",
    loading: "Загрузка…",
    cant_load: "Эта часть игры не загрузилась. Проверьте связь: ваш бой сохранён.",
    retry: "Повторить",
    you: "Вы",
    player: "Игрок",
    decimal_mark: ',',
    shots,

    // Menu
    against_computer: "Против компьютера",
    with_friend: "Вдвоём на одном телефоне",
    resume: "Продолжить",
    start_over: "Начать заново",
    start_over_question: "Начать заново?",
    discard_warning: "Начатый бой пропадёт, вернуть его будет нельзя.",
    discard: "Да, бросить бой",
    rules_title: "Правила",
    rules_locked: "Правила закреплены до конца боя",
    fleet: "Флот",
    fleets: ["Классический", "Быстрый", "Тетрадный"],
    fleet_hints: [
        "10×10, пять кораблей",
        "8×8, четыре корабля",
        "10×10, десять кораблей",
    ],
    level: "Уровень",
    levels: ["Юнга", "Мичман", "Адмирал"],
    level_hints: [
        "только учится",
        "опытный игрок",
        "считает шансы, видит привычки",
    ],
    spacings: ["корабли не касаются", "корабли могут касаться"],
    touching: "Корабли могут касаться",
    extra_shot: "После попадания — ещё выстрел",
    for_two: "Для игры вдвоём",
    name_of: |side| format!("Имя {side}"),
    on_table: "Телефон лежит на столе",
    on_table_hint: "В бою флоты скрыты, передавать его не нужно",
    in_progress: "бой начат",
    by_link: "по ссылке",
    resume_hunt: "Вернуться к вызову друга",

    // Settings
    settings: "Настройки",
    language: "Язык",
    theme: "Тема",
    themes: ["Авто", "Светлая", "Тёмная"],
    letters: "Буквы столбцов",
    pace: "Темп компьютера",
    paces: ["Медленно", "Обычно", "Быстро"],
    sound: "Звук",
    vibration: "Вибрация",

    // Boards
    own_board: "Ваше поле",
    enemy_board: "Поле противника",
    ship_classes: [
        "авианосец",
        "линкор",
        "крейсер",
        "подлодка",
        "эсминец",
        "катер",
    ],
    cell_untried: "не проверена",
    cell_miss: "мимо",
    cell_hit: "попадание",
    cell_sunk: "потоплен",
    cell_clear: "вода у потопленного корабля",
    cell_water: "вода",
    cell_ship: "корабль",
    cell_dimmed: "корабль не поместится",
    cell_aimed: "прицел",
    cell_best: "в числе лучших",
    cell_number: |number| format!("выстрел {number}"),
    selected_across: "выбран, по горизонтали",
    selected_down: "выбран, по вертикали",
    ships_left: |count, lengths| format!("Осталось кораблей: {count} ({lengths})"),

    // Placement and handover
    placement: "Расстановка",
    placement_by: |name| format!("Расстановка: {name}"),
    hint_placing: "Перетащите корабль или коснитесь его, чтобы выбрать.",
    hint_selected: "Коснитесь корабля ещё раз, чтобы повернуть, или воды, чтобы переставить.",
    placement_keys: "Enter — выбрать корабль, стрелки — двигать, R — повернуть, Esc — отпустить.",
    cant_rotate: "Повернуть не получится: нет места.",
    cant_move: "Сюда нельзя: кораблю не хватает места.",
    shuffle: "Случайно",
    shuffled: "Новая расстановка",
    rotate: "Повернуть",
    to_battle: "В бой",
    pass_the_phone: "Передайте телефон",
    cover_note: "Поля скрыты. Нажмите, когда соперник не видит экран.",
    i_am: |name| format!("Я {name}"),

    // Battle
    your_turn: "Ваш ход",
    computers_turn: "Ход компьютера",
    turn_of: |name| format!("Стреляет {name}"),
    turn_over: "Ход окончен",
    fire: "Огонь",
    aiming: "Прицел",
    tap_again: "Ещё касание — выстрел",
    pick_a_cell: "Выберите клетку",
    first_tap_aims: "Первое касание — прицел",
    fire_again: "Стреляйте ещё",
    miss: "Мимо",
    hit: "Попадание",
    sunk: "Потоплен",
    enlarge: "Увеличить ваше поле",
    last_turn: "Последний ход противника",
    no_shots_yet: "По вам ещё не стреляли.",
    solo_goal: "чем меньше выстрелов, тем лучше",

    // Summary
    victory: "Победа!",
    defeat: "Поражение",
    winner_is: |name| format!("Побеждает {name}"),
    fleet_sunk: "Флот потоплен",
    new_record: "Новый рекорд!",
    record_is: |count| format!("Ваш рекорд на этом уровне — {}", shots(count)),
    no_record_yet: "Первая победа на этом уровне станет рекордом",
    sank_of: |sunk, all| format!("Потоплено {sunk} из {all}"),
    series: |first, second| format!("Счёт серии: {first} — {second}"),
    shots_row: "Выстрелы",
    hits_row: "Попадания",
    accuracy_row: "Точность",
    run_row: "Попаданий подряд",
    winners_fleet: |name| format!("Флот победителя: {name}"),
    never_found: |ships| format!("Так и не найдены: {ships}."),
    all_found: "Найдены все корабли, но потоплены не все.",
    final_board: "Поле в конце боя",
    again: "Ещё раз",
    review_match: "Разбор боя",
    every_shot: "Каждый выстрел компьютера",

    // The daily fleet and challenges
    daily: "Бой дня",
    todays_fleet: "К сегодняшнему флоту",
    come_tomorrow: "Новый флот выйдет в море завтра.",
    streak: |days| format!("{} подряд", counted(days, ["день", "дня", "дней"])),
    admiral_thinking: "Адмирал топит этот флот…",
    admiral_needs: |count| format!("Адмирал топит этот флот за {}", shots(count)),
    challenge: "Вызов другу",
    hunt: "Вызов друга",
    done: "Готово",
    challenge_note: "Отправьте ссылку: справится ли друг быстрее?",
    send_challenge: "Отправить вызов",
    challenge_message: "Морской бой: за сколько выстрелов потопишь мой флот?",
    hunt_message: |count| format!("Морской бой: твой флот потоплен за {}", shots(count)),
    send_result: "Отправить результат",
    challenge_back: "Ответный вызов",
    replace_hunt: "Принять новый вызов?",

    // Links
    share: "Поделиться",
    copied: "Скопировано",
    copy_by_hand: "Скопируйте и отправьте",
    bad_link: "Ссылка не открылась",
    link_missing: "В этой ссылке нет боя: не хватает части после знака #. Попросите прислать её целиком.",
    link_too_long: "Ссылка длиннее 4 кБ. Игра таких не создаёт.",
    link_damaged: "Ссылка обрезана или изменена. Попросите прислать её ещё раз.",
    link_newer: "Ссылка создана в более новой версии игры. Закройте игру и откройте снова, чтобы обновить её.",
    link_impossible: "В ссылке записан бой, невозможный по правилам.",

    // Review
    review_parts: "Разделы разбора",
    overview: "Итоги",
    analysing: "Считаем шансы…",
    skill: "Мастерство",
    skill_hint: "выбор клеток, из 100",
    luck: "Удача",
    luck_hint: "50 — как обычно",
    costliest: "Где можно было сыграть лучше",
    try_again: "Попробовать снова",
    odds_assume_random: "Шансы посчитаны так, будто флот расставлен случайно. Люди прячут иначе.",
    race: "Попадания по ходу боя",
    race_hint: "Коснитесь графика, чтобы открыть выстрел.",
    honesty: "Проверка честности",
    honesty_checking: "Пересчитываем выстрелы компьютера…",
    honesty_confirmed: |count| {
        format!(
            "Совпало {count} из {count}. Каждый выстрел компьютера только что пересчитан по одним его отметкам, без вашей расстановки."
        )
    },
    honesty_differs: |number| {
        format!("Выстрел {number} не совпал с пересчётом: эту запись сделал не наш компьютер.")
    },
    shot_differs: "Пересчёт даёт другой выстрел: компьютер сюда бы не стрелял.",
    other_version: "Этот бой играла другая версия компьютера, поэтому перепроверить её выстрелы нельзя.",
    layout_held: "Как держалась расстановка",
    fleet_survived: |count| format!("Флот выдержал {} и остался на плаву.", shots(count)),
    fleet_lasted: |count| format!("Флот продержался {}.", shots(count)),
    level_average: |level, mean| {
        format!("{level} топит случайный флот в среднем за {mean} выстрела.")
    },
    tip_flawless: "Ни одного слабого выстрела. Остальное решала удача — так держать!",
    tip_wasted: "Перед выстрелом прикиньте, поместится ли там корабль: это самый простой способ сберечь ходы.",
    tip_left_wounded: "Ранили корабль — добейте его: рядом с попаданием шансы самые высокие.",
    tip_wrong_side: "После попадания стреляйте в ту сторону, где кораблю больше места.",
    tip_crowded: "В поиске отступайте от известной воды на клетку-другую: так выстрел проверит больше мест.",
    tip_unlikely: "Ищите на самых просторных участках: там корабль может лечь многими способами.",
    tip_evidence: |count, example| {
        format!(
            "В этом бою совет пригодился бы {}, например на выстреле {example}.",
            counted(count, ["раз", "раза", "раз"])
        )
    },
    grades: ["лучший", "хороший", "неточный", "впустую"],
    shot_number: |number| format!("Выстрел {number}"),
    shot_of: |number, all| format!("Выстрел {number} из {all}"),
    all_shots: |count| format!("Весь бой: {}", shots(count)),
    replay_hint: "Коснитесь номера или включите показ, чтобы увидеть шансы перед каждым выстрелом.",
    retry_prompt: "Позиция та же. Куда бы вы выстрелили теперь?",
    instead_of: |new, old| format!("{new} вместо {old}"),
    estimate: |chance| format!("≈{chance} (оценка)"),
    chance_at: |cell, chance| format!("Шанс в клетке {cell}: {chance}."),
    chance_was: |chance| format!("Шанс попасть: {chance}."),
    no_ship_possible: "Корабля здесь быть не могло.",
    better_was: |cell, chance| format!("Сильнее выстрел в {cell}: {chance}."),
    nothing_better: "Отличный выбор.",
    its_chance: |chance| format!("Шанс по его расчёту: {chance}."),
    drawn_from: |cells| format!("Шансов он не считает; клеток на выбор: {cells}."),
    reason,
    show_fleet: "Показать настоящий флот",
    play: "Показ",
    pause: "Пауза",
    shot_slider: "Номер выстрела",
    previous_shot: "Предыдущий выстрел",
    next_shot: "Следующий выстрел",

    // Statistics
    stats: "Статистика",
    totals: "Против компьютера",
    wins: "Победы",
    losses: "Поражения",
    games_for_two: |count| format!("Боёв вдвоём: {count}"),
    records: "Рекорды: выстрелов до победы",
    apart_column: "Без касаний",
    touching_column: "С касаниями",
    trends: "Последние бои",
    shots_trend: "Выстрелов до победы",
    skill_trend: "Мастерство",
    too_few_games: "График появится после двух боёв.",
    earlier: "раньше",
    latest: "сейчас",
    where_you_hide: "Где вы прячете",
    where_you_fire: "Где ищете сначала",
    games: "Сыгранные бои",
    no_games: "Здесь будут ваши бои, каждый с разбором.",
    newer_games: "Более новые",
    older_games: "Более ранние",

    // Saves
    backup: "История в файле",
    backup_hint: "Всё хранится только в этом браузере. Файл перенесёт бои и рекорды на другое устройство.",
    export: "Экспорт",
    import: "Импорт",
    imported: |count| format!("Готово. Добавлено боёв: {count}."),
    nothing_changed: "Ничего не изменилось.",
    import_no_room: "В браузере не хватает места.",
    import_too_large: "Файл больше 10 МБ.",
    import_not_json: |line| format!("Файл обрезан или это не JSON (строка {line})."),
    import_foreign: "Это не файл истории «Морского боя».",
    import_newer: "Файл создан в более новой версии игры.",
    import_damaged: |detail| format!("Файл повреждён ({detail})."),
    download_set_aside: "Скачать отложенные сохранения",
    cant_save: "Не удаётся сохранить игру: память браузера занята или закрыта.",
    save_damaged: "Одно сохранение повреждено и отложено. Остальное на месте.",
    save_newer: "Сохранение из более новой версии отложено. Остальное на месте.",

    // Help
    help_chapters: help::CHAPTERS,
};

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Random => "Ищет наугад.",
        Reason::BesideHit => "Пробует клетку рядом с попаданием.",
        Reason::AlongLine => "Продолжает линию попаданий.",
        Reason::Checkerboard => "Ищет через клетку, как по шахматной доске.",
        Reason::Likeliest => "Ищет там, где корабль вероятнее всего.",
        Reason::Sweep => "Уступает немного в шансах, чтобы сократить весь поиск.",
        Reason::Finishing => "Добивает раненый корабль.",
        Reason::Certain => "По его отметкам здесь точно корабль.",
        Reason::Endgame => "Вариантов осталось мало, и этот выстрел быстрее всего ведёт к концу.",
        Reason::Suspects(Habit::Edges) => "Подозревает, что корабли жмутся к краям.",
        Reason::Suspects(Habit::Centre) => "Подозревает, что корабли собраны в центре.",
        Reason::Suspects(Habit::Side) => "Подозревает, что весь флот в одной части поля.",
        Reason::Suspects(Habit::Clustered) => "Подозревает, что корабли стоят кучно.",
        Reason::Suspects(Habit::Spread) => "Подозревает, что корабли держатся порознь.",
        Reason::Suspects(Habit::Aligned) => "Подозревает, что корабли смотрят в одну сторону.",
    }
}

fn shots(count: usize) -> String {
    counted(count, ["выстрел", "выстрела", "выстрелов"])
}

/// A number with its noun, from the forms for 1, 2 and 5.
fn counted(count: usize, [one, few, many]: [&str; 3]) -> String {
    let noun = match (count % 100, count % 10) {
        (11..=14, _) => many,
        (_, 1) => one,
        (_, 2..=4) => few,
        _ => many,
    };
    format!("{count} {noun}")
}
