//! Whether a battle of the voyage has met its goals.

use crate::{
    board::{Cell, Cells},
    play::{Chart, Mark, Record, Side},
    rules::Spacing,
    voyage::{Goal, Orders},
};

/// What a player has before them as they pick a cell.
#[derive(Clone, Copy)]
pub struct Aiming<'a> {
    pub chart: &'a Chart,
    /// The cells that are already in the salvo.
    pub aimed: Cells,
    /// The earlier shots that were picked while no hit ship was afloat.
    pub searched: Cells,
    /// How many salvos, or single shots, came before.
    pub salvos: usize,
}

impl Goal {
    /// How many shots of the search [`Self::Checkerboard`] and [`Self::Habit`] are about.
    pub const FIRST_SHOTS: u32 = 6;
    /// How many salvos [`Self::Spread`] is about.
    pub const FIRST_SALVOS: usize = 3;

    /// The cells that keep to it. Where none would, any does, so no luck can take it away.
    pub fn allows(self, orders: &Orders, aiming: Aiming) -> Cells {
        let Aiming {
            chart,
            aimed,
            searched,
            salvos,
        } = aiming;
        let (free, hits) = (chart.untried() - aimed, chart.cells(Mark::Hit));
        let corners = match chart.spacing() {
            Spacing::Apart => hits.diagonals(),
            Spacing::Touching => Cells::NONE,
        };
        let sensible = free - chart.dimmed() - corners;
        let is_early = hits.is_empty() && searched.len() < Self::FIRST_SHOTS;
        let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
        let kept = match self {
            Self::Careful => sensible,
            Self::Finish => hits.beside(),
            Self::Line => hits.line_ends(),
            Self::Checkerboard if let Some(first) = searched.first().filter(|_| is_early) => chart
                .fleet()
                .cells_where(|cell| colour(cell) == colour(first)),
            Self::Habit if is_early => orders.hiding.haunt(chart.fleet(), 0),
            Self::Spread if hits.is_empty() && salvos < Self::FIRST_SALVOS => {
                free - aimed.with_surroundings()
            }
            Self::Longest
                if let Some(&longest) = chart.afloat().first().filter(|_| hits.is_empty()) =>
            {
                chart.untried().in_runs_of(longest)
            }
            _ => free,
        };
        if kept.meets(sensible) {
            kept & free
        } else {
            free
        }
    }

    pub fn is_met(self, orders: &Orders, record: &Record) -> bool {
        match self {
            Self::Win => record.winner() == Side::P1,
            Self::Hide => (orders.start().zip(record.layout(Side::P1)))
                .is_some_and(|(start, layout)| !start.meets(layout.cells())),
            _ => self.first_breach(orders, record).is_none(),
        }
    }

    /// The first of the player's shots that did not keep to it, by its place among their own.
    pub fn first_breach(self, orders: &Orders, record: &Record) -> Option<usize> {
        let cells: Vec<_> = record.shots_by(Side::P1).map(|shot| shot.cell).collect();
        let mut searched = Cells::NONE;
        for (salvos, places) in record.salvos(Side::P1).enumerate() {
            let (chart, mut aimed) = (&record.chart_after(Side::P1, places.start), Cells::NONE);
            // A salvo has no order, so its cells are taken in one that keeps to the goal.
            let mut left: Vec<_> = places.collect();
            while let Some(&first) = left.first() {
                let allowed = self.allows(
                    orders,
                    Aiming {
                        chart,
                        aimed,
                        searched,
                        salvos,
                    },
                );
                let Some(next) = left
                    .iter()
                    .position(|&place| allowed.contains(cells[place]))
                else {
                    return Some(first);
                };
                let cell = cells[left.remove(next)];
                aimed |= cell.into();
                if chart.cells(Mark::Hit).is_empty() {
                    searched |= cell.into();
                }
            }
        }
        None
    }
}
