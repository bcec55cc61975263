### The dialog of saved layouts.

layouts-hint = Коснитесь расстановки, чтобы взять её.
layouts-none-yet = Здесь можно хранить до трёх расстановок этого флота.
layouts-last-match = Из прошлого боя
layouts-numbered = Расстановка { $number }
layouts-save = Сохранить текущую
layouts-is-saved = Текущая расстановка сохранена.
layouts-is-full = Чтобы сохранить ещё одну, удалите ненужную.
layouts-unfinished = Чтобы сохранить расстановку, поставьте все корабли.
layouts-delete = Удалить: { $name }
layouts-deleted = Расстановка удалена
layouts-restore = Вернуть удалённую
layouts-restored = Расстановка возвращена
layouts-taken = Корабли расставлены
