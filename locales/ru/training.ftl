### Training exercises.

training-intro = Пять позиций: найдите клетку, где шанс попасть выше всего. Сначала идут те из ваших ошибок, где есть ясный ответ, потом новые задачи.
training-start = Начать
training-due = Ждут повторения: { $count }
training-by-theme = По темам

## Themes

training-theme-search = Поиск
training-theme-after-hit = После попадания
training-theme-line = По линии
training-theme-last-ship = Последний корабль
training-level = уровень { $level } из { $all }
training-tally = верно { $right } из { $all }

## An exercise

training-exercise-of = Задача { $number } из { $all }
training-source-repeat = Повторение.
training-source-own-match = Позиция из вашего боя.
training-preparing = Подбираем позицию…
training-question = Где шанс попасть выше всего?
training-aimed = { $cell }? Коснитесь ещё раз или нажмите «Огонь».
training-right = верно
training-wrong = есть клетка лучше
training-next = Дальше
training-to-result = К итогу

## The result of five exercises

training-score = { $right } из { $all }
training-all-right = Все ответы верные.
training-will-return = Задачи с ошибками вернутся в другой день.
training-again = Ещё пять задач
training-all-themes = Все темы
