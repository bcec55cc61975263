### A match with a friend at another phone. A relay is the server that passes the moves on.

online-no-relays = Для игры по сети нужен сервер, который передаёт ходы, а у этого сайта он не указан. Его может добавить владелец сайта. А «Вызов другу» работает и так.
online-no-host = Нет связи с сайтом. Бой начнётся, как только она появится.
online-no-such-room = В этом браузере такого боя нет: он закончен, убран или идёт в другом браузере. Чтобы позвать друга, нужна ссылка из кнопки «Пригласить».

## Invites

online-invite = Пригласить
online-invite-message = Сыграем в морской бой?
online-qr-code = QR-код приглашения
online-invite-note = Отправьте ссылку или покажите код. Игру можно закрыть: приглашение действует 30 дней, если браузер не сотрёт её данные.
online-invite-note-week = Отправьте ссылку или покажите код. Игру можно закрыть, но вернитесь в течение недели, иначе этот браузер может стереть приглашение.
online-loopback-note = Этот адрес открывается только на вашем устройстве. Чтобы позвать друга, откройте игру по её адресу в сети.
online-invitation = Приглашение
online-room-with = { online }: { $name }
online-room-invitation = { online }: { online-invitation }
online-invites-you = { $name } зовёт вас в морской бой
online-firing-single = По одному выстрелу за ход
online-firing-extra-shot = После попадания — ещё выстрел
online-firing-salvo = Стрельба залпами
online-play = Играть
online-invite-taken = Это приглашение уже принято: попросите новое. А если этот бой идёт у вас в другом браузере, выберите там «Перенести в другой браузер».
online-invite-closed = Это приглашение больше не действует: его отозвали или один из игроков вышел из боя. Попросите новое.
online-invite-expired = Этому приглашению больше 30 дней. Попросите новое.

## The line that shows the connection: keep these short

online-offline = Нет интернета
online-connecting = Ищем связь…
online-no-relay = Нет связи с сервером
online-refused = Сервер не принимает ходы
online-awaiting-guest = Ждём друга
online-friend-here = Соперник на связи
online-friend-away = Соперника сейчас нет
online-friend-away-since = Соперника нет с { $time }
online-friend-left = Соперник вышел
online-friend-asks-again = Соперник зовёт сыграть ещё

## Waiting, and endings

online-fleet-ready = Флот готов
online-awaiting-fleet = Бой начнётся, когда оба флота будут готовы и вы оба будете в игре.
online-awaiting-rival = Ждём соперника
online-unchecked = Ждём проверки
online-left-note = Соперник покинул этот бой. Он не засчитан никому.
online-seat-taken = Место занято

## An opponent who broke the rules

online-foul = Соперник нарушил правила
online-false-answer = Его ответ «{ $shot }» не сходится с флотом, который он показал.
online-impossible-answer = Его ответ на выстрел в { $cell } невозможен при прежних ответах и этих правилах.
online-moved-ships = Он показал не тот флот, с которым начал бой.
online-illegal-fleet = Его корабли стояли не по правилам.
online-false-coin = Он подменил свою часть жребия о первом ходе.
online-illegal-move = Он прислал ход вне очереди или не по правилам.
online-counts-for-nobody = Бой не засчитан никому.
online-shown-fleet = Флот, который показал соперник

## Leaving a match

online-resign = Сдаться
online-resign-question = Сдаться?
online-resign-warning = Победа достанется сопернику, и вы увидите флоты друг друга.
online-resign-confirm = Да, сдаться
online-more = Ещё действия
online-put-away = Убрать бой
online-put-away-question = Убрать этот бой?
online-put-away-warning = Он не попадёт в вашу историю, и вернуться в него будет нельзя.
online-put-away-confirm = Да, убрать
online-end-series = Закончить серию
online-end-series-note = Сыгранные бои останутся в истории. Для следующего понадобится новое приглашение.
online-end-series-confirm = Да, закончить

## Moving a match to another browser

online-move-seat = Перенести в другой браузер
online-move-note = Откройте эту ссылку там, где хотите продолжить. Она сработает один раз. В ней ваш флот и право хода: не показывайте её никому.
online-seat-link = Личная ссылка
online-moving = Перенос боя
online-move-offer = Это личная ссылка на бой по сети. Он продолжится здесь, а в прежнем браузере остановится.
online-continue-here = Продолжить здесь
online-other-seat = В этом браузере уже играет другая сторона этого боя.
online-arriving = Узнаём у сервера последние ходы…
online-moved = Бой в другом браузере
online-moved-note = Этот бой перенесён по личной ссылке и продолжается там.
online-outdated = Здесь бой не продолжить
online-lost-note = Браузер потерял последние изменения этого боя, и восстановить их не удалось.
online-outdated-note = В другом браузере этот бой ушёл дальше, и отсюда его не догнать. Откройте бой там и возьмите новую личную ссылку.
online-remove-here = Убрать из этого браузера

## Set phrases, which each player reads in their own language

