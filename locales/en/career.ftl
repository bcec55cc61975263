### The player’s rank and stamps.

rank-title = Rank
miles =
    { $count ->
        [one] { $count } mile
       *[other] { $count } miles
    }
# $rank is the next one.
rank-to-next = { miles } to { $rank }
rank-highest = The highest rank · { miles }
rank-miles = You have sailed { miles }.
# Each argument is a number of miles.
rank-how = Any finished match gives { $battle }, a win over a level { $least } to { $most } more, a star of the voyage { $star }, a stamp { $stamp }, and a right answer in training { $answer }.
rank-stamps-note = A match for two earns no stamp for winning or for good shooting. Nor is a past day’s fleet any test of shooting.
rank-stamps = Stamps: { $count } of { $all }

## After a match

earned-title = For this match
# $rank is one of those below.
earned-rank = A new rank: { $rank }!
earned-miles = +{ miles }
earned-stamp = Stamp: { $stamp }

## Ranks, the lowest first. None may be a level’s name

rank-recruit = Recruit
rank-seaman = Seaman
rank-leading-seaman = Leading seaman
rank-petty-officer = Petty officer
rank-boatswain = Boatswain
rank-lieutenant = Lieutenant
rank-lieutenant-commander = Lieutenant commander
rank-commander = Commander
rank-captain = Captain
rank-commodore = Commodore

## Stamps, each with what earns it

stamp-earned = Earned
stamp-not-earned = Not earned yet
stamp-launch = Launched
deed-launch = Finish your first match
stamp-cadet = Past the Cadet
deed-cadet = Beat the Cadet
stamp-midshipman = Past the Midshipman
deed-midshipman = Beat the Midshipman
stamp-admiral = The Admiral’s match
deed-admiral = Beat the Admiral
stamp-unscathed = No losses
deed-unscathed = Win and lose no ship, with a fleet of four or more
stamp-last-ship = By a thread
deed-last-ship = Win with one ship left, of a fleet of four or more
stamp-run = Rapid fire
deed-run = Hit { $count } times in a row with no hints
stamp-marksman = Marksman
deed-marksman = Sink a standard fleet within { $count } shots with no hints
stamp-school = Back of the class
deed-school = Win with the notebook fleet
stamp-salvo = Broadside
deed-salvo = Win a match of salvos
stamp-shipwright = Shipwright
deed-shipwright = Finish a match with a custom fleet
stamp-paper = Ink
deed-paper = Finish a match on paper
stamp-together = Side by side
deed-together = Finish a match for two
stamp-online = Long range
deed-online = Finish an online match
stamp-challenge = Challenge met
deed-challenge = Sink a friend’s challenge
stamp-daily = On watch
deed-daily = Play a daily battle
stamp-week = A week at sea
deed-week = Play the daily battle { $count } days running
stamp-chapter = Out of harbour
deed-chapter = Win the voyage’s first chapter
stamp-voyage = Round the world
deed-voyage = Win the whole voyage
stamp-scholar = Navigator
deed-scholar = Get { $count } exercises right
stamp-veteran = Old salt
deed-veteran = Finish { $count } matches
