### The free board, and the match with a fleet on paper.

## The three answers

word-miss = Мимо
word-hit = Ранил
word-sunk = Убил
which-ship = Какой корабль убит?
sinks-nothing = Корабль убит, когда ранены все его клетки. А из этой клетки и попаданий рядом не складывается ни один корабль, который ещё на плаву.

## The free board

analysis = Анализ
analysis-detail = шансы и лучшие выстрелы в любой позиции
analysis-tool = Что делает касание
analysis-look = Оценить
analysis-hint-mark = Коснитесь клетки, чтобы отметить её. Второе касание стирает отметку.
analysis-hint-sunk = Коснитесь по очереди клеток корабля. Пока они не сложатся в корабль на плаву, это попадания.
analysis-hint-look = Коснитесь пустой клетки: увидите цену выстрела и как может лечь корабль.
analysis-impossible = Так не бывает
analysis-conflict = Исправьте одну из этих отметок, они не сходятся — { $marks }.
analysis-marked = { $mark }: { $cells }
analysis-unknown = Не удалось найти ни одной расстановки с такими отметками.
analysis-rules-clear = С новыми правилами поле очистится. «Отменить» вернёт отметки.
analysis-empty-board = Открыть пустое поле

## Why the position in an address can’t be read: a message, and the clauses that follow it

position-unreadable = Позиция в ссылке не читается.
position-missing-field = нужны флот, слово apart или touching и строки поля
position-spacing = в ней нет слова apart или touching
position-row-count = строк в ней { $found }, а нужно { $expected }
position-row-length = в строке { $row } клеток { $found }, а нужно { $expected }
position-unknown-mark = в клетке { $cell } незнакомый знак
position-broken-ship = клетки с цифрой { $length } не складываются в целые корабли
position-extra-ship = убитых кораблей длины { $length } больше, чем есть во флоте
position-touching = корабль в { $cell } касается другого

## The match on paper

paper = На бумаге
paper-detail = ваш флот в тетради, соперник на экране
paper-draw = Начертите поле { $size }×{ $size } и расставьте на нём корабли такой длины: { $lengths }.
paper-your-answer = Ваш ответ
paper-call = Выстрел в { $cell }. Что там?
paper-doubt = Проверьте по тетради
paper-no-such-fleet = Кажется, где-то ошибка: если на { $cell } ответ «{ $word }», флот по правилам не расставить.
paper-check-these = Ваш ответ не сходится с прежними. Если ошибка в одном из них, выберите там верное слово.
paper-answer-again = Ответить иначе
paper-correct = Исправить ответ
paper-correct-hint = Выберите верное слово. Сделанные ходы останутся, а дальше компьютер будет стрелять по исправленным отметкам.
paper-taken-back = После исправления прошлого выстрела компьютер прицелится заново. Тогда сотрите в тетради: { $cells }.
paper-corrected = Ответ исправлен
paper-sets-no-record = Бой на бумаге не идёт в рекорды.
