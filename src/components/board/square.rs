//! One cell of a board, as a finger and a screen reader meet it.

use engine::{Cell, Heading, Mark};
use web_sys::Element;

use super::picture::Picture;
use crate::{
    components::ship::{Look, ShipFigure},
    platform::document::set_attribute,
    text::{Words, whole_percent},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Square {
    cell: Cell,
    mark: Mark,
    ship: Option<ShipFigure>,
    is_open: bool,
    /// Whether it is dimmed, pencilled, aimed at, a fellow and among the best.
    notes: [bool; 5],
    number: Option<usize>,
    chance: Option<u16>,
    is_labelled: bool,
}

impl Square {
    /// Every cell of the board, row by row.
    pub fn all(picture: &Picture) -> Vec<Self> {
        let (mut ships, mut numbers) = ([None; Cell::COUNT], [None; Cell::COUNT]);
        for figure in picture.ships.iter().flatten() {
            for cell in figure.ship.cells().iter() {
                ships[cell.index()] = Some(*figure);
            }
        }
        for (index, cell) in picture.numbered.iter().enumerate() {
            numbers[cell.index()] = Some(index + 1);
        }
        let notes = [
            picture.dimmed,
            picture.pencilled,
            picture.aim,
            picture.fellows,
            picture.best,
        ];
        let square = |cell: Cell| {
            let mark = picture.chart.mark(cell);
            let is_untried = mark == Mark::Untried;
            Self {
                cell,
                mark,
                ship: ships[cell.index()].filter(|_| is_untried),
                is_open: picture.is_open && is_untried,
                notes: notes.map(|cells| cells.contains(cell)),
                number: numbers[cell.index()]
                    .filter(|_| !is_untried || picture.fellows.contains(cell)),
                chance: (picture.heat.get(cell.index()).copied()).filter(|_| is_untried),
                is_labelled: picture.labelled.contains(cell),
            }
        };
        picture.chart.fleet().board().iter().map(square).collect()
    }

    /// Writes what differs from `old`. On a target, a tried cell is disabled.
    pub fn write(self, old: Option<Self>, element: &Element, words: Words, is_target: bool) {
        let attributes = |square: Self| {
            [
                (is_target && square.mark != Mark::Untried).then(|| true.to_string()),
                square.ship.map(|_| String::new()),
                square.number.map(|number| number.to_string()),
                (square.chance.filter(|_| square.is_labelled))
                    .map(|chance| whole_percent(chance).to_string()),
            ]
        };
        let (new, old) = (attributes(self), old.map(attributes).unwrap_or_default());
        for (index, name) in ["aria-disabled", "data-ship", "data-number", "data-chance"]
            .iter()
            .enumerate()
        {
            if new[index] != old[index] {
                set_attribute(element, name, new[index].as_deref());
            }
        }
        set_attribute(element, "aria-label", Some(&self.name(words)));
    }

    /// The coordinate, then the state: «C7, мимо».
    fn name(self, words: Words) -> String {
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
        let notes = [
            words.cell_dimmed,
            words.cell_pencilled,
            words.cell_aimed,
            words.cell_fellow,
            words.cell_best,
        ];
        for (is_set, part) in self.notes.into_iter().zip(notes) {
            if is_set {
                add(part);
            }
        }
        if let Some(number) = self.number {
            add(&(words.cell_number)(number));
        }
        if let Some(chance) = self.chance {
            add(&words.percent(chance));
        }
        name
    }
}