online-say = Сказать
phrase-hello = Привет!
phrase-good-luck = Удачи!
phrase-nice-shot = Отличный выстрел!
phrase-oops = Ой…
phrase-one-moment = Минутку
phrase-your-turn = Ваш ход
phrase-good-game = Спасибо за игру!
phrase-have-to-go = Мне пора
online-show-phrases = Показывать фразы соперника
online-new-match = Новый бой
online-invite-left = Вы вышли из этого боя, и приглашение больше не действует. Попросите новое.
online-withdraw-warning = Приглашение перестанет действовать.
online-win-stands = Свой проигрыш он уже признал, и победа остаётся вашей.
online-friend-silent = Соперник не отвечает
online-refused-blocked = Сервер не пускает эту игру
online-refused-work = Сервер требует proof of work
online-refused-login = Сервер требует входа
online-refused-busy = Сервер просит подождать
online-rematch-offer = { $name } зовёт сыграть ещё
online-rematch-accept = Сыграть
online-rematch-decline = Отказаться
online-seat-link-used = Эта личная ссылка уже использована или устарела. Новую можно взять в браузере, где идёт бой.
online-seat-link-awaited = Ждём ключ от сервера… Если это затянулось, проверьте связь и откройте бой в прежнем браузере.

## The referee: a server that answers shots for an absent player, and keeps the time

online-awaiting-their-fleet = Бой начнётся, когда соперник расставит флот.
online-no-friend-or-referee = Нет ни соперника, ни судьи
online-referee-failing = Судья недоступен. Пока его нет, на выстрел отвечает устройство соперника, и игра должна быть открыта у обоих.
online-referee-lapsed = В этом бою судья терял или искажал запись. На ходы это не повлияло.
online-called-off = Бой отменён
online-called-off-note = Время вышло до первого выстрела. Бой не засчитан никому.
online-stray-key = Он узнал у судьи о вашем поле больше, чем даёт выстрел.
online-split-salvo = В его залпе было не столько выстрелов, сколько положено.
online-false-chart = Он оставил судье карту не того флота, за который отвечал сам.
online-hidden-fleet = Он не дал проверить свой флот.
online-won-by-foul = Победа присуждена вам.

## Clocks

clock-title = Часы в бою по сети
clock-no-hurry = Без спешки
clock-live = На время
clock-no-hurry-terms = Без спешки: три дня на ход, и быть в игре одновременно не нужно.
clock-live-terms = На время: 30 секунд на выстрел, минута в запасе и 90 секунд на расстановку. Отсчёт начнётся, когда бой будет открыт у обоих сразу, а до того на ход три дня.
clock-none-terms = Без часов. Чтобы бой шёл, игра должна быть открыта у обоих.
# Over the time that is left: keep these short.
clock-yours = вы
clock-your-reserve = ваш запас
clock-theirs = соперник
clock-their-reserve = его запас
clock-days = { $count } дн.
clock-hours = { $count } ч
clock-minutes = { $count } мин
clock-up = 0:00
# After "Your turn". $time is a time of day, with its date if that is not today.
clock-until = до { $time }
# After "Your turn" or "Opponent’s turn".
clock-overdue = время вышло
clock-running-out = Ваше время на исходе
clock-live-turn = Вас ждут в бою на время
clock-to-match = К бою
# These share a narrow strip: keep them short.
clock-they-are-late = Его время вышло
clock-you-are-late = Время вышло. Ходить ещё можно, но соперник вправе не ждать.
clock-understood = Ясно
clock-wait-on = Ждать
clock-call-off = Отменить бой
clock-claim = Забрать победу

## Notifications

push-offer = Сообщить, когда будет ваш ход?
push-accept = Да
push-decline = Не надо
push-switch = Сообщать, когда мой ход
push-unsupported = В этом браузере уведомлений о ходе нет. На iPhone они приходят только в игру, добавленную на экран «Домой».
push-denied = Уведомления о ходе запрещены в настройках браузера.
push-unavailable = Судья сейчас не может отправлять уведомления в этот браузер.
push-turn = Ваш ход в бою по сети
push-news = В бою по сети есть новости
push-over = Бой по сети окончен

## Strangers, who meet through the server's queue

find-opponent = Найти соперника
find-sentence = Бой с незнакомцем: на время и по обычным правилам. Вместо имён — позывные.
find-no-queue = На этом сайте нет сервера, который ищет соперников. Но можно позвать друга.
strangers = Незнакомцы
# These share a narrow strip: keep them short.
find-another = Другой
find-stranger-here = { $name } на связи
find-looking = Ищем соперника…
find-company-placing = Кто-то расставляет флот
find-company-aside = Кто-то ищет бой, но отвлёкся
find-company-ready = Соперник уже ждёт
find-paused = Пауза за брошенные бои
find-computer = Компьютер «{ $name }»
find-company-found = Нашёлся соперник
find-stop = Не искать
find-going-on = Поиск идёт
find-stop-warning = Поиск остановится.
find-waiting-note = Бой начнётся, как только найдётся соперник. Не сворачивайте игру.
find-again-note = Бой сорвался до первого выстрела. Ищем снова, ваш флот на месте.
find-unreachable-note = Поиск продолжится, как только появится связь.
find-paused-note = Недавно вы бросили несколько боёв, поэтому поиск начнётся после паузы.
find-meanwhile = Пока можно сыграть с компьютером. Поиск продолжится, и мы позовём вас.
find-back-to-fleet = К расстановке
find-found = Соперник найден. Соединяемся…
find-called-off-note = До первого выстрела один из вас ушёл или не успел. Бой не засчитан никому.
find-terms = На время: 30 секунд на выстрел и минута в запасе. Соперник видит только ваш позывной и готовые фразы.
find-end-series-note = Сыгранные бои останутся в истории. Позвать этого соперника снова будет нельзя.
find-phrase-wait = Следующая фраза — через { $count } с.
find-stalled-note = Если соперник не ходит полторы минуты, бой можно убрать без поражения.
