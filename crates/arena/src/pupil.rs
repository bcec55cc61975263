//! The players that the voyage is tuned on: a level, which may heed a briefing.

use ai::{Player, Question};
use engine::{Cells, Chart, Hiding, Level, Mark, Orders, Ship};
use rand::{Rng, RngExt};

/// It fires at cells that its level would. A hint only chooses among them.
#[derive(Clone, Copy)]
pub struct Pupil {
    pub level: Level,
    /// Whether it has understood the hint at the squadron's habit.
    pub has_hint: bool,
}

impl Pupil {
    pub fn aim(self, orders: &Orders, chart: &Chart, shots: u32, rng: &mut impl Rng) -> Cells {
        let question = Question {
            player: Player::from(self.level),
            plan: rng.random(),
            shots,
            position: chart.position(),
        };
        let hinted = if self.has_hint {
            hinted(orders.hiding, chart)
        } else {
            Cells::NONE
        };
        let own = question
            .explain()
            .expect("a real fleet always leaves a shot");
        own.iter().fold(Cells::NONE, |aimed, shot| {
            let usual = shot.candidates.iter().copied().collect::<Cells>() - aimed;
            let sets = [usual & hinted, usual, chart.untried() - aimed];
            let cells = sets
                .into_iter()
                .find(|cells| !cells.is_empty())
                .unwrap_or_default();
            let cell = cells.iter().nth(rng.random_range(0..cells.len()) as usize);
            aimed | cell.into_iter().collect()
        })
    }
}

/// Where one who knows the habit would look: at the ships that suit it and the marks. With a whim,
/// that is where most of the whims agree that explain the most sunk ships.
fn hinted(hiding: Hiding, chart: &Chart) -> Cells {
    let (fleet, hits) = (chart.fleet(), chart.cells(Mark::Hit));
    let spacing = hiding.spacing(chart.spacing());
    let open = (chart.untried() | hits) - spacing.claim(chart.cells(Mark::Sunk));
    let ships = (chart.afloat().into_iter()).flat_map(|length| Ship::placements(fleet, length));
    let is_wanted = |ship: Cells| open.covers(ship) && (hits.is_empty() || ship.meets(hits));
    let ships: Vec<_> = ships.filter(|ship| is_wanted(ship.cells())).collect();
    let of_whim = |whim| {
        let likes = hiding.liking(fleet, whim);
        let reach: Cells = ships.iter().copied().filter(|&ship| likes(ship)).collect();
        let cells = if hits.is_empty() {
            reach & hiding.haunt(fleet, whim)
        } else {
            reach
        };
        let explained = chart.sunk().iter().filter(|&&ship| likes(ship)).count();
        (explained, cells)
    };
    let mut whims: Vec<_> = hiding.whims(fleet).into_iter().map(of_whim).collect();
    let most = whims.iter().map(|&(explained, _)| explained).max();
    whims.retain(|&(explained, cells)| Some(explained) == most && !cells.is_empty());
    let votes = |cell| {
        whims
            .iter()
            .filter(|(_, cells)| cells.contains(cell))
            .count()
    };
    (chart.untried().iter())
        .filter(|&cell| votes(cell) * 2 >= whims.len())
        .collect()
}
