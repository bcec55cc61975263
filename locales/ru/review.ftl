### The review of a finished match.

review-parts = Разделы разбора
review-overview = Итоги
review-to-summary = К результату боя
review-spoiler = Осторожно: в этом разборе виден флот дня. Сначала сыграйте сами.
review-analysing = Считаем шансы…
review-sides = { $first } и { $second }
review-key-moments = Главные моменты
review-moment-dearest = Самая дорогая ошибка
review-moment-luckiest = Самая удачная находка
review-moment-turn = Перелом
review-moment-biggest-gain = Главный шаг к победе
review-moment-first-hit = Первое попадание
review-moment-last = Последний выстрел
review-moment-first = Первый выстрел
review-moment-shot = { $name }, выстрел { $number }: { $shot }.
review-moment-salvo = { $name }, залп { $number }.

## Skill and luck: two dials, each with a word for its value, from the least to the greatest

review-skill = Мастерство
review-skill-hint = выбор клеток, из 100
review-skill-blind = почти наугад
review-skill-weak = слабо
review-skill-fair = неплохо
review-skill-good = хорошо
review-skill-excellent = отлично
review-luck = Удача
review-luck-very-bad = очень не везло
review-luck-bad = не везло
review-luck-ordinary = обычная
review-luck-good = везло
review-luck-very-good = очень везло
review-hits-and-expected = Попаданий: { $hits }, а по шансам ожидалось около { $expected }.
review-choices-free = Выбор клеток почти ничего не стоил.
review-choices-cost =
    { $count ->
        [one] Выбор клеток стоил примерно { $count } лишний выстрел.
        [few] Выбор клеток стоил примерно { $count } лишних выстрела.
        [many] Выбор клеток стоил примерно { $count } лишних выстрелов.
       *[other] Выбор клеток стоил примерно { $count } лишнего выстрела.
    }
review-luck-even = Удача не помогла и не помешала.
review-luck-saved = Удача сберегла примерно { shots }.
review-luck-took = Невезение отняло примерно { shots }.
review-luck-is-more = Но для удачи важно ещё, когда и какие корабли нашлись.
review-resigned = Бой не доигран. Сдавшаяся сторона: { $name }.
review-out-of-time = Бой решён по времени. Чьё время вышло: { $name }.
review-fouled = Бой решён из-за нарушения правил. Кто нарушил: { $name }.
review-had-hints = В этом бою были подсказки.
review-luck-hint = 50 — средняя
review-dial-value = { $number }, { $word }
review-costliest = Где можно было сыграть лучше
review-try-again = Попробовать снова
review-odds-assume-random = Шансы посчитаны так, будто флот расставлен случайно. Люди прячут иначе.
review-knows-habit = Шансы и оценки ваших выстрелов посчитаны с учётом этой привычки.

## Charts

review-win-chance = Шанс на победу
review-win-chance-of = { $name }, %
review-win-chance-basis = Оценка по отметкам обеих сторон и по тому, чей ход. В ней флоты стоят случайно, а человек стреляет как Мичман.
review-match-start = начало
review-match-end = конец
review-turning-point-shot = Перелом — выстрел { $number }: { $shot } ({ $name }).
review-turning-point-salvo = Перелом — залп { $number } ({ $name }).
review-biggest-gain-shot = Главный шаг к победе — выстрел { $number }: { $shot } ({ $name }).
review-biggest-gain-salvo = Главный шаг к победе — залп { $number } ({ $name }).
review-chance-went = Шанс на победу ({ $name }): { $before } → { $after }.
review-show-shot = Показать
review-hits-chart = Попадания по ходу боя
review-hits-chart-hint = Коснитесь графика, чтобы открыть выстрел.

## The check that the computer did not peek

review-honesty = Проверка честности
review-honesty-checking = Пересчитываем выстрелы компьютера…
review-honesty-confirmed =
    { $count ->
        [1] Компьютер не подглядывал. Проверен его единственный выстрел: он заново получен только по его отметкам, без расстановки соперника.
       *[other] Компьютер не подглядывал. Проверены все его выстрелы ({ $count }): каждый заново получен только по его отметкам, без расстановки соперника.
    }
review-honesty-differs = Выстрел { $number } не сходится: наш компьютер так бы не сыграл.
review-plan-number = План № { $number }. Он выпал до расстановки; выстрелы зависят только от него и от отметок.
review-shot-differs = Этот выстрел не сходится: компьютер сюда бы не стрелял.
review-other-version = Этот бой играла другая версия компьютера, поэтому перепроверить её выстрелы нельзя.

## How the player's fleet held out

review-layout-held = Как держался флот
review-fleet-survived = Флот выдержал { shots } и остался на плаву.
review-fleet-lasted = Флот продержался { shots }.
review-level-average = { $level } топит случайный флот в среднем за { shots }.
review-first-found = { $name }: первая находка — { $class } { $cells }, на выстреле { $number }.
review-found-because = Причина выстрела: «{ $reason }».
review-none-found = { $name }: ни одного попадания.

## Advice, one for each kind of mistake

