//! The marks on a free board, and the way back.

use engine::{Cell, Cells, Chart, Mark, Outcome, Ship, Spacing, Word};

/// «Отменить» goes back so far.
const MOST_STEPS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sheet {
    pub chart: Chart,
    /// The latest last.
    earlier: Vec<Chart>,
}

impl Sheet {
    pub fn new(chart: Chart) -> Self {
        Self {
            chart,
            earlier: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(chart) = self.earlier.pop() {
            self.chart = chart;
        }
    }

    pub fn replace(&mut self, chart: Chart) {
        if chart != self.chart {
            self.earlier.push(std::mem::replace(&mut self.chart, chart));
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_STEPS));
        }
    }

    /// Marks a cell. If it has that mark already, or a sunk ship, that is rubbed out. Returns the
    /// ships to choose from, if a sinking may be of several.
    pub fn mark(&mut self, cell: Cell, word: Word) -> Option<Vec<Ship>> {
        let mut chart = self.chart.clone();
        chart.erase(cell);
        match (self.chart.mark(cell), word) {
            (Mark::Sunk, _) | (Mark::Miss | Mark::Clear, Word::Miss) | (Mark::Hit, Word::Hit) => {}
            (_, Word::Miss) => chart.note(cell, Outcome::Miss),
            (_, Word::Hit) => chart.note(cell, Outcome::Hit),
            (_, Word::Sunk) => {
                raise_wrecks_beside(&mut chart, cell);
                match chart.sinkable(cell)[..] {
                    [] => chart.note(cell, Outcome::Hit),
                    [ship] => chart = chart.with_wreck(ship),
                    ref ships => return Some(ships.to_vec()),
                }
            }
        }
        self.replace(chart);
        None
    }

    pub fn sink(&mut self, ship: Ship) {
        self.replace(self.chart.with_wreck(ship));
    }
}

/// While ships keep apart, a cell at a sunk ship's end is more of that ship. So it can be tapped
/// out cell by cell.
fn raise_wrecks_beside(chart: &mut Chart, cell: Cell) {
    let is_lengthened = |wreck: &&Ship| {
        let (wreck, cell) = (wreck.cells(), Cells::from(cell));
        let ends = [wreck.left_and_right(), wreck.above_and_below()];
        (ends.iter()).any(|ends| ends.meets(cell) && (wreck.len() == 1 || ends.meets(wreck)))
    };
    let wrecks: Cells = chart.sunk().iter().filter(is_lengthened).copied().collect();
    if chart.spacing() == Spacing::Apart {
        wrecks.iter().for_each(|deck| chart.erase(deck));
        wrecks
            .iter()
            .for_each(|deck| chart.note(deck, Outcome::Hit));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(line: &str) -> Sheet {
        Sheet::new(line.parse().unwrap())
    }

    fn mark(sheet: &mut Sheet, cell: &str, word: Word) -> Option<Vec<Ship>> {
        sheet.mark(cell.parse().unwrap(), word)
    }

    #[test]
    fn marks_are_made_rubbed_out_and_undone() {
        const EMPTY: &str = "5x5:3,2 apart ...../...../...../...../.....";
        let mut sheet = sheet(EMPTY);
        let steps = [
            ("A1", Word::Miss, "o..../....."),
            ("A1", Word::Sunk, "x..../....."),
            ("B1", Word::Sunk, "22o../ooo.."),
            ("C1", Word::Sunk, "333o./oooo."),
            ("A1", Word::Miss, "...../....."),
            ("E1", Word::Miss, "....o/....."),
            ("E1", Word::Miss, "...../....."),
        ];
        let mut lines = vec![EMPTY.to_owned()];
        for (cell, word, top) in steps {
            assert_eq!(mark(&mut sheet, cell, word), None);
            lines.push(format!("5x5:3,2 apart {top}/...../...../....."));
            assert_eq!(Some(&sheet.chart.to_string()), lines.last());
        }
        for line in lines.iter().rev().skip(1) {
            sheet.undo();
            assert_eq!(&sheet.chart.to_string(), line);
        }
        assert!(!sheet.can_undo());
    }

    #[test]
    fn a_sinking_may_need_a_choice() {
        let mut touching = sheet("5x5:3,2 touching xx.../...../...../...../.....");
        let ships = ["A1-C1", "B1-C1"].map(|ship| ship.parse().unwrap());
        assert_eq!(mark(&mut touching, "C1", Word::Sunk), Some(ships.to_vec()));
    }
}
