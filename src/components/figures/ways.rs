//! The ways in which the ships afloat can cross a shot's cell and the better one.

use std::fmt::Write;

use ai::{Appraisal, Remark};
use engine::{Cell, Cells, Heading, Position, Ship};
use leptos::prelude::*;

use crate::text::{self, t};

/// The side of a cell, and the part of it that a bundle of lines may fill.
const UNIT: usize = 120;
const BUNDLE: usize = 96;
/// From one line to the next, if there is room.
const WIDEST_LANE: usize = 24;
/// For the shot's cell and for the better one.
const CLASSES: [&str; 2] = ["ways-own", "ways-better"];

#[derive(Clone, PartialEq)]
pub struct Crossings {
    size: u8,
    hits: Cells,
    /// The shot's cell, and then the better one if the shot was a mistake.
    cells: Vec<(Cell, Vec<Ship>)>,
}

impl Crossings {
    pub fn of(position: &Position, appraisal: &Appraisal, cell: Cell) -> Self {
        let mut cells = vec![cell];
        if let Remark::Mistake(_, better) = appraisal.remark(position, cell) {
            cells.push(better);
        }
        Self {
            size: position.fleet().size(),
            hits: position.hits(),
            cells: (cells
                .into_iter()
                .map(|cell| (cell, appraisal.ways().through(cell))))
            .collect(),
        }
    }

    /// The better cell, if there is one.
    pub fn better(&self) -> Cells {
        self.cells.iter().skip(1).map(|&(cell, _)| cell).collect()
    }

    /// How many there are through each cell, in its colour.
    pub fn counts(&self) -> AnyView {
        let count = |((cell, ships), class): (&(Cell, Vec<Ship>), &'static str)| {
            let wounded = ships
                .iter()
                .filter(|ship| ship.cells().meets(self.hits))
                .count();
            let (cell, ways) = (text::cell(*cell), ships.len());
            let line = match wounded {
                _ if self.hits.is_empty() || ways == 0 => {
                    t!("review-ways", cell = cell, ways = ways)
                }
                0 => t!("review-ways-none-across", cell = cell, ways = ways),
                all if all == ways => t!("review-ways-all-across", cell = cell, ways = ways),
                across => t!(
                    "review-ways-some-across",
                    cell = cell,
                    ways = ways,
                    across = across
                ),
            };
            view! { <li class=class>{line}</li> }
        };
        view! { <ul class="ways-counts">{self.cells.iter().zip(CLASSES).map(count).collect_view()}</ul> }
            .into_any()
    }

    /// For each cell, the lines that matter, and those that pass a hit ship by. The lines of one
    /// row or column lie side by side. With them comes the thickness that keeps them apart.
    fn paths(&self) -> ([[String; 2]; 2], usize) {
        let line_of = |ship: Ship| match ship.heading() {
            Heading::Across => (Heading::Across, ship.origin().row()),
            Heading::Down => (Heading::Down, ship.origin().column()),
        };
        let mut all = Vec::new();
        for (owner, (_, ships)) in self.cells.iter().enumerate() {
            all.extend(ships.iter().map(|&ship| (owner, ship)));
        }
        let mut paths = <[[String; 2]; 2]>::default();
        let mut narrowest = WIDEST_LANE;
        for (place, &(owner, ship)) in all.iter().enumerate() {
            let alike = |ships: &[(usize, Ship)]| {
                ships
                    .iter()
                    .filter(|(_, other)| line_of(*other) == line_of(ship))
                    .count()
            };
            let (lane, lanes) = (alike(&all[..place]), alike(&all));
            let width = (lanes * WIDEST_LANE).min(BUNDLE);
            narrowest = narrowest.min(width / lanes);
            let aside = (UNIT - width) / 2 + width * (2 * lane + 1) / (2 * lanes);
            let (inset, origin) = ((UNIT - BUNDLE) / 2, ship.origin());
            let [x, y] = [origin.column(), origin.row()].map(|line| usize::from(line) * UNIT);
            let length = usize::from(ship.length()) * UNIT - 2 * inset;
            let is_pale = !self.hits.is_empty() && !ship.cells().meets(self.hits);
            let [strong, pale] = &mut paths[owner];
            let path = if is_pale { pale } else { strong };
            _ = match ship.heading() {
                Heading::Across => write!(path, "M{} {}h{length}", x + inset, y + aside),
                Heading::Down => write!(path, "M{} {}v{length}", x + aside, y + inset),
            };
        }
        (paths, (narrowest * 2).div_ceil(3))
    }
}

/// A line for each way, to be drawn over a board.
#[component]
pub fn Ways(crossings: Memo<Option<Crossings>>) -> impl IntoView {
    move || {
        let crossings = crossings.get()?;
        let (paths, thickness) = crossings.paths();
        let side = usize::from(crossings.size) * UNIT;
        let bundle = |([strong, pale], class): ([String; 2], &'static str)| {
            view! {
                <g class=class>
                    <path class="pale" d=pale />
                    <path class="line" d=strong />
                </g>
            }
        };
        Some(view! {
            <svg
                style=("--thickness", thickness.to_string())
                class="marks ways"
                viewBox=format!("0 0 {side} {side}")
                aria-hidden="true"
            >
                {paths.into_iter().zip(CLASSES).map(bundle).collect_view()}
            </svg>
        })
    }
}
