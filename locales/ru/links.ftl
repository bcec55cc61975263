### What is said to one who opens a link.

## What is wrong with a fleet: a clause for with-cause and stats-import-damaged

bad-fleet-unknown = такого флота нет
bad-fleet-size = поле должно быть квадратом от 5×5 до 10×10
bad-fleet-ship-count = кораблей должно быть от 1 до 10
bad-fleet-length = в корабле должно быть от 1 до 5 клеток
bad-fleet-no-room = флот не помещается на поле
with-cause = { $message } Причина: { $clause }.

## Challenges

link-no-such-duel = Это счёт дуэли, которой нет в этом браузере. Откройте ссылку там, где вы топили флот друга.

## Links that won't open

link-wont-open = Ссылка не открылась
link-missing = В этой ссылке нет боя: не хватает части после знака #. Попросите прислать её целиком.
link-too-long = Ссылка длиннее 4 кБ. Игра таких не создаёт.
link-damaged = Ссылка обрезана или изменена. Попросите прислать её ещё раз.
link-newer = Ссылка создана в более новой версии игры. Закройте игру и откройте снова, чтобы обновить её.
link-impossible = В ссылке записан бой, невозможный по правилам.
link-open = Открыть ссылку
link-open-hint = Вставьте ссылку от друга, можно вместе с сообщением.
link-open-field = Ссылка
link-open-confirm = Открыть
link-not-in-text = В этом тексте нет ссылки на бой. Скопируйте её целиком, вместе с частью после знака #.
link-text-too-long = Текст слишком длинный. Вставьте одно сообщение со ссылкой.
