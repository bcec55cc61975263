### The battle screen.

## Whose turn it is

your-turn = Your turn
computers-turn = Computer’s turn
opponents-turn = Opponent’s turn
# $line is what a player did or said: a shot with its result, or a set phrase. $name is a player's
# name.
name-and-line = { $name }: { $line }
# $name is a player's name.
turn-of = { $name }’s turn
# $name is a player's name.
now-firing = Over to { $name }
turn-over = Turn over

## The report beside the Fire button: a short headline, and a line under it

# The button.
fire = Fire
aiming = Target set
tap-again = Tap it again to fire
    .large = Press it again to fire
pick-a-cell = Pick a cell
# The line under pick-a-cell.
where-to-aim = on the enemy board
fire-again = Fire again
fire-once-more = Your turn again
awaiting-answer = Awaiting the answer
# $name is a player's name.
replying = { $name } is firing back…
last-shot = Your last shot
report-miss = Miss
report-hit = Hit
# Stamped on the board, and spoken aloud.
report-sunk = Sunk

## Around the boards

enlarge-own-board = Enlarge your board
hint-button = Hint
# After the count of shots, in a match with hints. There is room for one word.
score-hints = hints
last-turn = The opponent’s last turn
no-shots-yet = No shots at you yet.
# Heads the list of the opponent's last shots. $name is a player's name.
incoming-from = { $name }:
# A line of that list, other than the last. $shots is cells with their result.
incoming-earlier = { $shots };
# The $cells of a salvo that had one $result: cell-miss, cell-hit or cell-sunk.
incoming-alike = { $cells },{ "\u00A0" }{ $result }
# After the count of shots. $count is the fewest shots that the player has won with.
score-record = record { $count }
# Beside the one ship that a side has left. There is room for one word.
last-ship = last!
last-enemy-ship = The enemy has one ship left
last-own-ship = You have one ship left

## Salvos: several shots are aimed, and then fired together

pick-cells =
    { $count ->
        [one] Pick { $count } cell
       *[other] Pick { $count } cells
    }
then-fire = Then press Fire
pick-more-cells = Pick { $count } more
salvo-ready = Salvo ready
aim-is-full = All targets picked
full-aim-hint = Take a cell out, or press Fire
# Said after a cell's name, when it is taken out of the salvo.
aim-removed = taken out
# For a screen reader.
aim-refused = { aim-is-full }. { full-aim-hint }
# For a screen reader. $aim is "C7, aimed at", and $prompt is "Pick 2 more".
aim-and-prompt = { $aim }. { $prompt }
salvo-fired = Salvo!
shot-of-salvo = Shot { $number } of { $all }
# $all is the number of shots in the salvo.
salvo-hits = You hit { $hits } of { $all }
salvo-sank = Ships sunk: { $count }

## The hint, which shows the odds

hint-question = Take a hint?
hint-warning = A hint shows the odds and the best shots, worked out from your own marks alone. The match will be marked “with hints”, and will set no record.
hint-confirm = Show the odds
press-fire = Press Fire
