//! What the coach makes of the marks, on the board and in words.

use ai::{Appraisal, Attempt};
use engine::{Cell, Cells, Chart, Mark, Position};
use leptos::prelude::*;

use crate::{
    components::{Crossings, Picture, Shape, chip},
    session::review::{appraise, conflict},
    text::{self, t},
};

#[derive(Clone, PartialEq)]
pub(super) enum Finding {
    Odds(Position, Box<Appraisal>),
    /// No fleet gives these marks together.
    Conflict(Cells),
    Finished,
    /// It can't be refuted in good time, and no layout was found.
    Unknown,
}

impl Finding {
    pub async fn of(chart: Chart) -> Self {
        if let Some(marks) = conflict(chart.clone()).await {
            return Self::Conflict(marks);
        }
        let position = chart.position();
        match appraise(position.clone()).await {
            Some(appraisal) => Self::Odds(position, Box::new(appraisal)),
            None if chart.is_finished() => Self::Finished,
            None => Self::Unknown,
        }
    }

    pub fn crossings(&self, cell: Cell) -> Option<Crossings> {
        match self {
            Self::Odds(position, appraisal) => Some(Crossings::of(position, appraisal, cell)),
            _ => None,
        }
    }

    pub fn drawn_on(&self, picture: Picture) -> Picture {
        match self {
            Self::Odds(_, appraisal) => picture.with_advice(appraisal),
            Self::Conflict(marks) => picture
                .with(Shape::Refused, marks.iter())
                .with(Shape::Recent, marks.iter()),
            Self::Finished | Self::Unknown => picture,
        }
    }

    /// About the cell that is being looked at, or else about the whole board.
    pub fn in_words(&self, chart: &Chart, probe: Option<Cell>, hint: String) -> AnyView {
        let (heading, line) = match (self, probe) {
            (Self::Odds(position, appraisal), Some(cell)) => {
                return of_cell(position, appraisal, cell);
            }
            (Self::Odds(_, appraisal), None) => {
                (text::best_shot(appraisal).unwrap_or_default(), hint)
            }
            (Self::Conflict(marks), _) => (
                t!("analysis-impossible"),
                t!("analysis-conflict", marks = listed(chart, *marks)),
            ),
            (Self::Finished, _) => (t!("fleet-sunk"), hint),
            (Self::Unknown, _) => (t!("analysis-unknown"), hint),
        };
        view! {
            <p class="heading">
                <strong>{heading}</strong>
            </p>
            <p>{line}</p>
        }
        .into_any()
    }
}

fn of_cell(position: &Position, appraisal: &Appraisal, cell: Cell) -> AnyView {
    let (grade, hit) = (appraisal.grade(cell), false);
    view! {
        <p class="heading">
            <strong>{text::cell(cell)}</strong>
            {chip(grade, text::grade(grade))}
        </p>
        {Crossings::of(position, appraisal, cell).counts()}
        <p>
            {text::judgement(Attempt {
                position,
                appraisal,
                cell,
                hit,
            })}
        </p>
    }
    .into_any()
}

/// «попадание: A1 · мимо: B1, A2».
fn listed(chart: &Chart, marks: Cells) -> String {
    let wrecks = chart
        .sunk()
        .iter()
        .filter(|ship| marks.covers(ship.cells()));
    let cells = |mark| text::list((marks & chart.cells(mark)).iter().map(text::cell));
    let kinds = [
        (t!("cell-sunk"), text::list(wrecks.copied().map(text::ship))),
        (t!("cell-hit"), cells(Mark::Hit)),
        (t!("cell-miss"), cells(Mark::Miss)),
    ];
    let kinds = kinds.into_iter().filter(|(_, cells)| !cells.is_empty());
    text::facts(kinds.map(|(mark, cells)| t!("analysis-marked", mark = mark, cells = cells)))
}
