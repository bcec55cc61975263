### The player’s rank and stamps.

rank-title = Звание
miles =
    { $count ->
        [one] { $count } миля
        [few] { $count } мили
        [many] { $count } миль
       *[other] { $count } мили
    }
rank-to-next = «{ $rank }» через { miles }
rank-highest = Высшее звание · { miles }
rank-miles = За кормой { miles }.
rank-how = Любой доигранный бой даёт { $battle }, победа над Юнгой, Мичманом или Адмиралом — ещё от { $least } до { $most }, звезда похода — { $star }, штамп — { $stamp }, верный ответ в тренировке — { $answer }.
rank-stamps-note = В бою вдвоём штампы за победу и за меткость не ставятся. Флоты прошлых дней для меткости тоже не в счёт.
rank-stamps = Штампы: { $count } из { $all }

## After a match

earned-title = За этот бой
earned-rank = Новое звание: { $rank }!
earned-miles = +{ miles }
earned-stamp = Штамп «{ $stamp }»

## Ranks, the lowest first. None may be a level’s name

rank-recruit = Новобранец
rank-seaman = Матрос
rank-leading-seaman = Старший матрос
rank-petty-officer = Старшина
rank-boatswain = Боцман
rank-lieutenant = Лейтенант
rank-lieutenant-commander = Капитан-лейтенант
rank-commander = Капитан 2 ранга
rank-captain = Капитан 1 ранга
rank-commodore = Командор

## Stamps, each with what earns it

stamp-earned = Получен
stamp-not-earned = Ещё не получен
stamp-launch = Спуск на воду
deed-launch = Доиграть первый бой
stamp-cadet = Сильнее Юнги
deed-cadet = Победить Юнгу
stamp-midshipman = Сильнее Мичмана
deed-midshipman = Победить Мичмана
stamp-admiral = Гроза Адмирала
deed-admiral = Победить Адмирала
stamp-unscathed = Без потерь
deed-unscathed = Победить без потерь с флотом от четырёх кораблей
stamp-last-ship = На волоске
deed-last-ship = Победить, когда на плаву один корабль из четырёх или больше
stamp-run = Беглый огонь
deed-run = Попасть { $count } раз подряд без подсказок
stamp-marksman = Снайпер
deed-marksman = Потопить стандартный флот не больше чем за { $count } выстрелов без подсказок
stamp-school = Последняя парта
deed-school = Победить со школьным флотом
stamp-salvo = Бортовой залп
deed-salvo = Победить в бою залпами
stamp-shipwright = Корабел
deed-shipwright = Доиграть бой со своим флотом
stamp-paper = Чернила
deed-paper = Доиграть бой на бумаге
stamp-together = Плечом к плечу
deed-together = Доиграть бой вдвоём
stamp-online = Дальняя связь
deed-online = Доиграть бой по сети
stamp-challenge = Вызов принят
deed-challenge = Потопить флот из вызова друга
stamp-daily = На вахте
deed-daily = Сыграть бой дня
stamp-week = Неделя в море
deed-week = Сыграть бой дня { $count } дней подряд
stamp-chapter = Из гавани
deed-chapter = Пройти первую главу похода
stamp-voyage = Кругосветка
deed-voyage = Пройти весь поход
stamp-scholar = Штурман
deed-scholar = Верно решить { $count } задач
stamp-veteran = Морской волк
deed-veteran = Доиграть { $count } боёв
