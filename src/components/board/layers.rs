//! Each kind of mark is one path over the whole board, so a change repaints a path or two.

use std::fmt::Write;

use engine::{Cell, Cells, Mark};

use super::picture::Picture;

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
const SMALL_SIGHT: &str = "m23 13a10 10 0 1 0 .1 0m0-4v8m0 12v8m-14-14h8m12 0h8";

/// The class and the shape of each layer, from the bottom up.
pub(super) const LAYERS: [(&str, &str); 28] = [
    ("spent", SQUARE),
    ("heat heat-1", SQUARE),
    ("heat heat-2", SQUARE),
    ("heat heat-3", SQUARE),
    ("heat heat-4", SQUARE),
    ("heat heat-5", SQUARE),
    ("heat heat-6", SQUARE),
    ("heat heat-7", SQUARE),
    ("heat heat-8", SQUARE),
    ("allowed", SQUARE),
    ("refused", HATCHING),
    ("dimmed", HATCHING),
    ("ruling", "m0 40v-40h40"),
    ("clear", "m20 20h.1"),
    ("wave wave-1", TILE),
    ("wave wave-2", TILE),
    ("wave wave-3", TILE),
    ("wave wave-4", TILE),
    ("wave wave-5", TILE),
    ("old-miss", RIPPLE),
    ("miss", SPLASH),
    ("pencilled", SCRIBBLE),
    ("best", "m20 4a16 16 0 1 0 .1 0"),
    ("fellow", SMALL_SIGHT),
    ("hit", "m9 9q12 10 22 22m0-22q-12 10-22 22"),
    ("hit sunk-deck", "m14 14l12 12m0-12l-12 12"),
    ("recent", FRAME),
    ("fellow", FRAME),
];

/// The ships lie over so many layers, and under the rest.
pub(super) const UNDER_SHIPS: usize = 22;
const SHADES: u32 = 8;
const WAVES: u8 = 5;

/// The cells of each of [`LAYERS`]. `wave` is the water that a sinking has just marked.
pub(super) fn cells(picture: &Picture, wave: Cells) -> [Cells; LAYERS.len()] {
    let chart = &picture.chart;
    let [untried, miss, clear, hit, sunk] = [
        Mark::Untried,
        Mark::Miss,
        Mark::Clear,
        Mark::Hit,
        Mark::Sunk,
    ]
    .map(|mark| chart.cells(mark));
    let [h1, h2, h3, h4, h5, h6, h7, h8] = shades(&picture.heat, untried);
    let [w1, w2, w3, w4, w5] = rings(wave, picture.shot.map_or(Cell::A1, |shot| shot.cell));
    let landing = |may_land| match picture.landing {
        Some((cells, may)) if may == may_land => cells & chart.fleet().board(),
        _ => Cells::NONE,
    };
    [
        (miss | clear | sunk) - picture.recent,
        h1,
        h2,
        h3,
        h4,
        h5,
        h6,
        h7,
        h8,
        landing(true),
        landing(false),
        picture.dimmed,
        chart.fleet().board(),
        clear,
        w1,
        w2,
        w3,
        w4,
        w5,
        miss - picture.recent,
        miss & picture.recent,
        picture.pencilled,
        picture.best,
        picture.fellows,
        hit,
        sunk,
        picture.recent,
        picture.fellows,
    ]
}

/// Untried cells by their chance, beside the greatest.
fn shades(heat: &[u16], untried: Cells) -> [Cells; SHADES as usize] {
    let chance = |cell: Cell| u32::from(heat.get(cell.index()).copied().unwrap_or(0));
    let hottest = untried.iter().map(chance).fold(1, u32::max);
    let mut shades = [Cells::NONE; SHADES as usize];
    for cell in untried.iter().filter(|&cell| chance(cell) > 0) {
        shades[(chance(cell) * SHADES).div_ceil(hottest) as usize - 1] |= cell.into();
    }
    shades
}

/// Cells by their distance from a shot.
fn rings(cells: Cells, shot: Cell) -> [Cells; WAVES as usize] {
    let mut rings = [Cells::NONE; WAVES as usize];
    for cell in cells.iter() {
        let steps = cell.column().abs_diff(shot.column()) + cell.row().abs_diff(shot.row());
        rings[usize::from(steps.clamp(1, WAVES) - 1)] |= cell.into();
    }
    rings
}

/// A shape in each of these cells.
pub(super) fn path(shape: &str, cells: Cells) -> String {
    let mut path = String::new();
    for cell in cells.iter() {
        let [x, y] = [cell.column(), cell.row()].map(|line| u16::from(line) * UNIT);
        _ = write!(path, "M{x} {y}{shape}");
    }
    path
}
