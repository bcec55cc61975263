### What is said to one who opens a link.

## What is wrong with a fleet: a clause for with-cause and stats-import-damaged

bad-fleet-unknown = there is no such fleet
bad-fleet-size = a board is a square from 5×5 to 10×10
bad-fleet-ship-count = a fleet has 1 to 10 ships
bad-fleet-length = a ship has 1 to 5 cells
bad-fleet-no-room = the fleet doesn’t fit on its board
# $message is a sentence, and $clause one of the bad-fleet-… messages.
with-cause = { $message } The cause: { $clause }.

## Challenges

link-no-such-duel = This is the score of a duel that this browser does not have. Open the link where you sank your friend’s fleet.

## Links that won't open

link-wont-open = This link won’t open
link-missing = There is no match in this link: the part after # is missing. Ask for the whole link.
link-too-long = The link is over 4 kB. The game never makes one that long.
link-damaged = The link is cut short or altered. Ask for it again.
link-newer = The link comes from a newer version of the game. Close the game and open it again to update.
link-impossible = The link describes a match that the rules don’t allow.
link-open = Open a link
link-open-hint = Paste a friend’s link, with or without the message around it.
link-open-field = Link
link-open-confirm = Open
link-not-in-text = This text has no link to a match. Copy the whole link, with the part after the # sign.
link-text-too-long = The text is too long. Paste one message with the link.
