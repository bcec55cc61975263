### The daily battle, its calendar, and challenges.

## Names of the modes

daily-battle = Бой дня
calendar = Календарь
practice-battle = Тренировочный бой
streak =
    { $days ->
        [1] серия: 1 день
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
challenge-a-friend = Вызов другу
received-challenge = Вызов друга

## The calendar. A streak is a run of days played

calendar-no-streak = Серии пока нет
calendar-start-streak = Сыграйте сегодняшний бой дня, чтобы начать её.
calendar-keep-streak = Сыграйте сегодня, чтобы серия не прервалась.
calendar-streak-is-safe = Сегодняшний бой сыгран.
calendar-earlier-month = Предыдущий месяц
calendar-later-month = Следующий месяц
calendar-today = сегодня
calendar-practise = сыграть без зачёта
calendar-hint = Сыгранные дни закрашены, под числом — выстрелы. Начатые обведены пунктиром. Пропущенный день можно открыть для тренировки: в серию он не пойдёт.

## A fleet that does not fire back

daily-todays-fleet = Сегодняшний бой дня
daily-finish-day = Доиграть бой за { $day }
daily-day-played = Вы потопили этот флот за { shots }. Самого боя в истории нет.
daily-goal = { $day } · { daily-par }
daily-par = Норма — { shots }
daily-par-name = Норма
daily-par-hint = Столько в среднем уходит на этот флот при хорошей игре. Флот один на всех, и в зачёт идёт одна попытка.
daily-result = Итоги: { shots }
daily-league = Выстрелов на этот флот
daily-par-met = Вы уложились в норму.
daily-par-missed = Сверх нормы: { shots }.
daily-first-result = Это ваш первый бой дня.
daily-place = Среди ваших боёв дня это { $place }-й результат из { $all }.
practice-goal = Флот за { $day } · без зачёта
challenge-goal = { $name } прячет флот — потопите его. { $more }
challenge-rival-took = Ваш потоплен за { shots }.
challenge-senders-result = Результат автора вызова — { shots }.
calendar-finish-yesterday = Доиграйте вчерашний бой, чтобы серия не прервалась.
