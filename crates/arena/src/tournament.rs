//! `arena play`: every shooter against every hider under every set of rules.

use std::{
    collections::HashMap,
    io::{self, Write},
    sync::Mutex,
    time::{Duration, Instant},
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use engine::{Cell, Fleet, Position, Spacing};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::{
    hider::{Dealer, Hider},
    report::{self, Entry, Outcome, Row},
    shooter::{Shooter, sink},
};

/// The most openings that one shooter's book holds.
const BOOK_SIZE: usize = 100_000;

/// Each list takes names joined by commas.
#[derive(Args)]
pub struct Options {
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "density,admiral"
    )]
    shooters: Vec<Shooter>,
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "uniform"
    )]
    hiders: Vec<Hider>,
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "classic", value_parser = one_of(Fleet::ALL, Fleet::name))]
    fleets: Vec<Fleet>,
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "apart", value_parser = one_of(Spacing::ALL, Spacing::name))]
    spacings: Vec<Spacing>,
    /// Games for each row
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Decides the fleets. Every shooter meets the same ones
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Print JSON, with the number of games of each length, instead of a table
    #[arg(long)]
    json: bool,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |typed| {
        let found = all
            .iter()
            .copied()
            .find(|&one| name(one).eq_ignore_ascii_case(&typed));
        found.ok_or("unknown name")
    })
}

pub fn run(options: &Options, mut output: impl Write) -> io::Result<()> {
    let Options {
        shooters,
        hiders,
        fleets,
        spacings,
        games,
        ..
    } = options;
    let row_count = shooters.len() * hiders.len() * fleets.len() * spacings.len();
    let progress = ProgressBar::new(row_count as u64 * u64::from(*games));
    let mut rows = Vec::new();
    for &fleet in fleets {
        for &spacing in spacings {
            let books: Vec<_> = shooters.iter().copied().map(Book::new).collect();
            for &hider in hiders {
                let dealer = Dealer::new(hider, fleet, spacing);
                for book in &books {
                    let play =
                        |game| book.play(&dealer, u64::from(options.seed) << 32 | u64::from(game));
                    let outcomes: Vec<_> = (0..*games)
                        .into_par_iter()
                        .map(play)
                        .progress_with(progress.clone())
                        .collect();
                    rows.push(Row::new(
                        Entry {
                            fleet,
                            spacing,
                            hider,
                            shooter: book.shooter,
                        },
                        &outcomes,
                    ));
                }
            }
        }
    }
    progress.finish_and_clear();
    if options.json {
        writeln!(output, "{}", serde_json::to_string(&rows)?)
    } else {
        report::write_table(&rows, output)
    }
}

/// A shooter with the openings that it has worked out. A position always gets the same shot, and
/// until a ship sinks the games repeat each other. A repeat counts for the time that it first took.
struct Book {
    shooter: Shooter,
    openings: Mutex<HashMap<Position, (Option<Cell>, Duration)>>,
}

impl Book {
    fn new(shooter: Shooter) -> Self {
        Self {
            shooter,
            openings: Mutex::default(),
        }
    }

    fn play(&self, dealer: &Dealer, seed: u64) -> Outcome {
        let mut thinking = Duration::ZERO;
        let shots = sink(&dealer.deal(&mut Pcg32::seed_from_u64(seed)), |position| {
            let (cell, time) = self.shot(position);
            thinking += time;
            cell
        });
        Outcome { shots, thinking }
    }

    fn shot(&self, position: &Position) -> (Option<Cell>, Duration) {
        let openings = || {
            self.openings
                .lock()
                .expect("no thread panics while it reads the book")
        };
        let is_opening = position.sunk().is_empty();
        if let Some(known) = is_opening
            .then(|| openings().get(position).copied())
            .flatten()
        {
            return known;
        }
        let start = Instant::now();
        let answer = (self.shooter.shot(position), start.elapsed());
        if is_opening && openings().len() < BOOK_SIZE {
            openings().insert(position.clone(), answer);
        }
        answer
    }
}
