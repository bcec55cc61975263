//! `arena bench`: speeds on one core, each beside a plain method's. No opening is cached.

use std::{
    hint::black_box,
    io::{self, Write},
    time::Instant,
};

use clap::{Args, value_parser};
use engine::{Chart, Fleet, Layout, Spacing};

use crate::{
    plain_sweep,
    shooter::{Shooter, sink},
};

/// Custom fleets that are among the slowest to fire at or to deal.
const HARDEST: [(&str, Spacing); 6] = [
    ("10x10:2,2,2,2,2", Spacing::Apart),
    ("10x10:3,3,3,3,3,2,2,2,1,1", Spacing::Touching),
    ("9x9:5,5,5,5,4,4,4,3,2,2", Spacing::Apart),
    ("10x10:5,5,5,5,5,4,4,4,4,3", Spacing::Apart),
    ("9x9:5,5,4,4,3,3,2,2,2,1", Spacing::Apart),
    ("6x6:5,5,5,4,4,3,3,3,2,2", Spacing::Touching),
];

#[derive(Args)]
pub struct BenchOptions {
    /// Games to time for each set of rules
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
}

pub fn run(options: &BenchOptions, mut output: impl Write) -> io::Result<()> {
    time_odds(options.games, &mut output)?;
    time_shots(options.games, &mut output)
}

fn time_odds(games: u32, mut output: impl Write) -> io::Result<()> {
    writeln!(
        output,
        "Exact odds, ms       empty board  plain sweep  worst in play"
    )?;
    for (fleet, spacing) in rule_sets().filter(|&(fleet, _)| fleet != Fleet::Notebook) {
        let empty = Chart::new(fleet, spacing).position();
        let (count, ours) = timed(|| ai::count(&empty, ai::Megabytes::USUAL));
        let (plain_count, plain) = timed(|| plain_sweep::count(&empty));
        if count != Ok(plain_count) {
            return Err(io::Error::other("the two methods disagree"));
        }
        // Random shots leave hits scattered, which is the hardest kind of position.
        let mut times = Vec::new();
        for seed in 0..games {
            sink(&Layout::dealt(fleet, spacing, seed.into()), |position| {
                times.push(timed(|| ai::count(position, ai::Megabytes::USUAL)).1);
                Shooter::Random.aim(position, 0, 1)
            });
        }
        writeln!(
            output,
            "{:8} {:8} {ours:14.1} {plain:12.1} {:14.1}",
            fleet.name(),
            spacing.name(),
            worst(&times)
        )?;
    }
    Ok(())
}

fn time_shots(games: u32, mut output: impl Write) -> io::Result<()> {
    writeln!(
        output,
        "\n{:34} admiral mean  worst  worst salvo  density mean  worst deal",
        "A shot, ms"
    )?;
    let hardest = HARDEST.map(|(fleet, spacing)| (fleet.parse().expect("a fleet"), spacing));
    for (fleet, spacing) in rule_sets().chain(hardest) {
        let deal = |seed: u32| timed(|| Layout::dealt(fleet, spacing, seed.into()));
        let (layouts, deals): (Vec<_>, Vec<_>) = (0..games).map(deal).unzip();
        let shots = time_turns(Shooter::Admiral, 1, &layouts);
        let salvos = time_turns(Shooter::Admiral, fleet.lengths().len() as u32, &layouts);
        writeln!(
            output,
            "{:25} {:8} {:12.2} {:6.1} {:12.1} {:13.3} {:11.1}",
            fleet.to_string(),
            spacing.name(),
            mean(&shots),
            worst(&shots),
            worst(&salvos),
            mean(&time_turns(Shooter::Density, 1, &layouts)),
            worst(&deals)
        )?;
    }
    Ok(())
}

fn rule_sets() -> impl Iterator<Item = (Fleet, Spacing)> {
    (Fleet::ALL.iter()).flat_map(|&fleet| Spacing::ALL.iter().map(move |&spacing| (fleet, spacing)))
}

/// The time of every turn that a shooter takes to sink these fleets.
fn time_turns(shooter: Shooter, shots: u32, layouts: &[Layout]) -> Vec<f64> {
    let mut times = Vec::new();
    for layout in layouts {
        sink(layout, |position| {
            let (cells, time) = timed(|| shooter.aim(position, 0, shots));
            times.push(time);
            cells
        });
    }
    times
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn worst(times: &[f64]) -> f64 {
    times.iter().copied().fold(0.0, f64::max)
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}
