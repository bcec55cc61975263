### The dialog of saved layouts.

layouts-hint = Tap a layout to use it.
layouts-none-yet = You can keep up to three layouts of this fleet here.
layouts-last-match = From last match
layouts-numbered = Layout { $number }
layouts-save = Save the current one
layouts-is-saved = The current layout is saved.
layouts-is-full = To save another, delete one first.
layouts-unfinished = To save a layout, place all the ships first.
# $name is the layout's name.
layouts-delete = Delete: { $name }
layouts-deleted = Layout deleted
layouts-restore = Undo the deletion
layouts-restored = Layout restored
layouts-taken = Ships placed
