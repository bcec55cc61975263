### The daily battle, its calendar, and challenges.

## Names of the modes

daily-battle = Daily battle
calendar = Calendar
practice-battle = Practice battle
streak = { $days }-day streak
challenge-a-friend = Challenge a friend
received-challenge = A friend’s challenge

## The calendar. A streak is a run of days played

calendar-no-streak = No streak yet
calendar-start-streak = Play today’s battle to start one.
calendar-keep-streak = Play today to keep it going.
calendar-streak-is-safe = Today’s battle is done.
calendar-earlier-month = Previous month
calendar-later-month = Next month
# This and the next follow a date, for a screen reader.
calendar-today = today
calendar-practise = play for practice
calendar-hint = Days that you played are filled in, with your shots under the date. Unfinished ones have a dashed outline. A day that you missed opens for practice, and won’t count towards the streak.

## A fleet that does not fire back

daily-todays-fleet = Today’s battle
# $day is a date, such as 5 March.
daily-finish-day = Finish the battle of { $day }
# $count is the number of shots.
daily-day-played = You sank this fleet in { shots }. The match itself is not in the history.
# $day is a date, such as 5 March.
daily-goal = { $day } · { daily-par }
daily-par = Par is { shots }
daily-par-name = Par
daily-par-hint = That is what good play takes on this fleet, on average. The fleet is the same for everyone, and one attempt counts.
daily-result = Your result: { shots }
daily-league = Shots at this fleet
daily-par-met = You made par.
daily-par-missed = Over par by { shots }.
daily-first-result = This is your first daily battle.
# $place is 1 for the best.
daily-place = Among your daily battles it is no. { $place } of { $all }.
# $day is a date, such as 5 March.
practice-goal = The fleet of { $day } · it won’t count
# $more is challenge-rival-took, or the rules. $name is a player's name.
challenge-goal = { $name }: “Sink my fleet!” { $more }
# The friend has already sunk the player's fleet. $count is the number of shots.
challenge-rival-took = Yours was sunk in { shots }.
challenge-senders-result = The sender’s own result is { shots }.
calendar-finish-yesterday = Finish yesterday’s battle to keep the streak.
