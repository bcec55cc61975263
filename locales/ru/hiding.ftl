### How to hide a fleet.

## The advice, and where a layout departs from it

hiding-advice = Самый короткий корабль обычно лучше ставить вдоль края: там ищут позже. Но ставьте туда не больше примерно половины флота, иначе Адмирал это заметит.
hiding-none-on-rim = Ни один корабль не стоит вдоль края.
hiding-shortest-inland = Вдоль края нет самого короткого корабля.
hiding-most-on-rim = Больше половины кораблей стоит вдоль края.

## The trial of a layout

trial = Испытать флот
trial-running = Топим ваш флот снова и снова…
trial-lasts = Ваш флот держится в среднем { shots }, случайный — { $random }.
trial-own = Ваш
trial-random = Случайный
trial-offered = Новый
trial-figures = { $mean } ({ $from }–{ $to })
trial-method = Каждый флот потоплен { times }, без залпов. В скобках — сколько выстрелов уходило в 8 боях из 10.
trial-found-first = Чаще всего первая находка — { $class } { $cells } ({ $share } боёв).
trial-offer = Новая расстановка держится на { shots } дольше
trial-take = Взять её
trial-another = Другую
trial-already-good = Заметно лучше вашей расстановки найти не удалось.
trial-no-difference = Расстановка здесь почти ничего не решает: и ваша, и лучшая из найденных держатся примерно как случайная.
