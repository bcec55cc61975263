//! One cell of a board: its look, and its name for a screen reader.

use engine::{Cell, Heading, Mark};

use super::picture::Picture;
use crate::{
    components::ship::{Look, ShipFigure},
    text::Words,
};

const HEAT_STEPS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Square {
    cell: Cell,
    mark: Mark,
    ship: Option<ShipFigure>,
    is_open: bool,
    is_aimed: bool,
    is_fellow: bool,
    is_dimmed: bool,
    is_recent: bool,
    is_best: bool,
    may_land: Option<bool>,
    pub number: Option<usize>,
    /// The chance, and its shade beside the board's greatest.
    heat: Option<(u16, u32)>,
}

impl Square {
    /// Every cell of the board, row by row.
    pub fn all(picture: &Picture) -> impl Iterator<Item = Self> {
        let untried = picture.chart.untried().iter();
        let hottest = untried
            .filter_map(|cell| picture.heat.get(cell.index()).copied())
            .fold(1, u16::max);
        (picture.chart.fleet().board().iter()).map(move |cell| Self::of(picture, cell, hottest))
    }

    fn of(picture: &Picture, cell: Cell, hottest: u16) -> Self {
        let (mark, is_fellow) = (picture.chart.mark(cell), picture.fellows.contains(cell));
        let heat = (picture.heat.get(cell.index()))
            .filter(|_| mark == Mark::Untried)
            .map(|&chance| {
                (
                    chance,
                    (u32::from(chance) * HEAT_STEPS).div_ceil(hottest.into()),
                )
            });
        Self {
            cell,
            mark,
            ship: picture
                .ships
                .iter()
                .copied()
                .find(|figure| figure.ship.cells().contains(cell)),
            is_open: picture.is_open && mark == Mark::Untried,
            is_aimed: picture.aim.contains(cell),
            is_fellow,
            is_dimmed: picture.dimmed.contains(cell),
            is_recent: picture.recent.contains(cell),
            is_best: picture.best.contains(cell),
            may_land: picture
                .landing
                .filter(|(cells, _)| cells.contains(cell))
                .map(|(_, may_land)| may_land),
            number: picture
                .numbered
                .iter()
                .position(|&shot| shot == cell)
                .filter(|_| mark != Mark::Untried || is_fellow)
                .map(|index| index + 1),
            heat,
        }
    }

    pub fn is_tried(self) -> bool {
        self.mark != Mark::Untried
    }

    pub fn class(self) -> String {
        let mut class = String::from(match self.mark {
            Mark::Untried => "cell",
            Mark::Miss => "cell miss",
            Mark::Clear => "cell clear",
            Mark::Hit => "cell hit",
            Mark::Sunk => "cell hit sunk-deck",
        });
        let flags = [
            (self.ship.is_some(), " on-ship"),
            (self.is_aimed, " aimed"),
            (self.is_fellow, " fellow"),
            (self.is_dimmed, " dimmed"),
            (self.is_recent, " recent"),
            (self.is_best, " best"),
            (self.may_land == Some(true), " allowed"),
            (self.may_land == Some(false), " refused"),
        ];
        class.extend(
            flags
                .iter()
                .filter(|(is_set, _)| *is_set)
                .map(|&(_, name)| name),
        );
        if let Some((_, shade @ 1..)) = self.heat {
            class += &format!(" heat heat-{shade}");
        }
        class
    }

    /// The coordinate, then the state: «C7, мимо».
    pub fn name(self, words: Words) -> String {
        let mut name = words.spoken_cell(self.cell);
        let mut add = |part: &str| name.extend([", ", part]);
        match (self.mark, self.ship) {
            (Mark::Miss, _) => add(words.cell_miss),
            (Mark::Clear, _) => add(words.cell_clear),
            (Mark::Hit, _) => add(words.cell_hit),
            (Mark::Sunk, _) => add(words.cell_sunk),
            (Mark::Untried, None) if self.is_open => add(words.cell_water),
            (Mark::Untried, None) => add(words.cell_untried),
            (Mark::Untried, Some(ShipFigure { ship, class, look })) => {
                add(words.cell_ship);
                add(words.ship_classes[class as usize]);
                if look == Look::Selected {
                    add(if ship.heading() == Heading::Across {
                        words.selected_across
                    } else {
                        words.selected_down
                    });
                }
            }
        }
        for (is_set, part) in [
            (self.is_dimmed, words.cell_dimmed),
            (self.is_aimed, words.cell_aimed),
            (self.is_fellow, words.cell_fellow),
            (self.is_best, words.cell_best),
        ] {
            if is_set {
                add(part);
            }
        }
        if let Some(number) = self.number {
            add(&(words.cell_number)(number));
        }
        if let Some((chance, _)) = self.heat {
            add(&words.percent(chance));
        }
        name
    }
}
