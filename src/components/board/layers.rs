//! Each kind of mark is one path over the whole board, so a change repaints a path or two.

use std::fmt::Write;

use engine::{Cell, Cells, Mark};

use super::picture::{Picture, Shape};

/// The side of a cell, in the units of the shapes.
pub(super) const UNIT: u16 = 40;

const SQUARE: &str = "h40v40h-40z";
const TILE: &str = "m1 1h38v38h-38z";
const FRAME: &str = "m1.5 1.5h37v37h-37z";
const HATCHING: &str =
    "m0 10l10-10m-10 20l20-20m-20 30l30-30m-30 40l40-40m-30 40l30-30m-20 30l20-20m-10 20l10-10";
const SPLASH: &str = "m7 29q4-4 6.5 0t6.5 0 6.5 0 6.5 0m-19-8q-1-3-3-5m15 5q1-3 3-5m-9-6v9";
const RIPPLE: &str = "m11 21q2.25-4 4.5 0t4.5 0 4.5 0 4.5 0";
const SCRIBBLE: &str = "m10 18l9-8-9 17 19-16-13 20 14-11-6 11";
const RING: &str = "m20 4a16 16 0 1 0 .1 0";
const SMALL_SIGHT: &str = "m23 13a10 10 0 1 0 .1 0m0-4v8m0 12v8m-14-14h8m12 0h8";
const CROSS: &str = "m9 9q12 10 22 22m0-22q-12 10-22 22";
const SMALL_CROSS: &str = "m14 14l12 12m0-12l-12 12";

/// From the least chance to the greatest.
const SHADES: [&str; 8] = [
    "heat heat-1",
    "heat heat-2",
    "heat heat-3",
    "heat heat-4",
    "heat heat-5",
    "heat heat-6",
    "heat heat-7",
    "heat heat-8",
];
/// From the nearest to a sinking shot to the furthest.
const WAVES: [&str; 5] = [
    "wave wave-1",
    "wave wave-2",
    "wave wave-3",
    "wave wave-4",
    "wave wave-5",
];

/// A class, the strokes in one cell, and the cells that have them.
pub(super) type Layer = (&'static str, &'static str, Cells);

/// From the bottom up, and the same ones for every picture. `wave` is the water that a sinking has
/// just marked.
pub(super) fn under_ships(picture: &Picture, wave: Cells) -> Vec<Layer> {
    let (chart, recent) = (&picture.chart, picture.cells(Shape::Recent));
    let (miss, clear) = (chart.cells(Mark::Miss), chart.cells(Mark::Clear));
    let (board, spent) = (
        chart.fleet().board(),
        miss | clear | chart.cells(Mark::Sunk),
    );
    let shades = SHADES
        .into_iter()
        .zip(shades(&picture.heat, chart.untried()));
    let shot = picture.shot.map_or(Cell::A1, |shot| shot.cell);
    let waves = WAVES.into_iter().zip(rings(wave, shot));

    let mut layers = vec![("spent", SQUARE, spent - recent)];
    layers.extend(shades.map(|(class, cells)| (class, SQUARE, cells)));
    layers.extend([
        ("allowed", SQUARE, picture.cells(Shape::Allowed) & board),
        ("refused", HATCHING, picture.cells(Shape::Refused) & board),
        ("dimmed", HATCHING, picture.cells(Shape::Dimmed)),
        ("ruling", "m0 40v-40h40", board),
        ("clear", "m20 20h.1", clear),
    ]);
    layers.extend(waves.map(|(class, cells)| (class, TILE, cells)));
    layers.extend([
        ("old-miss", RIPPLE, miss - recent),
        ("miss", SPLASH, miss & recent),
        ("pencilled", SCRIBBLE, picture.cells(Shape::Pencilled)),
    ]);
    layers
}

pub(super) fn over_ships(picture: &Picture) -> Vec<Layer> {
    let (chart, fellows) = (&picture.chart, picture.cells(Shape::Fellow));
    vec![
        ("best", RING, picture.cells(Shape::Best)),
        ("fellow", SMALL_SIGHT, fellows),
        ("hit", CROSS, chart.cells(Mark::Hit)),
        ("hit sunk-deck", SMALL_CROSS, chart.cells(Mark::Sunk)),
        ("recent", FRAME, picture.cells(Shape::Recent)),
        ("fellow", FRAME, fellows),
    ]
}

/// Untried cells by their chance, beside the greatest.
fn shades(heat: &[u16], untried: Cells) -> [Cells; SHADES.len()] {
    let chance = |cell: Cell| usize::from(heat.get(cell.index()).copied().unwrap_or(0));
    let hottest = untried.iter().map(chance).fold(1, usize::max);
    let mut shades = [Cells::NONE; SHADES.len()];
    for cell in untried.iter().filter(|&cell| chance(cell) > 0) {
        shades[(chance(cell) * SHADES.len()).div_ceil(hottest) - 1] |= cell.into();
    }
    shades
}

/// Cells by their distance from a shot.
fn rings(cells: Cells, shot: Cell) -> [Cells; WAVES.len()] {
    let mut rings = [Cells::NONE; WAVES.len()];
    for cell in cells.iter() {
        let steps = cell.column().abs_diff(shot.column()) + cell.row().abs_diff(shot.row());
        rings[usize::from(steps).clamp(1, WAVES.len()) - 1] |= cell.into();
    }
    rings
}

/// These strokes in each of these cells.
pub(super) fn path(strokes: &str, cells: Cells) -> String {
    let mut path = String::new();
    for cell in cells.iter() {
        let [x, y] = [cell.column(), cell.row()].map(|line| u16::from(line) * UNIT);
        _ = write!(path, "M{x} {y}{strokes}");
    }
    path
}
