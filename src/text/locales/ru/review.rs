use ai::{Habit, Mistake, Reason, SearchUse};

use super::{counted, shots};
use crate::text::strings::ReviewText;

pub static TEXT: ReviewText = ReviewText {
    review_parts: "Разделы разбора",
    overview: "Итоги",
    to_summary: "К результату боя",
    spoiler: "Осторожно: в этом разборе виден флот дня. Сначала сыграйте сами.",
    analysing: "Считаем шансы…",
    skill: "Мастерство",
    skill_hint: "выбор клеток, из 100",
    skill_words: ["почти наугад", "слабо", "неплохо", "хорошо", "отлично"],
    luck: "Удача",
    luck_words: [
        "очень не везло",
        "не везло",
        "обычная",
        "везло",
        "очень везло",
    ],
    hits_and_expected: |hits, expected| {
        format!("Попаданий: {hits}, а по шансам ожидалось {expected}.")
    },
    resigned: |name| format!("Бой не доигран. Сдавшаяся сторона: {name}."),
    had_hints: "В этом бою были подсказки.",
    luck_hint: "50 — средняя",
    costliest: "Где можно было сыграть лучше",
    try_again: "Попробовать снова",
    odds_assume_random: "Шансы посчитаны так, будто флот расставлен случайно. Люди прячут иначе.",
    win_chance: "Шанс на победу",
    win_chance_of: |name| format!("{name}, %"),
    win_chance_basis: "Оценка по отметкам обеих сторон и по тому, чей ход. В ней флоты стоят случайно, а человек стреляет как Мичман.",
    match_ends: ["начало", "конец"],
    turning_point: |name, shot| format!("Перелом — {shot} ({name})."),
    biggest_gain: |name, shot| format!("Главный шаг к победе — {shot} ({name})."),
    chance_went: |name, before, after| format!("Шанс на победу ({name}): {before}% → {after}%."),
    salvo_number: |number| format!("залп {number}"),
    shot_number: |number, shot| format!("выстрел {number}: {shot}"),
    show_shot: "Показать",
    race: "Попадания по ходу боя",
    race_hint: "Коснитесь графика, чтобы открыть выстрел.",
    honesty: "Проверка честности",
    honesty_checking: "Пересчитываем выстрелы компьютера…",
    honesty_confirmed: |count| {
        let checked = match count {
            1 => "Проверен его единственный выстрел: он".to_owned(),
            _ => format!("Проверены все его выстрелы ({count}): каждый"),
        };
        format!(
            "Компьютер не подглядывал. {checked} заново получен только по его отметкам, без расстановки соперника."
        )
    },
    honesty_differs: |number| {
        format!("Выстрел {number} не сходится: наш компьютер так бы не сыграл.")
    },
    plan: |number| {
        format!(
            "План № {number}. Он выпал до расстановки; выстрелы зависят только от него и от отметок."
        )
    },
    shot_differs: "Этот выстрел не сходится: компьютер сюда бы не стрелял.",
    other_version: "Этот бой играла другая версия компьютера, поэтому перепроверить её выстрелы нельзя.",
    layout_held: "Как держался флот",
    fleet_survived: |count| format!("Флот выдержал {} и остался на плаву.", shots(count)),
    fleet_lasted: |count| format!("Флот продержался {}.", shots(count)),
    level_average: |level, mean| {
        format!("{level} топит случайный флот в среднем за {mean} выстрела.")
    },
    first_found: |name, class, cells, number| {
        format!("{name}: первая находка — {class} {cells}, на выстреле {number}.")
    },
    found_because: |reason| format!("Причина выстрела: «{}».", reason.trim_end_matches('.')),
    none_found: |name| format!("{name}: ни одного попадания."),
    tip_flawless: "Ни одного слабого выстрела. Так держать!",
    tip_no_cause: "Можно было сыграть точнее, но простого правила тут нет. Сравните шансы на поле.",
    advice,
    tip_evidence: |count, example| {
        if count == 1 {
            return format!("В этом бою совет пригодился бы на выстреле {example}.");
        }
        format!(
            "В этом бою совет пригодился бы {}, например на выстреле {example}.",
            counted(count, ["раз", "раза", "раз"])
        )
    },
    grades: ["лучший", "хороший", "неточный", "грубая ошибка", "впустую"],
    shots_of: |name, count| format!("{name} · {}", shots(count)),
    shot_at: |number, cell| format!("Выстрел {number}: {cell}"),
    grade_and_chance: |grade, chance| format!("{grade} · шанс {chance}"),
    shot_with_result: |number, all, shot| format!("Выстрел {number} из {all}: {shot}"),
    shot_of: |number, all| format!("Выстрел {number} из {all}"),
    all_shots: |count| format!("Весь бой: {}", shots(count)),
    replay_hint: "Коснитесь номера на поле, чтобы открыть выстрел, или запустите повтор.",
    key: "Обозначения",
    key_fleet: "Корабли над полем: закрашенные ещё на плаву.",
    key_heat: "Чем гуще цвет, тем выше шанс попасть.",
    key_computers_heat: "Чем гуще цвет, тем выше шанс по расчёту компьютера. Он видел только свои отметки.",
    key_chance: "Шанс в процентах, в самых вероятных клетках.",
    key_best: "Лучшие клетки для выстрела.",
    key_candidates: "Клетки, из которых выбирал компьютер. Когда он ищет наугад, колец нет.",
    key_sight: "Выбранная клетка.",
    key_fellows: "Остальные клетки залпа.",
    key_number: "Номер выстрела.",
    key_ways: "Черта — один способ положить корабль через клетку. Бледная не проходит через попадание.",
    key_bars: "Столбики над ползунком — оценки выстрелов. В оценке учтён и шанс попасть, и то, что ответ даст для следующих ходов.",
    key_grades: [
        "ничего заметно лучше не было",
        "немного уступает лучшему",
        "заметно уступает",
        "шанс ниже лучшего на 30 пунктов и больше",
        "корабля там быть не могло",
    ],
    salvo_of: |number, first, last| {
        if first == last {
            return format!("Залп {number}, из одного выстрела.");
        }
        format!("Залп {number}: выстрелы {first}–{last}.")
    },
    salvo_retry_prompt: "Остальные клетки залпа те же. Куда бы вы направили этот выстрел теперь?",
    retry_prompt: "Позиция та же. Куда бы вы выстрелили теперь?",
    mistake_of: |number, all| format!("Ошибка {number} из {all}."),
    next_mistake: "Следующая ошибка",
    to_replay: "К повтору боя",
    instead_of: |new, old| format!("{new} вместо {old}"),
    same_again: |cell| format!("Снова {cell}"),
    estimate: |chance| format!("≈{chance} (оценка)"),
    chance_at: |cell, chance| format!("Шанс в клетке {cell}: {chance}."),
    chance_was: |chance| format!("Шанс попасть: {chance}."),
    lucky_hit: |chance| format!("Повезло: шанс попасть был всего {chance}."),
    mistake,
    better_was: |cell, chance| format!("Лучше было в {cell}: {chance}."),
    higher_but: |cell, chance| {
        format!("В {cell} он выше: {chance}, но в оценке учтена и польза для других выстрелов.")
    },
    nothing_better: "Отличный выбор.",
    sound_choice: "Разумный выбор.",
    serves,
    its_chance: |chance| format!("Шанс по его расчёту: {chance}."),
    drawn_from: |cells| format!("Шансов он не считает. Подходящих клеток было: {cells}."),
    reason,
    show_fleet: "Показать корабли",
    show_ways: "Как может лечь корабль",
    ways_through: |cell, ways, wounded| {
        let wounded = wounded.map(|count| match count {
            0 => ", но не через попадание".to_owned(),
            _ if count == ways => " через попадание".to_owned(),
            _ => format!(", из них через попадание {count}"),
        });
        let ways = counted(ways, ["способ", "способа", "способов"]);
        format!("{cell}: {ways}{}", wounded.unwrap_or_default())
    },
    play: "Смотреть",
    pause: "Пауза",
    shot_slider: "Номер выстрела",
    previous_shot: "Предыдущий выстрел",
    next_shot: "Следующий выстрел",
};

