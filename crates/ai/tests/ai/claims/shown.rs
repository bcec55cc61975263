//! One shot as the review shows it: the paper, the cell and the numbers.

use ai::SearchUse;

use super::paper::{Hull, Paper, SIDES, Spot, TooLong, step};

pub struct Shown<'a> {
    pub paper: &'a Paper,
    pub spot: Spot,
    /// The other cells of its salvo.
    pub fellows: Vec<Spot>,
    /// The chances on the map, in ten-thousandths.
    pub chance: &'a dyn Fn(Spot) -> u32,
    /// Whether they come from whole layouts, and not from a sample.
    pub is_exact: bool,
}

impl Shown<'_> {
    pub fn count(&self, spot: Spot, test: impl Fn(&Hull) -> bool) -> Result<usize, TooLong> {
        let ways = self.paper.ways(spot, self.is_exact)?;
        Ok(ways.iter().filter(|hull| test(hull)).count())
    }

    pub fn wounded_ways(&self, spot: Spot) -> Result<usize, TooLong> {
        self.count(spot, |hull| self.paper.hits_on(hull) > 0)
    }

    /// The untried cells outside the rest of the salvo.
    pub fn free(&self) -> Vec<Spot> {
        let mut free = self.paper.marked(".");
        free.retain(|spot| !self.fellows.contains(spot));
        free
    }

    pub fn likeliest(&self, chance: &dyn Fn(Spot) -> u32) -> Vec<Spot> {
        let mut free = self.free();
        let top = free.iter().map(|&spot| chance(spot)).max();
        free.retain(|&spot| Some(chance(spot)) == top);
        free
    }

    /// Whether its chance is at least so many percent of another cell's.
    pub fn has_share(&self, percent: u32, of: Spot) -> bool {
        (self.chance)(self.spot) * 100 >= (self.chance)(of) * percent
    }

    /// Whether it is next to two hits in a row.
    pub fn continues_line(&self, spot: Spot) -> bool {
        SIDES
            .iter()
            .any(|&side| self.paper.run(spot, side, 'x') > 1)
    }

    /// The ways through a cell of the shortest ship that is no boat.
    fn short_ways(&self, spot: Spot) -> Result<usize, TooLong> {
        let shortest = self.paper.afloat.iter().rfind(|&&length| length > 1);
        self.count(spot, |hull| Some(&hull.len()) == shortest)
    }

    /// The cells beside one where a ship can still be.
    pub fn neighbours(&self, spot: Spot) -> usize {
        let beside = SIDES.into_iter().map(|side| step(spot, side, 1));
        beside
            .filter(|&it| self.paper.at(it) == '.' && (self.chance)(it) > 0)
            .count()
    }

    /// Whether it has this use for the search, beside another cell.
    pub fn serves(&self, search_use: SearchUse, other: Spot) -> Result<bool, TooLong> {
        let spot = self.spot;
        let possible = || self.paper.spots().filter(|&spot| (self.chance)(spot) > 0);
        let colour = |spot: Spot| (spot.0 + spot.1) % 2;
        let left = |like| {
            possible()
                .filter(|&spot| colour(spot) == colour(like))
                .count()
        };
        let (afloat, has_boats) = (&self.paper.afloat, self.paper.afloat.contains(&1));
        Ok(match search_use {
            SearchUse::ShortestShip => {
                !has_boats && self.short_ways(spot)? > self.short_ways(other)?
            }
            SearchUse::ShortestButBoats => {
                has_boats && self.short_ways(spot)? > self.short_ways(other)?
            }
            SearchUse::ScarcerColour => afloat.last() == Some(&2) && left(spot) < left(other),
            SearchUse::FewerNeighbours => {
                afloat[0] > 1 && self.neighbours(spot) < self.neighbours(other)
            }
        })
    }
}
