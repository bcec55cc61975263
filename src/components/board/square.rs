//! One cell of a board, as a finger and a screen reader meet it.

use engine::{Cell, Heading, Mark};
use web_sys::Element;

use super::{
    picture::{Picture, Shape},
    ship::{Look, ShipFigure},
};
use crate::{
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
            Shape::Dimmed,
            Shape::Pencilled,
            Shape::Aim,
            Shape::Fellow,
            Shape::Best,
        ]
        .map(|shape| picture.cells(shape));
        let (fellows, labelled) = (picture.cells(Shape::Fellow), picture.cells(Shape::Chance));
        let square = |cell: Cell| {
            let mark = picture.chart.mark(cell);
            let is_untried = mark == Mark::Untried;
            Self {
                cell,
                mark,
                ship: ships[cell.index()].filter(|_| is_untried),
                is_open: picture.is_open && is_untried,
                notes: notes.map(|cells| cells.contains(cell)),
                number: numbers[cell.index()].filter(|_| !is_untried || fellows.contains(cell)),
                chance: (picture.heat.get(cell.index()).copied()).filter(|_| is_untried),
                is_labelled: labelled.contains(cell),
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

#[cfg(test)]
mod tests {
    use engine::{Chart, Fleet, Layout, Spacing};

    use super::*;

    fn names(picture: &Picture, cells: &str) -> Vec<String> {
        text::speak("ru");
        let (squares, cells) = (
            Square::all(picture),
            cells.parse::<engine::Cells>().unwrap(),
        );
        let wanted = squares.into_iter().filter(|it| cells.contains(it.cell));
        wanted.map(Square::name).collect()
    }

    fn after(shots: &str) -> (Layout, Chart) {
        let layout =
            Layout::parse(Fleet::Quick, Spacing::Apart, "A1-D1 A3-C3 H1-H3 D6-E6").unwrap();
        let mut chart = Chart::new(Fleet::Quick, Spacing::Apart);
        for cell in shots.split(' ').map(|name| name.parse().unwrap()) {
            chart.note(cell, layout.answer(&chart, cell));
        }
        (layout, chart)
    }

    #[test]
    fn a_cell_is_named_by_its_coordinate_its_mark_and_its_shapes() {
        let corner = "H8".parse::<Cell>().ok();
        let picture = Picture::of_chart(after("A1 G1 D6 E6").1)
            .with(Shape::Aim, corner)
            .with(Shape::Pencilled, corner);
        let expected = [
            "A1, попадание",
            "B1, не проверена",
            "G1, мимо",
            "C6, вода у потопленного корабля",
            "D6, потоплен",
            "H8, не проверена, вычеркнута, прицел",
        ];
        assert_eq!(names(&picture, "A1 B1 G1 C6 D6 H8"), expected);
    }

    #[test]
    fn only_the_fleets_owner_hears_of_ships_and_plain_water() {
        let (layout, chart) = after("A1");
        let picture = Picture::of_chart(chart).with_fleet(&layout, Look::Afloat);
        let expected = ["A1, попадание", "B1, корабль, линкор", "H8, вода"];
        assert_eq!(names(&picture, "A1 B1 H8"), expected);
    }
}
