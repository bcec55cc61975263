//! The worked example that opens each theme.

use engine::{Cell, Position, Theme};

/// A position, and a shot there that tempts and is a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// For hiding, that of a [choice of fleets](crate::hiding::TwoFleets::of).
    pub position: Position,
    pub tempting: Option<Cell>,
}

impl Example {
    pub fn of(theme: Theme) -> Self {
        let (line, tempting) = match theme {
            Theme::Search => (
                "6x6:3,2 apart ....../o...../....../..o.../....o./.o...o",
                "F5",
            ),
            Theme::AfterHit => (
                "6x6:3 apart ....../....../.o..../.x..../....../......",
                "B5",
            ),
            Theme::Line => (
                "6x6:3,2 apart ....../....../.xx.../....../....../......",
                "E2",
            ),
            Theme::LastShip => (
                "6x6:3,2 apart 22o.../ooo.o./...o../.o..../..o.o./o.....",
                "E1",
            ),
            Theme::Hiding => (HIDDEN, ""),
        };
        Self {
            position: line.parse().expect("an example is a position"),
            tempting: tempting.parse().ok(),
        }
    }
}

const HIDDEN: &str = "classic apart 22o...o4o./ooooo.o4o./o333o.o4o./ooooo.o4o./.o5o..ooo./\
    .o5ooo..../.o5o3o..../.o5o3o..../.o5o3o..../.ooooo....";
