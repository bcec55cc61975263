//! One shot as the review shows it: the paper, the cell and the numbers.

use super::paper::{Hull, Paper, Spot, TooLong};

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
        (super::paper::SIDES.iter()).any(|&side| self.paper.run(spot, side, 'x') > 1)
    }

    /// «Самый короткий корабль ложится сюда большим числом способов».
    pub fn suits_shortest_ship(&self, likelier: Spot) -> Result<bool, TooLong> {
        let is_shortest = |hull: &Hull| Some(&hull.len()) == self.paper.afloat.last();
        Ok(self.count(self.spot, is_shortest)? > self.count(likelier, is_shortest)?)
    }

    /// «Клеток этого цвета осталось проверить меньше».
    pub fn has_scarcer_colour(&self, likelier: Spot) -> bool {
        let colour = |spot: Spot| (spot.0 + spot.1) % 2;
        let left = |like: Spot| {
            let alike = self
                .paper
                .spots()
                .filter(|&spot| colour(spot) == colour(like));
            alike.filter(|&spot| (self.chance)(spot) > 0).count()
        };
        self.paper.afloat.last() == Some(&2) && left(self.spot) < left(likelier)
    }
}
