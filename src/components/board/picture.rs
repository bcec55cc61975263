use ai::{Appraisal, Odds};
use engine::{Cell, Cells, Chart, Layout, Setup, Ship, ShipClass, Shot};

use super::ship::{Look, ShipFigure};

/// So many of the likeliest cells carry their numbers. Equal cells have them all or none.
const MOST_LABELS: u32 = 8;

/// What a screen may put on some cells of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Aim,
    /// The other cells of the salvo that the aim is a shot of.
    Fellow,
    /// A shot on its way to another phone. Its answer then lands at once.
    InFlight,
    /// The cell whose row and column are lit.
    Guide,
    /// The latest shots. Other misses recede.
    Recent,
    Dimmed,
    Pencilled,
    /// The best cells to fire at.
    Best,
    /// The cell's chance, as a number.
    Chance,
    /// Where a dragged ship would land, if it may.
    Allowed,
    /// The same if it may not, or marks that conflict.
    Refused,
}

/// All that a board shows.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub chart: Chart,
    /// A ship keeps its place here from one picture to the next.
    pub ships: Vec<Option<ShipFigure>>,
    /// Whether the viewer knows where the ships are, so that an untried cell is plain water.
    pub is_open: bool,
    pub shapes: Vec<(Shape, Cells)>,
    /// The shot that has led to this picture. A board that is showing another plays it.
    pub shot: Option<Shot>,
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
            shapes: Vec::new(),
            shot: None,
            numbered: Vec::new(),
            heat: Vec::new(),
        }
    }

    /// Adds a shape on these cells.
    pub fn with(mut self, shape: Shape, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.shapes.push((shape, cells.into_iter().collect()));
        self
    }

    /// The cells that have a shape.
    pub fn cells(&self, shape: Shape) -> Cells {
        let alike = self.shapes.iter().filter(|(other, _)| *other == shape);
        alike.map(|&(_, cells)| cells).collect()
    }

    /// A fleet that has not been fired at.
    pub fn of_layout(layout: &Layout) -> Self {
        Self::of_setup(&layout.into(), |_| Look::Afloat)
    }

    /// The ships that have left the dock.
    pub fn of_setup(setup: &Setup, look: impl Fn(usize) -> Look) -> Self {
        let fleet = setup.fleet();
        let classes = ShipClass::of_each(fleet, fleet.lengths().iter().copied());
        let figure = |(index, (ship, class)): (usize, (&Option<Ship>, ShipClass))| {
            let look = look(index);
            ship.map(|ship| ShipFigure { ship, class, look })
        };
        Self {
            ships: setup
                .ships()
                .iter()
                .zip(classes)
                .enumerate()
                .map(figure)
                .collect(),
            is_open: true,
            ..Self::of_chart(Chart::new(fleet, setup.spacing()))
        }
    }

    /// Shades the cells by their chances, and numbers the likeliest.
    pub fn with_odds(self, odds: &Odds) -> Self {
        let possible = self
            .chart
            .untried()
            .iter()
            .filter(|&cell| odds.chance(cell) > 0);
        let possible = possible.collect::<Cells>() - self.cells(Shape::Fellow);
        let grow = |&cells: &Cells| Some(cells | odds.likeliest(possible - cells));
        let hottest = odds.likeliest(possible);
        let steps = std::iter::successors(Some(hottest), grow).take(MOST_LABELS as usize);
        let labelled = steps.filter(|cells| cells.len() <= MOST_LABELS).last();
        let heat = (0..Cell::COUNT as u8)
            .map(|index| Cell::try_from(index).map_or(0, |cell| odds.chance(cell)))
            .collect();
        Self { heat, ..self }.with(Shape::Chance, labelled.unwrap_or(hottest).iter())
    }

    /// The odds, and rings on the cells that the coach advises.
    pub fn with_advice(self, appraisal: &Appraisal) -> Self {
        let advised = appraisal.advised() - self.cells(Shape::Fellow);
        self.with_odds(appraisal.odds())
            .with(Shape::Best, advised.iter())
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

fn figures(chart: &Chart, ships: &[Ship], afloat: Look) -> Vec<Option<ShipFigure>> {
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
        .map(|(ship, class)| {
            Some(ShipFigure {
                ship: *ship,
                class,
                look: look(ship),
            })
        })
        .collect()
}
