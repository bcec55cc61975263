### Notices in the strip above a screen.

cant-save = The game can’t be saved: the browser has no room, or won’t allow it.
save-damaged = One save is damaged and was set aside. The rest is intact.
save-newer = A save from a newer version of the game won’t open here, but it is safe.
no-language = The language you chose didn’t load. Check your connection.
changed-elsewhere = The match has moved on in another tab, so that didn’t go through.
move-refused = That move isn’t possible now.
