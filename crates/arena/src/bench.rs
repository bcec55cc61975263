//! `arena bench`: speeds on one core, each beside a plain method's. Nothing is cached.

use std::{
    hint::black_box,
    io::{self, Write},
    time::Instant,
};

use clap::{Args, value_parser};
use engine::{Chart, Fleet, Layout, Position, Spacing};

use crate::{
    plain_sweep,
    shooter::{Shooter, sink},
};

#[derive(Args)]
pub struct Options {
    /// Games to time for each set of rules
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
}

pub fn run(options: &Options, mut output: impl Write) -> io::Result<()> {
    writeln!(
        output,
        "Exact odds, ms       empty board  plain sweep  worst in play"
    )?;
    for (fleet, spacing) in rule_sets().filter(|&(fleet, _)| fleet != Fleet::Notebook) {
        let empty = Chart::new(fleet, spacing).position();
        let (count, ours) = timed(|| ai::count(&empty));
        let (plain_count, plain) = timed(|| plain_sweep::count(&empty));
        if count != Ok(plain_count) {
            return Err(io::Error::other("the two methods disagree"));
        }
        // Random shots leave hits scattered, which is the hardest kind of position.
        let (_, worst) = time_games(Shooter::Random, fleet, spacing, options.games, ai::count);
        writeln!(
            output,
            "{:8} {:8} {ours:14.1} {plain:12.1} {worst:14.1}",
            fleet.name(),
            spacing.name()
        )?;
    }

    writeln!(
        output,
        "\nA shot, ms          admiral mean        worst   density mean"
    )?;
    for (fleet, spacing) in rule_sets() {
        let [(mean, worst), (plain, _)] = [Shooter::Admiral, Shooter::Density].map(|shooter| {
            time_games(shooter, fleet, spacing, options.games, |position| {
                shooter.aim(position, 0, 1)
            })
        });
        writeln!(
            output,
            "{:8} {:8} {mean:14.2} {worst:12.1} {plain:14.3}",
            fleet.name(),
            spacing.name()
        )?;
    }
    Ok(())
}

fn rule_sets() -> impl Iterator<Item = (Fleet, Spacing)> {
    (Fleet::ALL.iter()).flat_map(|&fleet| Spacing::ALL.iter().map(move |&spacing| (fleet, spacing)))
}

/// The mean and the worst time of some work on every position of a shooter's games.
fn time_games<T>(
    shooter: Shooter,
    fleet: Fleet,
    spacing: Spacing,
    games: u32,
    work: impl Fn(&Position) -> T,
) -> (f64, f64) {
    let mut times = Vec::new();
    for seed in 0..games {
        sink(&Layout::dealt(fleet, spacing, seed.into()), |position| {
            times.push(timed(|| work(position)).1);
            shooter.aim(position, 0, 1)
        });
    }
    (
        times.iter().sum::<f64>() / times.len() as f64,
        times.into_iter().fold(0.0, f64::max),
    )
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}
