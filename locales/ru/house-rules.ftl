### The page where a player builds a fleet.

house-rules-for-next-match = Начатый бой останется при своих правилах.
house-rules-picture = Так флот помещается на поле
house-rules-board = Поле
house-rules-board-smaller = Уменьшить поле
house-rules-board-larger = Увеличить поле
house-rules-cells =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
        [many] { $count } клеток
       *[other] { $count } клетки
    }
house-rules-ships-of =
    { $length ->
        [one] Корабли в { $length } клетку
        [few] Корабли в { $length } клетки
        [many] Корабли в { $length } клеток
       *[other] Корабли в { $length } клетки
    }
house-rules-remove-ship =
    { $length ->
        [one] Убрать корабль в { $length } клетку
        [few] Убрать корабль в { $length } клетки
        [many] Убрать корабль в { $length } клеток
       *[other] Убрать корабль в { $length } клетки
    }
house-rules-add-ship =
    { $length ->
        [one] Добавить корабль в { $length } клетку
        [few] Добавить корабль в { $length } клетки
        [many] Добавить корабль в { $length } клеток
       *[other] Добавить корабль в { $length } клетки
    }
house-rules-fleet-size =
    { $ships ->
        [one] { $ships } корабль
        [few] { $ships } корабля
        [many] { $ships } кораблей
       *[other] { $ships } корабля
    }, { $decks ->
        [one] { $decks } клетка
        [few] { $decks } клетки
        [many] { $decks } клеток
       *[other] { $decks } клетки
    } из { $board }
house-rules-is-named = Получился флот «{ $name }»
house-rules-overfull = Флот { $fleet } не поместится: у кораблей больше клеток, чем у поля.
house-rules-must-touch = Флот { $fleet } не поместится: кораблям пришлось бы касаться.
house-rules-no-room = Флот { $fleet } не поместится: кораблям не хватает места.
house-rules-take-board = Взять поле { $size }×{ $size }
house-rules-let-touch = Ставить вплотную
house-rules-take-fewer = Сначала уменьшите флот.
house-rules-too-few = Нужен хотя бы один корабль
house-rules-too-many = Кораблей не больше десяти
house-rules-salvo-hint = За ход — столько выстрелов, сколько у вас кораблей на плаву
house-rules-fresh-plans-hint = Компьютер всякий раз ищет иначе: его выстрелы не выучить
house-rules-delete = Удалить этот флот
house-rules-delete-question = Удалить этот флот?
