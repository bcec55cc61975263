### The free board, and the match with a fleet on paper.

## The three answers

word-miss = Miss
word-hit = Hit
word-sunk = Sunk
which-ship = Which ship has sunk?
sinks-nothing = A ship sinks when all its cells are hit. But this cell and the hits beside it make no ship that is still afloat.

## The free board

analysis = Analysis
analysis-detail = the odds and the best shots in any position
analysis-tool = What a tap does
# A tap then shows how ships can lie over a cell, and makes no mark.
analysis-look = Look
analysis-hint-mark = Tap a cell to mark it. A second tap rubs the mark out.
analysis-hint-sunk = Tap a ship’s cells one by one. Until they make a ship that is afloat, they are hits.
analysis-hint-look = Tap an empty cell to see what a shot there costs, and how ships can lie.
analysis-impossible = This can’t be
# $marks lists cells with their marks.
analysis-conflict = Correct one of these marks, which conflict — { $marks }.
# $mark is one of the cell-… messages, and $cells is a list.
analysis-marked = { $mark }: { $cells }
analysis-unknown = No layout was found that has these marks.
analysis-rules-clear = New rules clear the board. “Undo” brings the marks back.
analysis-empty-board = Open an empty board

## Why the position in an address can’t be read: a message, and the clauses that follow it

position-unreadable = The position in this link can’t be read.
position-missing-field = it needs a fleet, the word apart or touching, and the rows
position-spacing = it lacks the word apart or touching
position-row-count = its number of rows is { $found }, not { $expected }
position-row-length = the length of row { $row } is { $found }, not { $expected }
# $cell is a cell, such as C7.
position-unknown-mark = { $cell } has an unknown sign
position-broken-ship = the cells marked { $length } make no whole ships
position-extra-ship = more ships of length { $length } are sunk than the fleet has
# $cell is a cell, such as C7.
position-touching = the ship at { $cell } touches another

## The match on paper

paper = On paper
paper-detail = your fleet in an exercise book, your opponent on the screen
# $lengths is a list of numbers.
paper-draw = Draw a board of { $size }×{ $size }, and place ships of these lengths on it: { $lengths }.
paper-your-answer = Your answer
# $cell is a cell, such as C7.
paper-call = A shot at { $cell }. What is there?
paper-doubt = Check your exercise book
# $cell is a cell, such as C7. $word is one of the three answers.
paper-no-such-fleet = Something seems to be off: if the answer to { $cell } is “{ $word }”, no fleet can be placed by the rules.
paper-check-these = Your answer conflicts with these earlier ones. If one of them is wrong, pick the right word there.
paper-answer-again = Answer differently
paper-correct = Correct an answer
paper-correct-hint = Pick the right word. The turns so far stay, and the computer goes on from the corrected marks.
# $cells are those that it has just called.
paper-taken-back = Once an earlier shot is corrected, the computer aims anew. Then rub this out in your book: { $cells }.
paper-corrected = The answer is corrected
paper-sets-no-record = A match on paper sets no record.