review-tip-flawless = Ни одного слабого выстрела. Так держать!
review-tip-small-losses = Ошибок не было, но мелкие потери сложились. В повторе видно, где можно было точнее.
review-tip-no-cause = Можно было сыграть точнее, но простого правила тут нет. Сравните шансы на поле.
advice-corner = Когда корабли не касаются, наискосок от попадания всегда вода: не стреляйте туда.
advice-wasted = Перед выстрелом прикиньте, поместится ли там корабль из оставшихся.
advice-left-gap = Два попадания на одной линии, а между ними пусто? Сначала проверьте промежуток.
advice-left-line = Два попадания рядом — продолжайте эту линию с одного из концов.
advice-left-wounded = Ранили корабль — проще всего сразу его добить. А если ищете дальше, выбирайте клетку попросторнее.
advice-too-far = После попадания начинайте с соседних клеток.
advice-wrong-side = Из двух сторон одной линии выбирайте ту, где за попаданием больше свободных клеток.
advice-wrong-axis = После попадания сравните строку и столбец: стреляйте там, где кораблю больше места.
advice-fewer-wounded-ways = Прикиньте, как может лежать раненый корабль, и бейте туда, где он проходит чаще.
advice-crowded = В поиске отступайте от известной воды: так выстрел проверит больше вариантов.
advice-edge = Прежде чем стрелять у края, сравните: не больше ли у кораблей способов лечь в глубине поля?
advice-fewer-ways = Прикиньте, сколькими способами оставшиеся корабли проходят через клетку, и ищите там, где их больше.
advice-overlap = Раскидывайте залп: клетки рядом друг с другом ищут один и тот же корабль.
advice-off-habit = Читайте донесение разведки: оно подсказывает, где искать сначала.
review-tip-evidence =
    { $count ->
        [1] В этом бою совет пригодился бы на выстреле { $example }.
       *[other] В этом бою совет пригодился бы { times }, например на выстреле { $example }.
    }

## A shot's grade

grade-best = лучший
grade-good = хороший
grade-inaccurate = неточный
grade-blunder = грубая ошибка
grade-wasted = впустую

## The replay

review-shots-of = { $name } · { shots }
review-shot-at = Выстрел { $number }: { $cell }
review-shot-with-result = Выстрел { $number } из { $all }: { $shot }
review-shot-of = Выстрел { $number } из { $all }
review-all-shots = Весь бой: { shots }
review-replay-hint = Коснитесь номера на поле, чтобы открыть выстрел, или запустите повтор.

## The key to the signs on the board

review-key = Обозначения
review-key-fleet = Корабли над полем: закрашенные ещё на плаву.
review-key-heat = Чем гуще цвет, тем выше шанс попасть.
review-key-computers-heat = Чем гуще цвет, тем выше шанс по расчёту компьютера. Он видел только свои отметки.
review-key-chance = Шанс в процентах, в самых вероятных клетках.
review-key-best = Лучшие клетки для выстрела.
review-key-candidates = Клетки, из которых выбирал компьютер. Когда он ищет наугад, колец нет.
review-key-sight = Выбранная клетка.
review-key-fellows = Остальные клетки залпа.
review-key-number = Номер выстрела.
review-key-ways = Черта — один способ положить корабль через клетку. Бледная не проходит через попадание.
review-key-bars = Столбики над ползунком — оценки выстрелов. Оценка зависит от цены: сколько лишних выстрелов этот выбор в среднем добавляет до конца боя. Под конец цена точная, раньше — примерная (≈).
grade-meaning-best = не стоит почти ничего
grade-meaning-good = стоит немного
grade-meaning-inaccurate = стоит четверть выстрела или больше
grade-meaning-blunder = стоит примерно две трети выстрела или больше
grade-meaning-wasted = корабля там быть не могло

## The caption under the board

review-salvo-of-one = Залп { $number }, из одного выстрела.
review-salvo-of = Залп { $number }: выстрелы { $first }–{ $last }.
review-salvo-retry-prompt = Остальные клетки залпа те же. Куда бы вы направили этот выстрел теперь?
review-retry-prompt = Позиция та же. Куда бы вы выстрелили теперь?
review-mistake-of = Ошибка { $number } из { $all }.
review-next-mistake = Следующая ошибка
review-to-replay = К повтору боя
review-instead-of = { $new } вместо { $old }
review-same-again = Снова { $cell }
review-estimate = ≈{ $chance } (оценка)
review-cost = Цена — { $shots } выстрела.
review-cost-estimate = Цена ≈{ $shots } выстрела.
review-best-shot = Лучший выстрел — { $cell }. Шанс: { $chance }.
review-others-as-good = Есть и другие не хуже.
review-chance-at = Шанс в клетке { $cell }: { $chance }.
review-chance-was = Шанс попасть: { $chance }.
review-lucky-hit = Повезло: шанс попасть был всего { $chance }.

## What was wrong with a person's shot

