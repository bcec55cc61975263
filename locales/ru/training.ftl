### Training exercises.

training-intro = Пять задач: найдите выстрел, который не добавит лишних промахов. Сначала идут ваши ошибки, где есть ясный ответ, потом новые задачи.
training-start = Начать
training-due = Ждут повторения: { $count }
training-by-theme = По темам
training-progress = Освоено
training-progress-scale = из 100
training-progress-hint = Растёт с верными ответами, а с ним и сложность

## Themes

training-theme-search = Поиск
training-theme-after-hit = После попадания
training-theme-line = По линии
training-theme-last-ship = Последний корабль
training-theme-hiding = Как прятать
training-untouched = начните с примера
training-tally = верно { $right } из { $all }
training-idea-search = Ищите там, где у кораблей много способов лечь. В углах и рядом с известной водой их мало, и промах там почти ничего не проверяет.
training-idea-after-hit = После попадания сравните строку и столбец. Начните с той линии, где кораблю больше места.
training-idea-line = Два попадания рядом показывают, как лежит корабль. Продолжайте линию с одного из концов: его всё равно придётся добить.
training-idea-last-ship = Для последнего корабля важны только места, где он помещается. Бейте туда, где пересекается сразу несколько таких мест.
training-idea-hiding = Бой идёт, пока не найден последний корабль. Вот два флота и сколько выстрелов каждый держится в среднем.
training-to-exercises = К задачам

## An exercise

training-exercise-of = Задача { $number } из { $all }
training-source-repeat = Повторение.
training-source-own-match = Позиция из вашего боя.
training-preparing = Подбираем позицию…
training-question = Куда стрелять?
training-aimed = { $cell }? Коснитесь ещё раз или нажмите «Огонь».
training-right = верно
training-wrong = есть клетка лучше
training-which-fleet = Какой флот продержится дольше?
training-other-fleet = дольше держится другой
training-fleet = Флот { $number }
training-lasts = в среднем { shots }
training-next = Дальше
training-to-result = К итогу

## The result of five exercises

training-score = { $right } из { $all }
training-all-right = Все ответы верные.
training-will-return = Задачи с ошибками вернутся в другой день.
training-again = Ещё пять задач
training-all-themes = Все темы
