//! A position on squared paper: read from its text, with the rules written out once more. It uses
//! nothing of `ai` or `engine`.

pub type Spot = (i32, i32);
pub type Hull = Vec<Spot>;

pub const SIDES: [Spot; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// A search has taken too many steps to settle a question.
pub struct TooLong;

const STEPS: u32 = 30_000;

pub struct Paper {
    pub size: i32,
    pub is_apart: bool,
    /// Longest first.
    pub afloat: Vec<usize>,
    rows: Vec<Vec<char>>,
    /// Each way in which one ship fits by itself, with its cells and those that it bars, as bits.
    fitting: Vec<(Hull, u128, u128)>,
}

pub fn distance(a: Spot, b: Spot) -> i32 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

pub fn step(from: Spot, by: Spot, times: i32) -> Spot {
    (from.0 + by.0 * times, from.1 + by.1 * times)
}

fn bits(spots: impl IntoIterator<Item = Spot>) -> u128 {
    (spots.into_iter()).fold(0, |bits, (x, y)| bits | 1 << (y * 10 + x))
}

impl Paper {
    /// Takes a line of the protocol, and the lengths of the whole fleet.
    pub fn read(line: &str, fleet: &[u8]) -> Self {
        let rows = line.rsplit(' ').next().unwrap().split('/');
        let rows: Vec<Vec<char>> = rows.map(|row| row.chars().collect()).collect();
        let mut afloat = Vec::new();
        for length in (1..=5).rev() {
            let digit = char::from_digit(length as u32, 10).unwrap();
            let sunk = rows.concat().iter().filter(|&&mark| mark == digit).count() / length;
            let all = fleet.iter().filter(|&&one| one as usize == length).count();
            afloat.extend(vec![length; all - sunk]);
        }
        let mut paper = Self {
            size: rows.len() as i32,
            is_apart: line.contains(" apart "),
            afloat,
            rows,
            fitting: Vec::new(),
        };
        paper.fitting = paper
            .hulls()
            .into_iter()
            .filter_map(|hull| paper.fit(hull))
            .collect();
        paper
    }

    fn fit(&self, hull: Hull) -> Option<(Hull, u128, u128)> {
        let reach = i32::from(self.is_apart);
        let barred = self
            .spots()
            .filter(|&spot| hull.iter().any(|&deck| distance(spot, deck) <= reach));
        let barred: Vec<Spot> = barred.collect();
        let fits = hull.iter().all(|&deck| ".x".contains(self.at(deck)))
            && hull.iter().any(|&deck| self.at(deck) == '.')
            && (barred.iter()).all(|spot| hull.contains(spot) || ".o".contains(self.at(*spot)));
        let cells = bits(hull.iter().copied());
        fits.then(|| (hull, cells, bits(barred)))
    }

    /// A space is off the board.
    pub fn at(&self, (x, y): Spot) -> char {
        let row = self.rows.get(y as usize);
        row.and_then(|row| row.get(x as usize))
            .copied()
            .unwrap_or(' ')
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| (index % size, index / size))
    }

    pub fn marked(&self, marks: &str) -> Vec<Spot> {
        self.spots()
            .filter(|&spot| marks.contains(self.at(spot)))
            .collect()
    }

    pub fn is_beside(&self, spot: Spot, mark: char) -> bool {
        SIDES
            .iter()
            .any(|&side| self.at(step(spot, side, 1)) == mark)
    }

    /// How many cells in a row have a mark, from the one after `from`.
    pub fn run(&self, from: Spot, by: Spot, mark: char) -> i32 {
        (1..)
            .take_while(|&times| self.at(step(from, by, times)) == mark)
            .count() as i32
    }

    pub fn depth(&self, (x, y): Spot) -> i32 {
        x.min(y).min(self.size - 1 - x).min(self.size - 1 - y)
    }

    pub fn hits_on(&self, hull: &Hull) -> usize {
        hull.iter().filter(|&&deck| self.at(deck) == 'x').count()
    }

    /// Every place for each length afloat, on an empty board.
    pub fn hulls(&self) -> Vec<Hull> {
        let mut hulls = Vec::new();
        for length in (1..=5).filter(|length| self.afloat.contains(length)) {
            for start in self.spots() {
                for &by in &[(1, 0), (0, 1)][..length.min(2)] {
                    hulls.push(
                        (0..length as i32)
                            .map(|deck| step(start, by, deck))
                            .collect::<Hull>(),
                    );
                }
            }
        }
        hulls.retain(|hull| hull.iter().all(|&deck| self.at(deck) != ' '));
        hulls
    }

    /// The ways through a cell: those of whole layouts, or else those that fit by themselves.
    pub fn ways(&self, spot: Spot, of_layouts: bool) -> Result<Vec<Hull>, TooLong> {
        let mut ways = Vec::new();
        for (hull, cells, barred) in self
            .fitting
            .iter()
            .filter(|(hull, ..)| hull.contains(&spot))
        {
            let mut others = self.afloat.clone();
            others.remove(others.iter().position(|&one| one == hull.len()).unwrap());
            let bare = bits(self.marked("x")) & !cells;
            if !of_layouts || self.search(&others, bare, *barred, 0, 1, &mut { STEPS })? > 0 {
                ways.push(hull.clone());
            }
        }
        Ok(ways)
    }

    /// The layouts that leave these cells empty, counted up to a limit.
    pub fn layouts(&self, without: &[Spot], limit: usize) -> Result<usize, TooLong> {
        let (hits, barred) = (bits(self.marked("x")), bits(without.iter().copied()));
        self.search(&self.afloat, hits, barred, 0, limit, &mut { STEPS })
    }

    /// Covers the first bare hit, or else places the longest ship, at `from` or later.
    fn search(
        &self,
        ships: &[usize],
        bare: u128,
        barred: u128,
        from: usize,
        limit: usize,
        steps: &mut u32,
    ) -> Result<usize, TooLong> {
        *steps = steps.checked_sub(1).ok_or(TooLong)?;
        if ships.is_empty() {
            return Ok(usize::from(bare == 0));
        }
        let (first_hit, mut found) = (bare & bare.wrapping_neg(), 0);
        for (index, (hull, cells, bars)) in self.fitting.iter().enumerate().skip(from) {
            let is_next = if bare == 0 {
                hull.len() == ships[0]
            } else {
                cells & first_hit != 0
            };
            if !is_next || cells & barred != 0 || !ships.contains(&hull.len()) {
                continue;
            }
            let mut others = ships.to_vec();
            others.remove(others.iter().position(|&one| one == hull.len()).unwrap());
            let from = if bare == 0 && others.first() == Some(&hull.len()) {
                index
            } else {
                0
            };
            found += self.search(
                &others,
                bare & !cells,
                barred | bars,
                from,
                limit - found,
                steps,
            )?;
            if found >= limit {
                break;
            }
        }
        Ok(found)
    }
}
