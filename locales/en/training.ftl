### Training exercises.

training-intro = Five positions: find the cell with the best chance of a hit. Those of your own mistakes that have a clear answer come first, then new exercises.
training-start = Start
training-due = Waiting to be repeated: { $count }
training-by-theme = By theme

## Themes

training-theme-search = The search
training-theme-after-hit = After a hit
training-theme-line = Along a line
training-theme-last-ship = The last ship
# $level and $all are numbers.
training-level = level { $level } of { $all }
# $right of $all answers.
training-tally = { $right } of { $all } right

## An exercise

training-exercise-of = Exercise { $number } of { $all }
training-source-repeat = A repeat.
training-source-own-match = From a match of yours.
training-preparing = Finding a position…
training-question = Where is a hit likeliest?
# $cell is a cell, such as C7.
training-aimed = { $cell }? Tap it again, or press “Fire”.
# This and the next are the verdict beside the chosen cell.
training-right = right
training-wrong = there is a better cell
training-next = Next
training-to-result = See the result

## The result of five exercises

# $right of $all answers.
training-score = { $right } of { $all }
training-all-right = Every answer was right.
training-will-return = What you got wrong comes back on a later day.
training-again = Five more
training-all-themes = All themes
