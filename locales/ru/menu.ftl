### The menu, and the rules that are chosen there.

## Starting and resuming a match

against-computer = Против компьютера
two-players = Вдвоём на одном телефоне
online = По сети
resume-match = Продолжить
start-over = Начать заново
start-over-question = Начать заново?
discard-warning = Начатый бой пропадёт, вернуть его будет нельзя.
discard-confirm = Да, бросить бой

## Rules

rules-title = Правила
rules-locked = Правила закреплены до конца боя
fleet-choice = Флот
fleet-classic = Стандартный
fleet-quick = Быстрый
fleet-notebook = Школьный
custom-fleet = Свой
fleet-hint-classic = 10×10, пять кораблей
fleet-hint-quick = 8×8, четыре корабля
fleet-hint-notebook = 10×10, десять кораблей
level-choice = Уровень
level-cadet = Юнга
level-midshipman = Мичман
level-admiral = Адмирал
level-hint-cadet = ищет наугад
level-hint-midshipman = ищет по системе
level-hint-admiral = просчитывает каждый выстрел
board-size = { $size }×{ $size }
fleet-described = { board-size } ({ $lengths })
rules-apart = { $fleet }, корабли не касаются
rules-touching = { $fleet }, корабли могут касаться
rules-with-extra-shot = после попадания ещё выстрел
ships-may-touch = Корабли могут касаться
extra-shot = После попадания — ещё выстрел
house-rules = Свои правила
salvo = Залп
fresh-plans = Новый план в каждом бою
name-field-of = Имя { $side }
your-name = Ваше имя
on-table = Телефон лежит на столе
on-table-hint = Корабли в бою скрыты от обоих

## Small print under the buttons, and other ways in

in-progress = бой начат
calendar-detail = прошлые дни
online-detail = с другом
challenge-detail = по ссылке
resume-challenge = Вызов друга: { $name }
last-summary = Итоги прошлого боя
match-against-computer = С компьютером
match-for-two = Вдвоём
list-more = Ещё { $count }
list-more-turns = ваш ход: { $count }
list-fold = Свернуть
list-remove = Убрать: { $name }
list-remove-question = Убрать из списка? { $name }
custom-fleet-numbered = { custom-fleet } { $number }
