### The settings page.

settings = Настройки
language-choice = Язык
sound = Звук
settings-theme = Тема
settings-theme-auto = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-letters-choice = Буквы столбцов
settings-pace = Скорость компьютера
settings-pace-slow = Медленно
settings-pace-normal = Обычно
settings-pace-fast = Быстро
settings-vibration = Вибрация
settings-school-words = Отвечать «Ранил» и «Убил»
settings-one-tap = Выстрел одним нажатием
settings-one-tap-hint = Без прицеливания. Залп по-прежнему даёт кнопка «Огонь»
