### The statistics page.

## Tables

stats-totals = Против компьютера
stats-wins = Победы
stats-losses = Поражения
stats-games-for-two = Боёв вдвоём: { $count }
stats-daily = Сыграно дней: { $days }. Лучший результат — { shots }.
stats-daily-trend = Выстрелов по дням
statistics-detail = счёт, рекорды и все ваши бои
stats-online-totals = С людьми по сети
stats-opponent = Соперник
stats-records = Рекорды: выстрелов до победы
stats-salvo-records = Рекорды залпами: выстрелов до победы
stats-apart-column = Корабли врозь
stats-touching-column = Можно вплотную

## Progress

stats-progress = Ваш прогресс
stats-shots-trend = Выстрелов до победы
stats-skill-trend = Мастерство, с любым флотом
stats-no-progress-yet = Появится после первого боя без подсказок: с компьютером, боя дня или вызова.
stats-one-skill = Пока оценён один бой: { $skill } из 100. После второго появится график.
stats-skill-change =
    { $count ->
        [1] В последнем бою — { $latest }, в предыдущем — { $earlier }.
        [one] В среднем за { $count } последний бой — { $latest }, за столько же до них — { $earlier }.
        [few] В среднем за { $count } последних боя — { $latest }, за столько же до них — { $earlier }.
        [many] В среднем за { $count } последних боёв — { $latest }, за столько же до них — { $earlier }.
       *[other] В среднем за { $count } последнего боя — { $latest }, за столько же до них — { $earlier }.
    }
stats-commonest-mistake = Самая частая ошибка

## Kinds of mistake, for stats-mistake-count

mistake-name-corner = Выстрел наискосок от попадания
mistake-name-wasted = Выстрел туда, где корабля быть не может
mistake-name-left-gap = Непроверенный промежуток между попаданиями
mistake-name-left-line = Брошенная линия попаданий
mistake-name-left-wounded = Выстрел в стороне от раненого корабля
mistake-name-too-far = Выстрел не рядом с попаданием
mistake-name-wrong-side = Тесная сторона после попадания
mistake-name-wrong-axis = Тесное направление после попадания
mistake-name-fewer-wounded-ways = Клетка, где у раненого корабля меньше вариантов
mistake-name-crowded = Поиск вплотную к известной воде
mistake-name-edge = Поиск у края
mistake-name-fewer-ways = Поиск там, где у кораблей меньше вариантов
mistake-name-overlap = Кучный залп
mistake-name-off-habit = Выстрел вразрез с привычкой эскадры
mistake-name-unexplained = Прочие неточности

## Habits

stats-mistake-count =
    { $games ->
        [one] { $mistake }: { times } в { $games } бою.
        [few] { $mistake }: { times } в { $games } боях.
        [many] { $mistake }: { times } в { $games } боях.
       *[other] { $mistake }: { times } в { $games } боя.
    }
stats-train = Тренировка: «{ $theme }»
stats-earlier = раньше
stats-latest = сейчас
stats-where-you-hide = Где вы ставите корабли
stats-hiding-habit = Привычка в ваших расстановках ({ $count } из { $all }). { $flaw }
stats-where-you-fire = Куда стреляете сначала

## The list of matches

stats-games = Сыгранные бои
stats-result-against = { $result } · { $opponent }
stats-won-on-time = Победа по времени
stats-lost-on-time = Поражение по времени
stats-won-by-foul = Победа из-за нарушения правил
stats-lost-by-foul = Поражение за нарушение правил
stats-game-details = { $date } · { $rules } · { shots }

## A match's rules, in a list after its fleet

stats-with-touching = можно вплотную
stats-with-single-shots = по одному выстрелу
stats-with-salvos = залпами
stats-with-plan = новый план
stats-with-hints = с подсказками
stats-on-paper = на бумаге

## Pages of the list

stats-no-games = Здесь будут ваши бои, каждый с разбором.
stats-newer-games = Более новые
stats-older-games = Более ранние
stats-page = { $number } / { $all }

## Export and import

stats-backup = История в файле
stats-backup-place = экспорт и импорт — в настройках
stats-backup-hint = Файл перенесёт на другое устройство бои, рекорды, расстановки и тренировки — всё, кроме идущих боёв по сети.
stats-export = Экспорт
stats-import = Импорт
stats-imported = Готово. Добавлено боёв: { $count }.
stats-imported-answers = Ответов в тренировке: { $count }.
stats-nothing-changed = Ничего не изменилось.
stats-import-no-room = В браузере не хватает места даже для итогов: сначала освободите его.
stats-import-too-large = Файл больше 10 МБ.
stats-import-not-json = Файл обрезан или это не файл истории (строка { $line }).
stats-import-foreign = Это не файл истории «Морского боя».
stats-import-newer = Файл создан в более новой версии игры.
stats-import-damaged = Файл повреждён: { $cause }.
stats-import-damaged-at-line = Файл повреждён: { $cause } (строка { $line }).
stats-import-damaged-in-game = Файл повреждён: { $cause } (бой № { $game }).

## What is damaged: a clause for stats-import-damaged

stats-damaged-field = данных не хватает или они не того вида
stats-damaged-layout = корабли расставлены не по правилам
stats-damaged-shots = выстрелы невозможны по правилам
stats-damaged-name = слишком длинное имя
stats-damaged-date = невозможная дата
stats-damaged-unfinished = бой не закончен
stats-damaged-totals = невозможные итоги или рекорды
stats-damaged-training = невозможные ответы в тренировке

## Where files don't work

stats-not-downloaded = Файл не появился? Браузер внутри мессенджера может не скачивать файлы. Вот другие способы:
stats-send-file = Отправить файл
stats-copy-text = Скопировать текстом
stats-paste = Вставить историю текстом
stats-pasted-text = Скопированный текст
stats-paste-cut = Текст обрезан или это не история боёв.
stats-add-pasted = Добавить

## Making room

stats-upkeep = Место в браузере
stats-recount = Пересчитать итоги
stats-recount-unchanged = Все сохранённые бои уже учтены.
stats-recount-changed = Итоги и рекорды дополнены по сохранённым боям.
stats-delete-old = Освободить место
stats-delete-question = Удалить старые бои?
stats-delete-warning = Будет удалено самых старых боёв: { $count }. Счёт побед, рекорды и вызовы друзей останутся. Чтобы сохранить сами бои, сначала сделайте экспорт.
stats-delete-confirm = Да, удалить
stats-deleted = Удалено боёв: { $count }.
stats-download-set-aside = Скачать отложенные сохранения
stats-imported-left-out = Более ранним не хватило места, их { $count }. В счёте побед и рекордах они учтены.
stats-imported-displaced = Не взято недоигранных боёв: { $count }. Здесь идёт другой такой же: закончите его и повторите импорт.
