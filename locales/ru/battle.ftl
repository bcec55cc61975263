### The battle screen.

## Whose turn it is

your-turn = Ваш ход
computers-turn = Ход компьютера
opponents-turn = Ход соперника
name-and-line = { $name }: { $line }
turn-of = Стреляет { $name }
now-firing = Теперь стреляет { $name }
turn-over = Ход окончен

## The report beside the Fire button: a short headline, and a line under it

fire = Огонь
aiming = На прицеле
tap-again = Коснитесь ещё раз
    .large = Нажмите ещё раз
pick-a-cell = Выберите клетку
where-to-aim = на поле противника
fire-again = Стреляйте ещё
fire-once-more = Снова ваша очередь
awaiting-answer = Ждём ответа
replying = Отвечает { $name }…
last-shot = Ваш прошлый выстрел
report-miss = Мимо
report-hit = Попадание
    .school = Ранил
report-sunk = Потоплен
    .school = Убил

## Around the boards

enlarge-own-board = Увеличить ваше поле
hint-button = Подсказка
score-hints = подсказки
last-turn = Последний ход противника
no-shots-yet = По вам ещё не стреляли.
incoming-from = { $name }:
incoming-earlier = { $shots };
incoming-alike = { $cells },{ "\u00A0" }{ $result }
score-record = рекорд { $count }
last-ship = последний!
last-enemy-ship = У противника остался последний корабль
last-own-ship = У вас остался последний корабль

## Salvos: several shots are aimed, and then fired together

pick-cells =
    { $count ->
        [one] Выберите { $count } клетку
        [few] Выберите { $count } клетки
        [many] Выберите { $count } клеток
       *[other] Выберите { $count } клетки
    }
then-fire = Затем нажмите «Огонь»
pick-more-cells = Выберите ещё { $count }
salvo-ready = Залп готов
aim-is-full = Все цели выбраны
full-aim-hint = Уберите клетку или нажмите «Огонь»
aim-removed = прицел снят
aim-refused = { aim-is-full }. { full-aim-hint }
aim-and-prompt = { $aim }. { $prompt }
salvo-fired = Залп!
shot-of-salvo = Выстрел { $number } из { $all }
salvo-hits = Вы попали: { $hits } из { $all }
salvo-sank = Потоплено кораблей: { $count }

## The hint, which shows the odds

hint-question = Взять подсказку?
hint-warning = Подсказка покажет шансы и лучшие выстрелы, посчитанные только по вашим отметкам. Бой получит пометку «с подсказками» и не станет рекордом.
hint-confirm = Показать шансы
press-fire = Нажмите «Огонь»
