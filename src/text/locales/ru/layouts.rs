use crate::text::strings::LayoutsText;

pub static TEXT: LayoutsText = LayoutsText {
    hint: "Коснитесь расстановки, чтобы взять её.",
    none_yet: "Здесь можно хранить до трёх расстановок этого флота.",
    last_match: "Из прошлого боя",
    layout: |number| format!("Расстановка {number}"),
    save: "Сохранить текущую",
    is_saved: "Текущая расстановка сохранена.",
    is_full: "Чтобы сохранить ещё одну, удалите ненужную.",
    unfinished: "Чтобы сохранить расстановку, поставьте все корабли.",
    delete: |name| format!("Удалить: {name}"),
    deleted: "Расстановка удалена",
    restore: "Вернуть удалённую",
    restored: "Расстановка возвращена",
    taken: "Корабли расставлены",
};
