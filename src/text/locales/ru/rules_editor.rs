use super::counted;
use crate::text::strings::RulesEditorText;

pub static TEXT: RulesEditorText = RulesEditorText {
    for_next_match: "Начатый бой останется при своих правилах.",
    picture: "Так флот помещается на поле",
    board: "Поле",
    board_steps: ["Уменьшить поле", "Увеличить поле"],
    cells,
    ships_of: |length| format!("Корабли {}", of_length(length)),
    ship_steps: |length| {
        ["Убрать", "Добавить"].map(|verb| format!("{verb} корабль {}", of_length(length)))
    },
    summary: |ships, decks, board| {
        let ships = counted(ships, ["корабль", "корабля", "кораблей"]);
        format!("{ships}, {} из {board}", cells(decks))
    },
    is_named: |name| format!("Получился флот «{name}»"),
    no_room: |fleet, misfit| {
        let cause = match (misfit.is_overfull, misfit.fits_touching) {
            (true, _) => "у кораблей больше клеток, чем у поля",
            (_, true) => "кораблям пришлось бы касаться",
            _ => "кораблям не хватает места",
        };
        format!("Флот {fleet} не поместится: {cause}.")
    },
    take_board: |size| format!("Взять поле {size}×{size}"),
    let_touch: "Ставить вплотную",
    take_fewer: "Сначала уменьшите флот.",
    too_few: "Нужен хотя бы один корабль",
    too_many: "Кораблей не больше десяти",
    salvo_hint: "За ход — столько выстрелов, сколько у вас кораблей на плаву",
    fresh_plans_hint: "Компьютер всякий раз ищет иначе: его выстрелы не выучить",
};

fn cells(count: usize) -> String {
    counted(count, ["клетка", "клетки", "клеток"])
}

fn of_length(length: usize) -> String {
    format!("в {}", counted(length, ["клетку", "клетки", "клеток"]))
}
