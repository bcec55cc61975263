pub mod calendar;
pub mod daily;
pub mod help;
pub mod layouts;
pub mod links;
pub mod online;
pub mod results;
pub mod review;
pub mod rules_editor;
pub mod settings;
pub mod stats;
pub mod training;

use engine::{FleetError, Spacing};

use crate::text::strings::Text;

pub static TEXT: Text = Text {
    // Everywhere
    language_name: "Русский",
    game: "Морской бой",
    page_title: |title| format!("{title} · Морской бой"),
    menu: "Меню",
    back: "Назад",
    close: "Закрыть",
    cancel: "Отмена",
    help: "Помощь",
    loading: "Загрузка…",
    cant_load: "Эта часть игры не загрузилась. Проверьте интернет. Ваш бой сохранён.",
    no_computer: "Компьютер не загрузился. Проверьте связь.",
    retry: "Повторить",
    stats: "Статистика",
    training: "Тренировка",
    you: "Вы",
    player: "Игрок",
    friend: "Друг",
    decimal_mark: ',',
    shots,

    // Menu
    against_computer: "Против компьютера",
    with_friend: "Вдвоём на одном телефоне",
    online: "По сети",
    resume: "Продолжить",
    start_over: "Начать заново",
    start_over_question: "Начать заново?",
    discard_warning: "Начатый бой пропадёт, вернуть его будет нельзя.",
    discard: "Да, бросить бой",
    rules_title: "Правила",
    rules_locked: "Правила закреплены до конца боя",
    fleet: "Флот",
    fleets: ["Стандартный", "Быстрый", "Школьный"],
    custom_fleet: "Свой",
    fleet_hints: [
        "10×10, пять кораблей",
        "8×8, четыре корабля",
        "10×10, десять кораблей",
    ],
    level: "Уровень",
    levels: ["Юнга", "Мичман", "Адмирал"],
    level_hints: [
        "ищет наугад",
        "ищет по системе",
        "просчитывает каждый выстрел",
    ],
    rules_line: |fleet, spacing| match spacing {
        Spacing::Apart => format!("{fleet}, корабли не касаются"),
        Spacing::Touching => format!("{fleet}, корабли могут касаться"),
    },
    touching: "Корабли могут касаться",
    extra_shot: "После попадания — ещё выстрел",
    house_rules: "Свои правила",
    salvo: "Залп",
    fresh_plans: "Новый план в каждом бою",
    name_of: |side| format!("Имя {side}"),
    your_name: "Ваше имя",
    on_table: "Телефон лежит на столе",
    on_table_hint: "Корабли в бою скрыты от обоих",
    in_progress: "бой начат",
    past_days: "прошлые дни",
    with_a_friend: "с другом",
    by_link: "по ссылке",
    resume_challenge: "Вернуться к вызову друга",
    last_summary: "Итоги прошлого боя",
    match_kinds: ["С компьютером", "Вдвоём"],

    // Settings
    settings: "Настройки",
    language_choice: "Язык",
    sound: "Звук",

    // Boards
    own_board: "Ваше поле",
    enemy_board: "Поле противника",
    board_of: |name| format!("Поле: {name}"),
    ship_classes: [
        "авианосец",
        "линкор",
        "крейсер",
        "подлодка",
        "эсминец",
        "катер",
    ],
    ships_sunk: [
        "авианосец потоплен",
        "линкор потоплен",
        "крейсер потоплен",
        "подлодка потоплена",
        "эсминец потоплен",
        "катер потоплен",
    ],
    cell_untried: "не проверена",
    cell_miss: "мимо",
    cell_hit: "попадание",
    cell_sunk: "потоплен",
    cell_clear: "вода у потопленного корабля",
    cell_water: "вода",
    cell_ship: "корабль",
    cell_dimmed: "корабль не поместится",
    cell_pencilled: "вычеркнута",
    pencil_removed: "пометка стёрта",
    cell_aimed: "прицел",
    cell_fellow: "в том же залпе",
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
    hints_docked: [
        "Коснитесь воды: корабль встанет по горизонтали.",
        "Коснитесь воды: корабль встанет по вертикали.",
    ],
    placement_keys: "Enter — выбрать, стрелки — двигать, R — повернуть, Esc — отпустить, Ctrl+Z — отменить.",
    cant_rotate: "Катер в одну клетку поворачивать незачем.",
    gave_way: "Чтобы его повернуть, пришлось подвинуть другие корабли.",
    cant_move: "Сюда нельзя: кораблю не хватает места.",
    shuffle: "Случайно",
    shuffled: "Новая расстановка",
    only_layout: "Иначе этот флот не расставить.",
    rotate: "Повернуть",
    undo: "Отменить",
    undone: "Действие отменено",
    clear: "Очистить",
    cleared: "Поле пусто, корабли в доке",
    dock: "Док",
    in_dock: |length, count| format!("{length}-клеточные корабли в доке: {count}"),
    saved_layouts: "Избранное",
    to_battle: "В бой",
    pass_the_phone: "Передайте телефон",
    cover_note: "Корабли спрятаны. Нажмите кнопку, когда соперник отвернётся.",
    i_am: |name| format!("Я {name}"),

    // Battle
    your_turn: "Ваш ход",
    computers_turn: "Ход компьютера",
    opponents_turn: "Ход соперника",
    shot_by: |name, shot| format!("{name}: {shot}"),
    turn_of: |name| format!("Стреляет {name}"),
    now_firing: |name| format!("Теперь стреляет {name}"),
    turn_over: "Ход окончен",
    fire: "Огонь",
    aiming: "На прицеле",
    tap_again: "Коснитесь ещё раз",
    pick_a_cell: "Выберите клетку",
    where_to_aim: "на поле противника",
    fire_again: "Стреляйте ещё",
    fire_once_more: "Снова ваша очередь",
    awaiting_answer: "Ждём ответа",
    replying: |name| format!("Отвечает {name}…"),
    last_shot: "Ваш прошлый выстрел",
    miss: "Мимо",
    hit: "Попадание",
    sunk: "Потоплен",
    enlarge: "Увеличить ваше поле",
    hint: "Подсказка",
    hints: "подсказки",
    last_turn: "Последний ход противника",
    no_shots_yet: "По вам ещё не стреляли.",
    record_to_beat: |shots| format!(" · рекорд {shots}"),

    // Salvos
    pick_cells: |count| {
        format!(
            "Выберите {}",
            counted(count, ["клетку", "клетки", "клеток"])
        )
    },
    then_fire: "Затем нажмите «Огонь»",
    cells_left: |count| format!("Выберите ещё {count}"),
    salvo_ready: "Залп готов",
    aim_is_full: "Все цели выбраны",
    full_aim_hint: "Уберите клетку или нажмите «Огонь»",
    aim_removed: "прицел снят",
    salvo_fired: "Залп!",
    shot_of_salvo: |number, all| format!("Выстрел {number} из {all}"),
    salvo_hits: |hits, all| format!("Вы попали: {hits} из {all}"),
    salvo_sank: |count| format!("Потоплено кораблей: {count}"),

    // Summary
    victory: "Победа!",
    defeat: "Поражение",
    winner_is: |name| format!("Победитель — {name}"),
    fleet_sunk: "Флот потоплен",

    // The daily fleet and challenges
    daily: "Бой дня",
    calendar: "Календарь",
    practice: "Тренировочный бой",
    streak,
    challenge: "Вызов другу",
    received_challenge: "Вызов друга",

    // Links
    bad_fleet: |error| match error {
        FleetError::Unknown => "такого флота нет",
        FleetError::Size => "поле должно быть квадратом от 5×5 до 10×10",
        FleetError::ShipCount => "кораблей должно быть от 1 до 10",
        FleetError::Length => "в корабле должно быть от 1 до 5 клеток",
        FleetError::NoRoom => "флот не помещается на поле",
    },
    with_cause: |message, clause| format!("{message} Причина: {clause}."),

    // Saves
    cant_save: "Игра не сохраняется: в браузере нет места или он это запрещает.",
    save_damaged: "Одно сохранение повреждено и отложено. Остальное на месте.",
    save_newer: "Сохранение из более новой версии игры здесь не открыть, но оно цело.",
    // Refusals
    changed_elsewhere: "Бой изменился в другой вкладке, поэтому это действие не выполнено.",
    move_refused: "Этот ход сейчас невозможен.",
};

fn shots(count: usize) -> String {
    counted(count, ["выстрел", "выстрела", "выстрелов"])
}

fn streak(days: usize) -> String {
    match days {
        1 => "серия: 1 день".to_owned(),
        _ => format!("{} подряд", counted(days, ["день", "дня", "дней"])),
    }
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
