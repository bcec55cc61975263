### How to hide a fleet.

## The advice, and where a layout departs from it

hiding-advice = The shortest ship is usually best along the edge, where a search comes later. But put only about half of the fleet there at most, or the Admiral will notice.
hiding-none-on-rim = No ship lies along the edge.
hiding-shortest-inland = No shortest ship lies along the edge.
hiding-most-on-rim = More than half of the ships lie along the edge.

## The trial of a layout

trial = Test the fleet
trial-running = Sinking your fleet again and again…
# $count and $random are numbers of shots.
trial-lasts = Your fleet lasts { shots } on average, and a random one { $random }.
# This and the next two each name a fleet.
trial-own = Yours
trial-random = Random
trial-offered = New
# The mean number of shots, and its spread.
trial-figures = { $mean } ({ $from }–{ $to })
# $count is the number of hunts.
trial-method = Each fleet was sunk { times }, without salvos. In brackets are the shots that 8 hunts in 10 took.
# $class is one of the ship-… messages. $cells is a ship's cells. $share is a percentage.
trial-found-first = The ship most often found first is the { $class } at { $cells } ({ $share } of hunts).
# $count is the number of shots.
trial-offer = The new layout lasts { shots } longer
trial-take = Take it
trial-another = Another
trial-already-good = No layout was found that is clearly better than yours.
trial-no-difference = The layout makes no real difference here: both yours and the best one found last about as long as a random one.
