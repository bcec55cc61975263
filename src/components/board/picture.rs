use engine::{Cell, Cells, Chart, Layout, Ship, ShipClass};

use crate::components::ship::{Look, ShipFigure};

/// All that a board shows.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub chart: Chart,
    pub ships: Vec<ShipFigure>,
    /// Whether the viewer knows where the ships are, so that an untried cell is plain water.
    pub is_open: bool,
    pub aim: Cells,
    /// The other cells of the salvo that the aim is a shot of.
    pub fellows: Cells,
    pub dimmed: Cells,
    /// The latest shots.
    pub recent: Cells,
    /// The best cells to fire at.
    pub best: Cells,
    /// Where a dragged ship would land, and whether it may.
    pub landing: Option<(Cells, bool)>,
    /// Shots in order. Those that have a mark or are fellows show their number.
    pub numbered: Vec<Cell>,
    /// A chance for each cell, in 1/10000, or nothing.
    pub heat: Vec<u16>,
}

impl Picture {
    /// A board as its attacker knows it.
    pub fn of_chart(chart: Chart) -> Self {
        Self {
            ships: figures(&chart, chart.sunk(), Look::Sunk),
            chart,
            is_open: false,
            aim: Cells::NONE,
            fellows: Cells::NONE,
            dimmed: Cells::NONE,
            recent: Cells::NONE,
            best: Cells::NONE,
            landing: None,
            numbered: Vec::new(),
            heat: Vec::new(),
        }
    }

    /// A fleet that has not been fired at.
    pub fn of_layout(layout: &Layout) -> Self {
        Self::of_chart(Chart::new(layout.fleet(), layout.spacing()))
            .with_fleet(layout, Look::Afloat)
    }

    /// Lays the real fleet over the chart.
    pub fn with_fleet(self, layout: &Layout, look: Look) -> Self {
        Self {
            ships: figures(&self.chart, layout.ships(), look),
            is_open: true,
            ..self
        }
    }
}

fn figures(chart: &Chart, ships: &[Ship], afloat: Look) -> Vec<ShipFigure> {
    let classes = ShipClass::of_each(chart.fleet(), ships.iter().map(|ship| ship.length()));
    let look = |ship| {
        if chart.sunk().contains(ship) {
            Look::Sunk
        } else {
            afloat
        }
    };
    ships
        .iter()
        .zip(classes)
        .map(|(ship, class)| ShipFigure {
            ship: *ship,
            class,
            look: look(ship),
        })
        .collect()
}
