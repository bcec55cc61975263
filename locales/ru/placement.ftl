### Placing a fleet, and passing the phone.

## Placement

placement-title = Расстановка
placement-title-of = Расстановка: { $name }
placement-advice = Перетащите корабль или коснитесь его, чтобы выбрать.
placement-advice-selected = Коснитесь корабля ещё раз, чтобы повернуть, или воды, чтобы переставить.
placement-advice-across = Коснитесь воды: корабль встанет по горизонтали.
placement-advice-down = Коснитесь воды: корабль встанет по вертикали.
placement-keys = Enter — выбрать, стрелки — двигать, R — повернуть, Esc — отпустить, Ctrl+Z — отменить.
cant-rotate = Катер в одну клетку поворачивать незачем.
gave-way = Чтобы его повернуть, пришлось подвинуть другие корабли.
cant-move = Сюда нельзя: кораблю не хватает места.
shuffle = Случайно
shuffled = Новая расстановка
only-layout = Иначе этот флот не расставить.
rotate = Повернуть
undo = Отменить
undone = Действие отменено
clear-board = Очистить
board-cleared = Поле пусто, корабли в доке
dock = Док
in-dock = { $length }-клеточные корабли в доке: { $count }
saved-layouts = Избранное
to-battle = В бой

## The cover between two players' turns

pass-the-phone = Передайте телефон
    .large = Смена игрока
cover-note = Корабли спрятаны. Нажмите кнопку, когда соперник отвернётся.
i-am = Я { $name }
