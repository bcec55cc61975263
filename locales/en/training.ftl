### Training exercises.

training-intro = Five exercises: find a shot that adds no needless misses. Those of your own mistakes that have a clear answer come first, then new ones.
training-start = Start
training-due = Waiting to be repeated: { $count }
training-by-theme = By theme
training-progress = Learnt
training-progress-scale = out of 100
training-progress-hint = Right answers raise it, and the difficulty with it

## Themes

training-theme-search = The search
training-theme-after-hit = After a hit
training-theme-line = Along a line
training-theme-last-ship = The last ship
training-theme-hiding = How to hide
training-untouched = start with the example
# $right of $all answers.
training-tally = { $right } of { $all } right
training-idea-search = Search where the ships have many ways to lie. They have few in corners and beside known water, so a miss there rules out little.
training-idea-after-hit = After a hit, compare its row and its column. Start on the line where the ship has more room.
training-idea-line = Two hits side by side show how the ship lies. Go on from one of the ends: it must be finished anyway.
training-idea-last-ship = For the last ship, only the places where it fits matter. Fire where several of them cross.
training-idea-hiding = A match lasts until the last ship is found. Here are two fleets, and how many shots each lasts on average.
training-to-exercises = To the exercises

## An exercise

training-exercise-of = Exercise { $number } of { $all }
training-source-repeat = A repeat.
training-source-own-match = From a match of yours.
training-preparing = Finding a position…
training-question = Where would you fire?
# $cell is a cell, such as C7.
training-aimed = { $cell }? Tap it again, or press “Fire”.
# This and the next are the verdict beside the chosen cell.
training-right = right
training-wrong = there is a better cell
training-which-fleet = Which fleet lasts longer?
training-other-fleet = the other lasts longer
training-fleet = Fleet { $number }
# $count is the number of shots.
training-lasts = { shots } on average
training-next = Next
training-to-result = See the result

## The result of five exercises

# $right of $all answers.
training-score = { $right } of { $all }
training-all-right = Every answer was right.
training-will-return = What you got wrong comes back on a later day.
training-again = Five more
training-all-themes = All themes
