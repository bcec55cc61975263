//! The figures of a tournament.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    time::Duration,
};

use clap::ValueEnum;
use engine::{Fleet, Spacing};
use serde::Serialize;

use crate::{hider::Hider, shooter::Shooter};

/// The version of the JSON rows. Fields may be added without raising it.
const FORMAT: u32 = 1;

/// One game.
pub struct Played {
    pub shots: u32,
    pub turns: u32,
    pub thinking: Duration,
}

/// Who played whom, and by which rules.
#[derive(Serialize)]
pub struct Entry {
    pub fleet: Fleet,
    pub spacing: Spacing,
    pub hider: Hider,
    pub shooter: Shooter,
    /// `None` if each game drew its own.
    pub plan: Option<u32>,
    pub salvo: u32,
}

#[derive(Serialize)]
pub struct Row {
    format: u32,
    #[serde(flatten)]
    entry: Entry,
    games: usize,
    mean: f64,
    standard_error: f64,
    median: f64,
    worst: u32,
    ms_per_shot: f64,
    mean_turns: f64,
    turns_error: f64,
    games_by_shots: BTreeMap<u32, u32>,
}

impl Row {
    /// # Panics
    /// If there are no games.
    pub fn new(entry: Entry, outcomes: &[Played]) -> Self {
        let mut shots: Vec<u32> = outcomes.iter().map(|outcome| outcome.shots).collect();
        shots.sort_unstable();
        let games = shots.len();
        let total: f64 = shots.iter().copied().map(f64::from).sum();
        let (mean, standard_error) = mean_and_error(&shots);
        let turns: Vec<u32> = outcomes.iter().map(|outcome| outcome.turns).collect();
        let (mean_turns, turns_error) = mean_and_error(&turns);
        let thinking: Duration = outcomes.iter().map(|outcome| outcome.thinking).sum();
        Self {
            format: FORMAT,
            entry,
            games,
            mean,
            standard_error,
            median: f64::from(shots[(games - 1) / 2] + shots[games / 2]) / 2.0,
            worst: shots[games - 1],
            ms_per_shot: thinking.as_secs_f64() * 1000.0 / total,
            mean_turns,
            turns_error,
            games_by_shots: shots
                .chunk_by(u32::eq)
                .map(|alike| (alike[0], alike.len() as u32))
                .collect(),
        }
    }
}

/// The mean and its standard error.
fn mean_and_error(values: &[u32]) -> (f64, f64) {
    let (count, values) = (values.len() as f64, values.iter().copied().map(f64::from));
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0) / count).sqrt())
}

/// Salvos add the turns.
pub fn write_table(rows: &[Row], mut output: impl Write) -> io::Result<()> {
    let width = fleet_width(rows.iter().map(|row| row.entry.fleet));
    let has_turns = rows.iter().any(|row| row.entry.salvo > 1);
    writeln!(
        output,
        "{:width$} spacing  hider    shooter       games   mean  error median worst ms/shot{}",
        "fleet",
        if has_turns { "  turns  error" } else { "" }
    )?;
    for row in rows {
        write!(
            output,
            "{:width$} {:8} {:8} {:10} {:8} {:6.2} {:6.2} {:6.1} {:5} {:7.3}",
            row.entry.fleet.to_string(),
            row.entry.spacing.name(),
            name_of(&row.entry.hider),
            name_of(&row.entry.shooter),
            row.games,
            row.mean,
            row.standard_error,
            row.median,
            row.worst,
            row.ms_per_shot
        )?;
        if has_turns {
            write!(output, " {:6.2} {:6.2}", row.mean_turns, row.turns_error)?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// The width of a table's first column.
pub fn fleet_width(fleets: impl Iterator<Item = Fleet>) -> usize {
    let widths = fleets.map(|fleet| fleet.to_string().len());
    widths.fold("notebook".len(), usize::max)
}

pub fn name_of(value: &impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_are_those_worked_out_on_paper() {
        let entry = Entry {
            fleet: Fleet::Quick,
            spacing: Spacing::Apart,
            hider: Hider::Edge,
            shooter: Shooter::Hunt,
            plan: Some(0),
            salvo: 2,
        };
        let outcomes = [26, 18, 18, 18].map(|shots| Played {
            shots,
            turns: shots / 2,
            thinking: Duration::from_millis(500),
        });
        let row = Row::new(entry, &outcomes);
        assert_eq!(
            [row.mean, row.standard_error, row.median, row.ms_per_shot],
            [20.0, 2.0, 18.0, 25.0]
        );
        assert_eq!([row.mean_turns, row.turns_error], [10.0, 1.0]);
        assert_eq!(
            (row.worst, row.games_by_shots),
            (26, [(18, 3), (26, 1)].into())
        );
    }
}
