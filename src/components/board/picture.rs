use ai::Odds;
use engine::{Cell, Cells, Chart, Layout, Setup, Ship, ShipClass, Shot};

use leptos::prelude::Memo;

use crate::components::ship::{Look, ShipFigure};

/// So many of the likeliest cells carry their numbers. Equal cells have them all or none.
const MOST_LABELS: u32 = 8;

/// All that a board shows.
#[derive(Clone)]
pub struct Picture {
    pub chart: Chart,
    /// A ship keeps its place here from one picture to the next.
    pub ships: Vec<Option<ShipFigure>>,
    /// Whether the viewer knows where the ships are, so that an untried cell is plain water.
    pub is_open: bool,
    pub aim: Cells,
    /// The other cells of the salvo that the aim is a shot of.
    pub fellows: Cells,
    pub dimmed: Cells,
    pub pencilled: Cells,
    /// The latest shots. Other misses recede.
    pub recent: Cells,
    /// The cell whose row and column are lit.
    pub guide: Option<Cell>,
    /// The shot that has led to this picture. A board that is showing another plays it.
    pub shot: Option<Shot>,
    /// A shot that is on its way to another phone. Its answer then lands at once.
    pub in_flight: Option<Cell>,
    /// The best cells to fire at.
    pub best: Cells,
    /// Where a dragged ship would land, and whether it may.
    pub landing: Option<(Cells, bool)>,
    /// Shots in order. Those that have a mark or are fellows show their number.
    pub numbered: Vec<Cell>,
    /// A chance for each cell, in 1/10000, or nothing.
    pub heat: Vec<u16>,
    /// The cells that carry their chance as a number.
    pub labelled: Cells,
}

impl Picture {
    /// Pictures are never compared whole: a board finds what differs by itself.
    pub fn memo(draw: impl Fn() -> Self + Send + Sync + 'static) -> Memo<Self> {
        // Boxed, so that the wasm holds one copy of the memo.
        Self::memo_boxed(Box::new(draw))
    }

    fn memo_boxed(draw: Box<dyn Fn() -> Self + Send + Sync>) -> Memo<Self> {
        Memo::new_with_compare(move |_| draw(), |_, _| true)
    }

    /// A board as its attacker knows it.
    pub fn of_chart(chart: Chart) -> Self {
        Self {
            ships: figures(&chart, chart.sunk(), Look::Sunk),
            chart,
            is_open: false,
            aim: Cells::NONE,
            fellows: Cells::NONE,
            dimmed: Cells::NONE,
            pencilled: Cells::NONE,
            recent: Cells::NONE,
            guide: None,
            shot: None,
            in_flight: None,
            best: Cells::NONE,
            landing: None,
            numbered: Vec::new(),
            heat: Vec::new(),
            labelled: Cells::NONE,
        }
    }

    /// A fleet that has not been fired at.
    pub fn of_layout(layout: &Layout) -> Self {
        Self::of_setup(&layout.into(), &|_| Look::Afloat)
    }

    /// The ships that have left the dock.
    pub fn of_setup(setup: &Setup, look: &dyn Fn(usize) -> Look) -> Self {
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
        let possible = possible.collect::<Cells>() - self.fellows;
        let grow = |&cells: &Cells| Some(cells | odds.likeliest(possible - cells));
        let hottest = odds.likeliest(possible);
        let steps = std::iter::successors(Some(hottest), grow).take(MOST_LABELS as usize);
        Self {
            labelled: steps
                .filter(|cells| cells.len() <= MOST_LABELS)
                .last()
                .unwrap_or(hottest),
            heat: (0..Cell::COUNT as u8)
                .map(|index| Cell::try_from(index).map_or(0, |cell| odds.chance(cell)))
                .collect(),
            ..self
        }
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
