### The voyage: its chart, the squadrons and their goals.

voyage = Voyage
voyage-invitation =
    { $count ->
        [one] { $count } battle, from the basics
       *[other] { $count } battles, from the basics
    }
voyage-battle = Battle { $number }
voyage-battles-won = Battles won: { $count } of { $all }
voyage-stars = Stars:{ "\u00A0" }{ $count }{ "\u00A0" }of{ "\u00A0" }{ $all }
voyage-next = On to battle { $number }
voyage-to-chart = To the chart
voyage-resume = Continue the voyage
voyage-abandon = Battle { $number } is unfinished. Give it up?
voyage-orders = Battle { $number }: scouts and goals
voyage-scouts = The scouts report
voyage-goals = Goals
voyage-won = The voyage is done: every squadron is beaten.

## Chapters

# $name is a voyage-chapter.
voyage-chapter-title = Chapter { $number }. { $name }
voyage-closed = It opens once chapter { $number } is won.
# $chapter is a voyage-chapter.
voyage-chapter-won = The chapter is won. The next is “{ $chapter }”.
voyage-chapter =
    { $number ->
        [1] The harbour
        [2] The skerries
        [3] Strange waters
        [4] Powder Strait
        [5] The fog bank
       *[other] The open sea
    }
# What each chapter teaches.
voyage-idea =
    { $number ->
        [1] Finish what you hit: the ship goes on in a neighbouring cell, and two hits show its line.
        [2] Search every other cell: a ship longer than one cell covers both colours of a checkerboard.
        [3] Everyone has a habit. Work it out, and look there first.
        [4] Spread a salvo: cells side by side search for the same ship.
        [5] Hide with care: learn where the squadron starts its search, and be elsewhere.
       *[other] Hunt the longest ship: it has the fewest places to hide, and you will meet others on the way.
    }

## Squadrons, by the number of their battle

# $name is a squadron-name.
squadron-title = The { $name } squadron
# Each is what its emblem shows.
squadron-name =
    { $number ->
        [1] Duck
        [2] Crab
        [3] Snail
        [4] Seal
        [5] Herring
        [6] Gull
        [7] Whale
        [8] Squall
        [9] Moray
        [10] Shark
        [11] Ray
        [12] Lighthouse
        [13] Urchin
        [14] Jellyfish
        [15] Tide
        [16] Whirlpool
        [17] Octopus
        [18] Trident
        [19] Scallop
        [20] Starfish
        [21] Anchor
        [22] Lightning
        [23] Compass
       *[other] Crown
    }
# A riddle whose answer is the habit that data/voyage.json gives that squadron.
squadron-hint =
    { $number ->
        [1] Ducklings fear the bank, and keep to the middle of the pond.
        [2] Crabs dislike open water. They are seen right by the shore.
        [3] At the least alarm, a snail creeps into a corner.
        [4] Seals like to circle by the shore, a step away from it.
        [5] Herring swim in a shoal. Find one by a shore, and the rest are on that side.
        [6] Gulls sit along the water’s edge.
        [7] The shore is too shallow for a whale.
        [8] A squall drives every ship towards one shore. But which?
        [9] A moray waits where two walls meet.
        [10] A shark swims in a ring: near the shore, but not against it.
        [11] A ray glides aslant, from corner to corner.
        [12] Lighthouse keepers stay close to land.
        [13] Sea urchins cling to the rocks along the coast.
        [14] A jellyfish melts ashore, so it keeps well clear.
        [15] The tide has carried them all to one side.
        [16] The whirl spins its ships in a ring, just short of the shore.
        [17] Where there is one arm, the others are seldom far.
        [18] All the prongs of a trident point the same way.
        [19] Scallops lie in one bed, along one of the shores.
        [20] Ships may touch here, but these are too proud to.
        [21] Ships anchor where the water is shallow.
        [22] In a storm no two ships lie side by side, allowed or not.
        [23] With a good compass, who needs a coast?
       *[other] The flagship sets its fleet like a crown, one cell in from the edge.
    }

## How a squadron searches. $route is one of the clauses below

search-stubborn = It searches { $route }, and not even a hit turns it aside.
search-stubborn-wake = It fires at random until it hits, and then as close as it can to what it has found, heedless of lines.
search-cadet = It searches { $route }, and tries the cells around a hit.
search-midshipman = It searches every other cell, { $route }, and finishes a hit ship well.
search-admiral = It works out the odds before each shot, and notices your habits.
search-coach = It works out the odds before each shot.
route-anywhere = anywhere
route-rim = from the edges inwards
route-centre = from the middle outwards
route-corners = starting from the corners
route-diagonals = starting from the diagonals
route-rows = row by row
route-columns = column by column
route-wake = close to the ships that it has found
route-afar = far from the ships that it has found

## Its habit, once the battle is over

habit-title = The squadron’s habit
habit-picture = The squadron’s fleet in this battle
habit-this-time = Ships that lay so in this battle: { $count } of { $all }.
habit-edge = It likes its ships along the edge of the board.
habit-centre = It likes its ships clear of the edge of the board.
habit-packed = It keeps its ships within four lines of one side, and picks the side anew each time.
habit-spaced = It keeps its ships apart, although the rules let them touch.
habit-corners = It likes a ship to reach into a corner’s four cells.
habit-ring = It likes its ships on the ring that is one cell in from the edge.
habit-diagonal = It likes a ship to cross a diagonal of the board.
habit-parallel = It heads every ship the same way: along the rows, or along the columns.
habit-huddled = It likes its ships huddled, around a new spot each time.
habit-sly = It keeps its shortest ships along the edge.

## Goals. A shot is one of the search while no hit ship is afloat

goal-win = Win.
goal-careful = Fire at no hatched cell, and at no corner of a hit: no ship is there.
goal-careful-touching = Fire at no hatched cell: no ship is there.
goal-finish = After a hit, fire only beside a hit, along a row or a column, until the ship sinks.
goal-line = After two hits side by side, keep to their line.
goal-checkerboard = Keep your first { $count } searching shots to one colour of a checkerboard. Finishing shots don’t count.
goal-habit = Aim your first { $count } searching shots where this squadron likes to lie. Finishing shots don’t count.
goal-hide = Put no ship on the cells where the squadron starts its search.
# For a screen reader. $cells is a list.
goal-hide-picture = Those cells: { $cells }
goal-spread = In your first { $count } salvos, aim at no two cells that touch, even at a corner. Salvos while a hit ship is afloat don’t count.
goal-longest = Search only where the longest ship left would fit.
goal-met = Star earned
goal-not-met = No star
goal-breach = Shot { $number }, at { $cell }, broke it.
goal-kept = You keep the star from another attempt.

## The first battle’s lesson. There is room for two short lines

tutor = Lesson
tutor-aim = Press a cell on the enemy board, best near its middle.
tutor-fire-at-once = Press a cell on the enemy board to fire.
tutor-fire = That is your sight. Press it again to fire.
tutor-their-turn = A miss passes the turn: now your own board is under fire.
tutor-miss = A wave is empty water. Search on, away from the edge.
tutor-hatched = No ship fits in a hatched cell: don’t fire there.
tutor-hit = A cross is a hit! Fire above, below, left or right of it.
tutor-line = Two crosses show the line. Fire at one of its ends.
tutor-sunk = It has gone down! The dots are water. Find the other.
tutor-search-on = One ship is left. Look where it has room.
tutor-won = Both ships are sunk. You win!
tutor-lost = Your ships were found first. Try again.