mistake-corner = Наискосок от попадания корабля быть не может.
mistake-wasted = Корабля здесь быть не могло.
mistake-left-gap = Между двумя попаданиями осталась непроверенная клетка.
mistake-left-line = Линию попаданий можно было продолжить.
mistake-left-wounded = Этот выстрел не мог попасть в раненый корабль, а для поиска клетка слабая.
mistake-too-far = Это не рядом с попаданием: раненый корабль достаёт сюда реже.
mistake-wrong-side = С этой стороны от попадания кораблю теснее.
mistake-wrong-axis = Вдоль этой линии кораблю теснее, чем поперёк.
mistake-fewer-wounded-ways = У раненого корабля здесь меньше способов лечь.
mistake-crowded = Известная вода рядом оставляет кораблям меньше способов лечь.
mistake-edge = Край поля оставляет кораблям меньше способов лечь.
mistake-fewer-ways = Здесь у кораблей меньше способов лечь.
mistake-overlap = Другие выстрелы залпа уже проверяют часть тех же мест.
mistake-off-habit = Эта эскадра чаще прячется в других местах.
mistake-not-the-chance = Дело не в шансе, а в том, что останется проверять потом.

## Other remarks on a shot

review-better-was = Лучше было в { $cell }: { $chance }.
review-cheaper-was = Это не ошибка, но немного лучше в { $cell }: { $chance }.
review-higher-but = В { $cell } он выше: { $chance }, но лишних промахов этот выстрел добавляет мало.
review-nothing-better = Отличный выбор.
review-sound-choice = Разумный выбор.
review-sure-hit-waits = В { $cell } корабль стоит наверняка, и это попадание никуда не денется.
review-wounded-waits = Раненый корабль никуда не уйдёт: добить его можно и потом.

## Reasons for a shot. Each lacks its full stop: see reason-alone and review-found-because

reason-serves-shortest-ship = Шанс не самый высокий, зато самому короткому кораблю здесь больше способов лечь
reason-serves-scarcer-colour = Шанс не самый высокий, зато клеток этого шахматного цвета осталось меньше
reason-serves-shortest-but-boats = Шанс не самый высокий, зато самому короткому кораблю, не считая катеров, здесь больше способов лечь
reason-serves-fewer-neighbours = Шанс не самый высокий, зато после попадания здесь пришлось бы проверять меньше соседних клеток

## How the computer chose

review-its-chance = Шанс по его расчёту: { $chance }.
review-drawn-from = Шансов он не считает. Подходящих клеток было: { $cells }.

## The computer's reasons. Each lacks its full stop: see reason-alone and review-found-because

reason-alone = { $reason }.
reason-random = Ищет наугад
reason-beside-hit = Пробует клетку рядом с попаданием
reason-along-line = Продолжает линию попаданий
reason-checkerboard = Ищет через клетку, как по шахматной доске
reason-route = Ищет своим маршрутом: { $route }
reason-likeliest = Бьёт туда, где шанс самый высокий или почти такой
reason-net = Шанс не самый высокий, зато клетка лучше ложится в его сетку поиска — редкий узор, сквозь который кораблю не проскочить
reason-boats = Шанс не самый высокий, зато по его расчёту здесь вероятнее катер, а катера искать дольше всего
reason-boats-alone = Остались одни катера, и из клеток с близкими шансами он берёт ту, где меньше непроверенных соседей
reason-longer-first = Шанс не самый высокий: катера он оставляет на потом, а клетку выбирает для кораблей подлиннее
reason-whole-search = Шанс не самый высокий, но он учитывает и то, что клетка даст для остального поиска
reason-finishing = Бьёт рядом с попаданием: здесь может быть раненый корабль
reason-finishing-wide = Бьёт на одной линии с попаданием: раненый корабль может сюда достать
reason-certain = По его отметкам здесь точно корабль
reason-endgame = Вариантов осталось мало, и по его расчёту так он закончит скорее
reason-spread = Разносит залп, чтобы не искать один корабль дважды
reason-plan = Хороших клеток несколько, и план этого боя выбирает эту
reason-spare = Корабля здесь быть не может: в залпе остались лишние выстрелы
reason-suspects-edges = Подозревает, что корабли жмутся к краям
reason-suspects-centre = Подозревает, что корабли держатся подальше от краёв
reason-suspects-diagonals = Подозревает, что корабли стоят по диагоналям
reason-suspects-side = Подозревает, что корабли собраны в этой части поля
reason-suspects-clustered = Подозревает, что корабли стоят кучно
reason-suspects-spread = Подозревает, что корабли держатся порознь
reason-suspects-aligned = Подозревает, что корабли смотрят в одну сторону

## The replay's controls

review-show-fleet = Показать корабли
review-show-ways = Как может лечь корабль
review-ways =
    { $ways ->
        [one] { $cell }: { $ways } способ
        [few] { $cell }: { $ways } способа
        [many] { $cell }: { $ways } способов
       *[other] { $cell }: { $ways } способа
    }
review-ways-none-across = { review-ways }, но не через попадание
review-ways-all-across = { review-ways } через попадание
review-ways-some-across = { review-ways }, из них через попадание { $across }
review-play = Смотреть
review-pause = Пауза
review-shot-slider = Номер выстрела
review-previous-shot = Предыдущий выстрел
review-next-shot = Следующий выстрел
