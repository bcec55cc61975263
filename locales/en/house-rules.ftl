### The page where a player builds a fleet.

house-rules-for-next-match = The match in progress keeps its own rules.
house-rules-picture = How the fleet fits on its board
house-rules-board = Board
house-rules-board-smaller = Make the board smaller
house-rules-board-larger = Make the board larger
house-rules-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
# $length is a ship's length in cells.
house-rules-ships-of =
    { $length ->
        [one] Ships of { $length } cell
       *[other] Ships of { $length } cells
    }
# $length is a ship's length in cells.
house-rules-remove-ship =
    { $length ->
        [one] Remove a ship of { $length } cell
       *[other] Remove a ship of { $length } cells
    }
# $length is a ship's length in cells.
house-rules-add-ship =
    { $length ->
        [one] Add a ship of { $length } cell
       *[other] Add a ship of { $length } cells
    }
# The numbers of $ships, of their cells ($decks) and of the board's cells ($board).
house-rules-fleet-size =
    { $ships ->
        [one] { $ships } ship
       *[other] { $ships } ships
    }, { $decks } of { $board } cells
# $name is the name of the ready-made fleet that the player has happened to build.
house-rules-is-named = That makes the { $name } fleet
# $fleet is a fleet's name.
house-rules-overfull = The fleet { $fleet } won’t fit: the ships have more cells than the board.
# $fleet is a fleet's name.
house-rules-must-touch = The fleet { $fleet } won’t fit: the ships would have to touch.
# $fleet is a fleet's name.
house-rules-no-room = The fleet { $fleet } won’t fit: the ships have too little room.
# $size is the board's side in cells.
house-rules-take-board = Make it { $size }×{ $size }
house-rules-let-touch = Let ships touch
house-rules-take-fewer = Make the fleet smaller first.
house-rules-too-few = A fleet needs at least one ship
house-rules-too-many = Ten ships at most
house-rules-salvo-hint = Each turn, you fire one shot for every ship you have left
house-rules-fresh-plans-hint = The computer searches differently each time, so it can’t be learnt by heart
house-rules-delete = Delete this fleet
house-rules-delete-question = Delete this fleet?
