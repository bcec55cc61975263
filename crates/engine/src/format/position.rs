//! A position as one line of the protocol in docs/arena.md.

use std::{fmt, str::FromStr};

use crate::{
    board::{Cell, Cells},
    play::{Chart, Position, PositionError, Wrecks},
    rules::{Fleet, Spacing},
    text::serde_as_text,
};

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        Self::as_written(line)?.checked()
    }
}

/// A chart that is marked by hand has the same line, and its ships may touch where they must not.
impl FromStr for Chart {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        Ok(Self::of(&Position::as_written(line)?))
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_marked().ok_or(fmt::Error)?.fmt(f)
    }
}

serde_as_text!(Chart);

impl Position {
    fn as_written(line: &str) -> Result<Self, PositionError> {
        let words: Vec<_> = line
            .split(|c: char| c.is_whitespace() || c == '\u{feff}')
            .filter(|word| !word.is_empty())
            .collect();
        if words.len() < 3 {
            return Err(PositionError::MissingField);
        }
        // The fleet and the rows may both have spaces in them, so the spacing parts the two.
        let (place, spacing) = (words.iter().enumerate())
            .find_map(|(place, word)| Some((place, word.parse::<Spacing>().ok()?)))
            .ok_or(PositionError::Spacing)?;
        let (fleet, rows) = (words[..place].concat(), words[place + 1..].concat());
        if fleet.is_empty() || rows.is_empty() {
            return Err(PositionError::MissingField);
        }
        let fleet: Fleet = fleet.parse()?;
        if let Some(misfit) = fleet.misfit(spacing) {
            return Err(PositionError::Misfit(misfit));
        }

        let expected = fleet.size();
        let found = rows.split('/').count();
        if found != usize::from(expected) {
            return Err(PositionError::RowCount { expected, found });
        }
        for (row, symbols) in (1..).zip(rows.split('/')) {
            let found = symbols.chars().count();
            if found != usize::from(expected) {
                return Err(PositionError::RowLength {
                    row,
                    expected,
                    found,
                });
            }
        }

        let (mut water, mut hits, mut wrecks) = (Cells::NONE, Cells::NONE, Wrecks::default());
        for (cell, symbol) in fleet.board().iter().zip(rows.chars().filter(|&c| c != '/')) {
            match symbol {
                '.' => {}
                'o' | 'O' => water |= cell.into(),
                'x' | 'X' => hits |= cell.into(),
                '1'..='5' => wrecks[symbol as usize - '1' as usize] |= cell.into(),
                _ => return Err(PositionError::UnknownMark(cell)),
            }
        }
        Self::new(fleet, spacing, water, hits, wrecks)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.fleet(), self.spacing().name())?;
        for cell in self.fleet().board().iter() {
            let separator = if cell.column() == 0 && cell.row() > 0 {
                "/"
            } else {
                ""
            };
            write!(f, "{separator}{}", symbol(self, cell))?;
        }
        Ok(())
    }
}

serde_as_text!(Position);

fn symbol(position: &Position, cell: Cell) -> char {
    match position
        .sunk()
        .iter()
        .find(|ship| ship.cells().contains(cell))
    {
        Some(ship) => char::from(b'0' + ship.length()),
        None if position.hits().contains(cell) => 'x',
        None if position.water().contains(cell) => 'o',
        None => '.',
    }
}
