//! The line protocol: a position in, one flushed line out.

use std::io::{self, BufRead, Read, Write};

use ai::Megabytes;
use engine::{Position, PositionError};

use crate::shooter::{Orders, Shooter};

const LINE_LIMIT: usize = 4096;

#[derive(Clone, Copy)]
pub enum Question {
    Shot(Shooter, Orders),
    Count,
    Odds,
    Marks,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Budget {
    /// Refuse a position whose exact count would take more megabytes than this
    #[arg(long, value_name = "MB", default_value_t = Megabytes::USUAL.0, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("the line is longer than 4 kB")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
    #[error(transparent)]
    Malformed(#[from] PositionError),
    #[error("the position is finished: every ship is sunk")]
    Finished,
    #[error("the position is impossible: no layout of the ships afloat agrees with its marks")]
    Impossible,
    #[error("counting this position would take more than {0} MB of memory: --memory allows more")]
    TooLarge(u32),
}

/// Answers every line, and says whether none was refused.
pub fn serve(
    question: Question,
    budget: Budget,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<bool> {
    let mut all_well = true;
    let mut line = Vec::new();
    loop {
        line.clear();
        let room = LINE_LIMIT + "\r\n".len();
        if (&mut input)
            .take(room as u64)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(all_well);
        }
        match read(&line).and_then(|position| {
            position
                .map(|position| answer(question, budget, &position))
                .transpose()
        }) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(refusal) => {
                all_well = false;
                writeln!(output, "error: {refusal}")?;
            }
        }
        output.flush()?;
        // A long line is refused before its end has come, and is never held in memory.
        if line.len() == room && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
}

/// `None` for a blank line.
fn read(line: &[u8]) -> Result<Option<Position>, Refusal> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > LINE_LIMIT {
        return Err(Refusal::TooLong);
    }
    let text = str::from_utf8(line).map_err(|_| Refusal::NotText)?;
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Ok(None);
    }
    Ok(Some(text.parse()?))
}

fn answer(question: Question, budget: Budget, position: &Position) -> Result<String, Refusal> {
    let is_over = position.afloat().is_empty() && position.hits().is_empty();
    if is_over {
        return Err(Refusal::Finished);
    }
    let memory = Megabytes(budget.memory);
    let too_large = |ai::TooLarge| Refusal::TooLarge(budget.memory);
    let count = || ai::count(position, memory).map_err(too_large);
    if !ai::is_possible(position, memory).map_err(too_large)? {
        return Err(Refusal::Impossible);
    }
    Ok(match question {
        Question::Shot(shooter, Orders { plan, salvo }) => {
            let cells = shooter
                .aim(position, plan, salvo)
                .ok_or(Refusal::Impossible)?;
            let names: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            names.join(" ")
        }
        Question::Count => count()?.layouts.to_string(),
        Question::Odds => {
            let count = count()?;
            let cells = position.fleet().board().iter();
            let counts: Vec<_> = cells
                .map(|cell| count.by_cell[cell.index()].to_string())
                .collect();
            format!("{} {}", count.layouts, counts.join(","))
        }
        Question::Marks => {
            let appraisal = ai::appraise(position).ok_or(Refusal::Impossible)?;
            let mark = |cell| {
                let cost = f32::from(appraisal.cost(cell).0) / 100.0;
                format!("{cell}={}:{cost:.2}", appraisal.grade(cell).name())
            };
            Vec::from_iter(position.untried().iter().map(mark)).join(" ")
        }
    })
}
