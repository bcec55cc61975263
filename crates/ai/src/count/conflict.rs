//! Which marks make a position impossible.

use engine::{Cells, Chart, Mark};

use super::{budget::Megabytes, method::is_possible};

/// It bounds the time too. What takes more to refute is taken to be possible.
const MEMORY: Megabytes = Megabytes(8);

/// The cells of some marks that no fleet can give together, although it can without any one of
/// them. `None` if the chart is possible.
///
/// ```
/// let chart = "5x5:3,2 apart xo.../o..../...../...o./.....".parse().unwrap();
/// assert_eq!(ai::conflict(&chart).unwrap().to_string(), "A1 B1 A2");
/// ```
pub fn conflict(chart: &Chart) -> Option<Cells> {
    is_impossible(chart).then_some(())?;
    let single = (chart.cells(Mark::Miss).iter()).chain(chart.cells(Mark::Hit).iter());
    let marks = single.chain(chart.sunk().iter().map(|ship| ship.origin()));
    let least = marks.fold(chart.clone(), |kept, cell| {
        let mut without = kept.clone();
        without.erase(cell);
        if is_impossible(&without) {
            without
        } else {
            kept
        }
    });
    let marks = [Mark::Miss, Mark::Hit, Mark::Sunk].into_iter();
    Some(marks.map(|mark| least.cells(mark)).collect())
}

fn is_impossible(chart: &Chart) -> bool {
    (chart.try_position()).is_none_or(|position| is_possible(&position, MEMORY) == Ok(false))
}
