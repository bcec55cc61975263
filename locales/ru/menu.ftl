### The menu, and the rules that are chosen there.

## Starting and resuming a match

against-computer = Против компьютера
two-players = Вдвоём на одном телефоне
    .large = Вдвоём за одним экраном
online = По сети
resume-match = Продолжить
start-over = Начать заново
start-over-question = Начать заново?
discard-warning = Начатый бой пропадёт, вернуть его будет нельзя.
discard-confirm = Да, бросить бой

## Rules

rules-title = Правила
rules-of-next = Уровень и правила
as-at-school = Как в школе
as-at-school-left = Русские буквы и ответы остались. Их можно сменить в настройках.
as-at-school-hint = Десять кораблей, буквы А{ "\u2060" }–{ "\u2060" }К, «Мимо», «Ранил», «Убил»
rules-locked = Правила закреплены: { $rules }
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
house-rules = Собрать свой флот
salvo = Залп
fresh-plans = Новый план в каждом бою
name-field-of = Имя { $side }
your-name = Ваше имя
on-table = Телефон лежит на столе
    .large = Экран виден обоим
on-table-hint = Корабли в бою скрыты от обоих

## Small print under the buttons, and other ways in

in-progress = бой начат
online-detail = с другом
challenge-detail = по ссылке
learning-detail = задачи и помощь
help-detail = как играть, правила и приёмы
under-way = Начатые бои
resume-challenge = Вызов друга: { $name }
last-summary = Итоги прошлого боя
match-against-computer = С компьютером
match-for-two = Вдвоём
list-more = Ещё { $count }
list-all = Начатые бои: { $count }
list-more-turns = ваш ход: { $count }
list-fold = Свернуть
list-remove = Убрать: { $name }
list-remove-question = Убрать из списка? { $name }
custom-fleet-numbered = { custom-fleet } { $number }

## The ways to play a friend who is elsewhere

online-new = Бой по сети
online-matches = Бои по сети
online-sentence = Стреляйте по очереди, каждый у себя. Друг войдёт по ссылке или QR-коду, без регистрации.
challenge-sentence = Спрячьте флот и отправьте ссылку: друг потопит его, когда сможет, и ответит своим. Кому хватит меньше выстрелов?
link-open-sentence = Вам прислали приглашение, вызов или разбор, а открыть его нужно здесь? Вставьте ссылку.
