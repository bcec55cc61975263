use ai::{Habit, Mistake, Reason};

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
    luck: "Удача",
    luck_hint: "50 — средняя",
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
    tip_flawless: "Ни одного слабого выстрела. Остальное решала удача — так держать!",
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
    grades: ["лучший", "хороший", "неточный", "впустую"],
    shots_of: |name, count| format!("{name} · {}", shots(count)),
    shot_at: |number, cell| format!("Выстрел {number}: {cell}"),
    grade_and_chance: |grade, chance| format!("{grade} · {chance}"),
    shot_with_result: |number, all, shot| format!("Выстрел {number} из {all}: {shot}"),
    shot_of: |number, all| format!("Выстрел {number} из {all}"),
    all_shots: |count| format!("Весь бой: {}", shots(count)),
    replay_hint: "Коснитесь номера на поле или запустите повтор: увидите шансы перед каждым выстрелом.",
    legend: "Чем гуще цвет, тем выше шанс. Кружки — клетки, из которых стоило выбирать. Чем выше столбик над ползунком, тем слабее выстрел.",
    computer_legend: "Компьютер видел только свои отметки. Цвет — шансы по его расчёту, кружки — клетки, из которых он выбирал.",
    salvo_legend: "Малые прицелы — остальные клетки залпа.",
    salvo_of: |number, first, last| {
        if first == last {
            return format!("Залп {number}, из одного выстрела.");
        }
        format!("Залп {number}: выстрелы {first}–{last}.")
    },
    salvo_retry_prompt: "Остальные его клетки те же. Куда бы вы направили этот выстрел теперь?",
    retry_prompt: "Позиция та же. Куда бы вы выстрелили теперь?",
    instead_of: |new, old| format!("{new} вместо {old}"),
    estimate: |chance| format!("≈{chance} (оценка)"),
    chance_at: |cell, chance| format!("Шанс в клетке {cell}: {chance}."),
    chance_was: |chance| format!("Шанс попасть: {chance}."),
    mistake,
    better_was: |cell, chance| format!("Лучше было стрелять в {cell}: {chance}."),
    nothing_better: "Отличный выбор.",
    serves_the_search: "Шанс не самый высокий, зато выстрел сокращает весь поиск.",
    its_chance: |chance| format!("Шанс по его расчёту: {chance}."),
    drawn_from: |cells| format!("Шансов он не считает. Подходящих клеток было: {cells}."),
    reason,
    show_fleet: "Показать корабли",
    play: "Смотреть",
    pause: "Пауза",
    shot_slider: "Номер выстрела",
    previous_shot: "Предыдущий выстрел",
    next_shot: "Следующий выстрел",
};

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Random => "Ищет наугад.",
        Reason::BesideHit => "Пробует клетку рядом с попаданием.",
        Reason::AlongLine => "Продолжает линию попаданий.",
        Reason::Checkerboard => "Ищет через клетку, как по шахматной доске.",
        Reason::Likeliest => "Ищет там, где корабль вероятнее всего.",
        Reason::Sweep => "Шанс здесь не самый высокий, зато выстрел сокращает весь поиск.",
        Reason::Finishing => "Добивает раненый корабль.",
        Reason::FinishingWide => {
            "Бьёт на одной линии с попаданием: тут может быть и раненый корабль, и другой."
        }
        Reason::Certain => "По его отметкам здесь точно корабль.",
        Reason::Endgame => "Вариантов осталось мало, и этот выстрел быстрее всего ведёт к концу.",
        Reason::Spread => "Разносит залп, чтобы не искать один корабль дважды.",
        Reason::Plan => "Несколько клеток почти равны, и план этого боя выбирает эту.",
        Reason::Spare => "Корабля здесь быть не может: в залпе остались лишние выстрелы.",
        Reason::Suspects(Habit::Edges) => "Подозревает, что корабли жмутся к краям.",
        Reason::Suspects(Habit::Centre) => "Подозревает, что корабли собраны в центре.",
        Reason::Suspects(Habit::Diagonals) => "Подозревает, что корабли стоят по диагоналям.",
        Reason::Suspects(Habit::Side) => "Подозревает, что весь флот в одной части поля.",
        Reason::Suspects(Habit::Clustered) => "Подозревает, что корабли стоят кучно.",
        Reason::Suspects(Habit::Spread) => "Подозревает, что корабли держатся порознь.",
        Reason::Suspects(Habit::Aligned) => "Подозревает, что корабли смотрят в одну сторону.",
    }
}

fn mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Wasted => "Корабля здесь быть не могло.",
        Mistake::LeftWounded => "Раненый корабль остался недобитым.",
        Mistake::WrongSide => "С этой стороны кораблю тесно.",
        Mistake::Crowded => "Слишком близко к известной воде.",
        Mistake::Unlikely => "Здесь корабль ложится редко.",
    }
}

fn advice(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Wasted => {
            "Перед выстрелом прикиньте, поместится ли там корабль: это самый простой способ сберечь ходы."
        }
        Mistake::LeftWounded => {
            "Ранили корабль — добейте его: рядом с попаданием шансы самые высокие."
        }
        Mistake::WrongSide => "После попадания стреляйте в ту сторону, где кораблю больше места.",
        Mistake::Crowded => {
            "В поиске отступайте от известной воды на клетку-другую: так выстрел проверит больше мест."
        }
        Mistake::Unlikely => {
            "Ищите на самых просторных участках: там корабль может лечь многими способами."
        }
    }
}
