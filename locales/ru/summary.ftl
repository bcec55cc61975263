### The screen after a match, and sharing its result.

## Headings

victory = Победа!
defeat = Поражение
winner-is = Победитель — { $name }
summary-skill = Мастерство — { $skill } из 100.
fleet-sunk = Флот потоплен
summary-title = Итоги боя
summary-no-such-game = Этого боя нет в истории: он сыгран в другом браузере, удалён или не сохранился.
summary-replace-match = Сейчас идёт другой бой. Бросить его?

## Records

summary-new-record = Новый рекорд!
summary-best-yet = Ваш лучший результат: { $rules }
summary-record-is = Ваш рекорд — { shots }: { $rules }
summary-hints-set-no-record = Бой с подсказками: в рекорды он не идёт
summary-no-record-yet = Рекорда пока нет: { $rules }
summary-sank-of = Потоплено { $sunk } из { $all }
summary-series = Счёт серии: { $first } — { $second }

## Rows of the table of figures

summary-salvos-row = Залпы
summary-shots-row = Выстрелы
summary-hits-row = Попадания
summary-accuracy-row = Точность
summary-run-row = Попаданий подряд

## The winner's fleet

summary-winners-fleet = Где стояли корабли: { $name }
summary-own-fleet = Ваш флот
summary-never-found = Без единой царапины: { $ships }.
summary-ship-at = { $class } { $cells }
summary-all-found = Досталось каждому кораблю, но флот устоял.
summary-final-board = Поле в конце боя

## What to do next

summary-play-again = Ещё раз
summary-next-midshipman = Дальше — бой с Мичманом
summary-next-admiral = Дальше — бой с Адмиралом
summary-review-match = Разбор боя
summary-every-shot = Каждый выстрел компьютера

## The daily battle

summary-shot-strip = Выстрелы по порядку: промахи и попадания
summary-practise = Сыграть без зачёта
summary-come-tomorrow = Новый флот выйдет в море завтра.
summary-day-and-streak = { $day } · { streak }
summary-daily-message =
    Морской бой · Бой дня, { $day }
    { $result }
    { $strip }
    { streak }
summary-admiral-thinking = Адмирал пробует потопить этот флот…
summary-admiral-needs = Адмирал топит этот флот за { shots }
summary-beat-admiral = { summary-admiral-needs }. Вы обошли Адмирала!

## Challenges and duels: two friends sink each other's fleets by link

done = Готово
summary-challenge-note = Отправьте ссылку: справится ли друг быстрее?
summary-send-challenge = Отправить вызов
summary-challenge-message = Морской бой: за сколько выстрелов потопишь мой флот?
summary-result-message = Морской бой: твой флот потоплен за { shots }
summary-send-result = Отправить результат
summary-challenge-back = Ответный вызов
summary-fleet-checked = Флот соперника проверен
summary-you-resigned = Вы сдались
summary-opponent-resigned = Соперник сдался
summary-your-time-ran-out = Поражение по времени: ваше время вышло
summary-won-on-time = Победа по времени: соперник не успел
summary-your-foul = Поражение за нарушение правил
summary-won-by-foul = Победа присуждена: соперник нарушил правила
summary-reply-note = Ссылка несёт ваш результат и этот флот. Когда друг потопит его, он пришлёт общий счёт.
summary-reply-message = Морской бой: твой флот потоплен за { shots }. Теперь потопи мой!
summary-reply-detail = ваш результат и ваш флот
duel-won = Дуэль выиграна
duel-drawn = Ничья
duel-lost = Дуэль проиграна
summary-duel-shots = Выстрелы: { $first } — { $second }
summary-duel-message = Морской бой: счёт нашей дуэли — { $score }
summary-send-score = Отправить счёт
summary-friends-shots = Как топили ваш флот
summary-new-challenge = Новый вызов

## Sharing

share = Поделиться
share-copied = Скопировано
share-copy-by-hand = Скопируйте и отправьте
summary-fleet-unchecked = Бой засчитан. Флот соперника не подтверждён, а без этого нет разбора.
summary-other-result = { $name }: ваш флот потоплен за { shots }
summary-unclaimed = { $name }: чей-то флот потоплен за { shots }
summary-unclaimed-note = Этот браузер не помнит вызова с таким флотом. Если вы отправляли его из другого, бой станет дуэлью. Кнопка сначала покажет этот флот.
summary-claim = Это мой флот
summary-fleet-is-known = Этот флот вы уже отправляли или играли им по сети. Кто его видел, знает, где стоят корабли.
summary-same-friend = Это { $name } из другого браузера
summary-settle-warning = Этот результат завершит дуэль, и отменить это будет нельзя.
summary-settle-confirm = Да, засчитать
