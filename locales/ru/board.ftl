### The boards: their ships, cells and shots.

own-board = Ваше поле
enemy-board = Поле противника
board-of = Поле: { $name }

## Kinds of ship, in the middle of a sentence

ship-carrier = авианосец
ship-battleship = линкор
ship-cruiser = крейсер
ship-submarine = подлодка
ship-destroyer = эсминец
ship-boat = катер

## A sinking, after the cell: "C7, cruiser sunk"

sunk-carrier = авианосец потоплен
sunk-battleship = линкор потоплен
sunk-cruiser = крейсер потоплен
sunk-submarine = подлодка потоплена
sunk-destroyer = эсминец потоплен
sunk-boat = катер потоплен

## A sinking, as a headline

sinking-carrier = Авианосец потоплен
sinking-battleship = Линкор потоплен
sinking-cruiser = Крейсер потоплен
sinking-submarine = Подлодка потоплена
sinking-destroyer = Эсминец потоплен
sinking-boat = Катер потоплен

## What a screen reader says of a cell, in a list after its name: "C7, untried, aimed at"

cell-untried = не проверена
cell-miss = мимо
cell-hit = попадание
cell-sunk = потоплен
cell-clear = вода у потопленного корабля
cell-water = вода
cell-ship = корабль
cell-dimmed = корабль не поместится
cell-pencilled = вычеркнута
pencil-removed = пометка стёрта
cell-aimed = прицел
cell-in-salvo = в том же залпе
cell-best = в числе лучших
cell-shot-number = выстрел { $number }
selected-across = выбран, по горизонтали
selected-down = выбран, по вертикали
ships-left = Осталось кораблей: { $count } ({ $lengths })

## Shots and their results

cell-range = { $first }–{ $last }
shot-miss = { $cell }, мимо
shot-hit = { $cell }, попадание
shot-sunk = { $cell }, потоплен
shot-sunk-at = { $cell }, потоплен { $cells }
shot-sank-ship = { $cell }, { $sunk }
shot-sank-ship-at = { $cell }, { $sunk }: { $cells }
