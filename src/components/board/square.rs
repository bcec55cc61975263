//! One cell of a board, as a finger and a screen reader meet it.

use engine::{Cell, Heading, Mark};
use web_sys::Element;

use super::picture::Picture;
use crate::{
    components::ship::{Look, ShipFigure},
    platform::document::set_attribute,
    text::{self, t, whole_percent},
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
    pub fn write(self, old: Option<Self>, element: &Element, is_target: bool) {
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
        set_attribute(element, "aria-label", Some(&self.name()));
    }

    /// The coordinate, then the state: «C7, мимо».
    fn name(self) -> String {
        let mut parts = vec![text::spoken_cell(self.cell)];
        let mut add = |part| parts.push(part);
        match (self.mark, self.ship) {
            (Mark::Miss, _) => add(t!("cell-miss")),
            (Mark::Clear, _) => add(t!("cell-clear")),
            (Mark::Hit, _) => add(t!("cell-hit")),
            (Mark::Sunk, _) => add(t!("cell-sunk")),
            (Mark::Untried, None) if self.is_open => add(t!("cell-water")),
            (Mark::Untried, None) => add(t!("cell-untried")),
            (Mark::Untried, Some(ShipFigure { ship, class, look })) => {
                add(t!("cell-ship"));
                add(text::ship_class(class));
                if look == Look::Selected {
                    add(if ship.heading() == Heading::Across {
                        t!("selected-across")
                    } else {
                        t!("selected-down")
                    });
                }
            }
        }
        let [dimmed, pencilled, aimed, fellow, best] = self.notes;
        parts.extend(dimmed.then(|| t!("cell-dimmed")));
        parts.extend(pencilled.then(|| t!("cell-pencilled")));
        parts.extend(aimed.then(|| t!("cell-aimed")));
        parts.extend(fellow.then(|| t!("cell-in-salvo")));
        parts.extend(best.then(|| t!("cell-best")));
        parts.extend(
            self.number
                .map(|number| t!("cell-shot-number", number = number)),
        );
        parts.extend(self.chance.map(text::percent));
        text::list(parts)
    }
}