fn reason(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::Random => "Ищет наугад.",
        Reason::BesideHit => "Пробует клетку рядом с попаданием.",
        Reason::AlongLine => "Продолжает линию попаданий.",
        Reason::Checkerboard => "Ищет через клетку, как по шахматной доске.",
        Reason::Likeliest => "Бьёт туда, где шанс самый высокий или почти такой.",
        Reason::Serves(search_use) => serves(search_use),
        Reason::Unexplained => return None,
        Reason::Finishing => "Бьёт рядом с попаданием: здесь может быть раненый корабль.",
        Reason::FinishingWide => {
            "Бьёт на одной линии с попаданием: раненый корабль может сюда достать."
        }
        Reason::Certain => "По его отметкам здесь точно корабль.",
        Reason::Endgame => "Вариантов осталось мало, и по его расчёту так он закончит скорее.",
        Reason::Spread => "Разносит залп, чтобы не искать один корабль дважды.",
        Reason::Plan => "Хороших клеток несколько, и план этого боя выбирает эту.",
        Reason::Spare => "Корабля здесь быть не может: в залпе остались лишние выстрелы.",
        Reason::Suspects(Habit::Edges) => "Подозревает, что корабли жмутся к краям.",
        Reason::Suspects(Habit::Centre) => "Подозревает, что корабли держатся подальше от краёв.",
        Reason::Suspects(Habit::Diagonals) => "Подозревает, что корабли стоят по диагоналям.",
        Reason::Suspects(Habit::Side) => "Подозревает, что корабли собраны в этой части поля.",
        Reason::Suspects(Habit::Clustered) => "Подозревает, что корабли стоят кучно.",
        Reason::Suspects(Habit::Spread) => "Подозревает, что корабли держатся порознь.",
        Reason::Suspects(Habit::Aligned) => "Подозревает, что корабли смотрят в одну сторону.",
    })
}

