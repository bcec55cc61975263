### Placing a fleet, and passing the phone.

## Placement

placement-title = Place your ships
# $name is a player's name.
placement-title-of = { $name }’s ships
placement-advice = Drag a ship, or tap it to select it.
placement-advice-selected = Tap it again to rotate. Tap the water to move it there.
placement-advice-across = Tap the water to place the ship across.
placement-advice-down = Tap the water to place the ship upright.
placement-keys = Enter selects, arrows move, R rotates, Esc lets go, Ctrl+Z undoes.
cant-rotate = A one-cell boat needs no turning.
gave-way = Other ships moved to let it turn.
cant-move = The ship doesn’t fit there.
# A button that places the fleet at random.
shuffle = Random
shuffled = New layout
only-layout = This fleet has no other layout.
rotate = Rotate
undo = Undo
undone = Undone
# A button that takes every ship off the board.
clear-board = Clear
board-cleared = The board is clear, and the ships are in the dock
# Where ships wait that are not on the board.
dock = Dock
# $length is a ship's length in cells.
in-dock = { $length }-cell ships in the dock: { $count }
# A button, and the title of the dialog that it opens.
saved-layouts = Saved
# The button that ends placement.
to-battle = To battle

## The cover between two players' turns

pass-the-phone = Pass the phone
    .large = Change players
cover-note = The ships are hidden. Press the button once the other player looks away.
# The button that lifts the cover. $name is a player's name.
i-am = I’m { $name }