fn serves(search_use: SearchUse) -> &'static str {
    match search_use {
        SearchUse::ShortestShip => {
            "Шанс не самый высокий, зато самому короткому кораблю здесь больше способов лечь."
        }
        SearchUse::ScarcerColour => {
            "Шанс не самый высокий, зато клеток этого шахматного цвета осталось меньше."
        }
    }
}

fn mistake(mistake: Mistake) -> Option<&'static str> {
    Some(match mistake {
        Mistake::Corner => "Наискосок от попадания корабля быть не может.",
        Mistake::Wasted => "Корабля здесь быть не могло.",
        Mistake::LeftGap => "Между двумя попаданиями осталась непроверенная клетка.",
        Mistake::LeftLine => "Линию попаданий можно было продолжить.",
        Mistake::LeftWounded => "Этот выстрел не мог попасть в раненый корабль.",
        Mistake::TooFar => "Это не рядом с попаданием: раненый корабль достаёт сюда реже.",
        Mistake::WrongSide => "С этой стороны от попадания кораблю теснее.",
        Mistake::WrongAxis => "Вдоль этой линии кораблю теснее, чем поперёк.",
        Mistake::FewerWoundedWays => "У раненого корабля здесь меньше способов лечь.",
        Mistake::Crowded => "Известная вода рядом оставляет кораблям меньше способов лечь.",
        Mistake::Edge => "Край поля оставляет кораблям меньше способов лечь.",
        Mistake::FewerWays => "Здесь у кораблей меньше способов лечь.",
        Mistake::Unexplained => return None,
    })
}

fn advice(mistake: Mistake) -> Option<&'static str> {
    Some(match mistake {
        Mistake::Corner => {
            "Когда корабли не касаются, наискосок от попадания всегда вода: не стреляйте туда."
        }
        Mistake::Wasted => "Перед выстрелом прикиньте, поместится ли там корабль из оставшихся.",
        Mistake::LeftGap => {
            "Два попадания на одной линии, а между ними пусто? Сначала проверьте промежуток."
        }
        Mistake::LeftLine => "Два попадания рядом — продолжайте эту линию с одного из концов.",
        Mistake::LeftWounded => "Ранили корабль — ищите его продолжение, прежде чем искать другие.",
        Mistake::TooFar => "После попадания начинайте с соседних клеток.",
        Mistake::WrongSide => {
            "Из двух сторон одной линии выбирайте ту, где за попаданием больше свободных клеток."
        }
        Mistake::WrongAxis => {
            "После попадания сравните строку и столбец: стреляйте там, где кораблю больше места."
        }
        Mistake::FewerWoundedWays => {
            "Прикиньте, как может лежать раненый корабль, и бейте туда, где он проходит чаще."
        }
        Mistake::Crowded => {
            "В поиске отступайте от известной воды: так выстрел проверит больше вариантов."
        }
        Mistake::Edge => {
            "Прежде чем стрелять у края, сравните: не больше ли у кораблей способов лечь в глубине поля?"
        }
        Mistake::FewerWays => {
            "Прикиньте, сколькими способами оставшиеся корабли проходят через клетку, и ищите там, где их больше."
        }
        Mistake::Unexplained => return None,
    })
}
