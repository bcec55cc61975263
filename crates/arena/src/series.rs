//! The options that `play` and `duel` share: which rules, and how many games under each.

use std::io;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use engine::{Fleet, FleetError, Spacing};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use rayon::prelude::*;

#[derive(Args)]
pub struct Series {
    /// classic, quick, notebook, or a board and its ships: 6x6:3,2,1
    #[arg(long, default_value = "classic", value_parser = fleets)]
    fleets: Vec<FleetList>,
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "apart", value_parser = spacing())]
    spacings: Vec<Spacing>,
    /// Games for each row
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Decides the fleets. Every shooter meets the same ones
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// One value of `--fleets`.
#[derive(Clone)]
struct FleetList(Vec<Fleet>);

impl Series {
    /// Every fleet with every spacing, unless one of them has no room.
    pub fn rule_sets(&self) -> io::Result<Vec<(Fleet, Spacing)>> {
        let fleets = self.fleets.iter().flat_map(|list| &list.0);
        let pairs =
            fleets.flat_map(|&fleet| self.spacings.iter().map(move |&spacing| (fleet, spacing)));
        let check = |(fleet, spacing): (Fleet, Spacing)| match fleet.misfit(spacing) {
            Some(misfit) => Err(io::Error::other(format!("{fleet}: {misfit}"))),
            None => Ok((fleet, spacing)),
        };
        pairs.map(check).collect()
    }

    pub fn progress(&self, rows: usize) -> ProgressBar {
        ProgressBar::new(rows as u64 * u64::from(self.games))
    }

    /// Plays one row.
    pub fn play<T: Send>(
        &self,
        progress: &ProgressBar,
        game: impl Fn(Pcg32) -> T + Sync,
    ) -> Vec<T> {
        play_seeded(self.games, self.seed, progress, game)
    }
}

/// Plays so many games on every core. Each has a generator of its own, the same in every row.
pub fn play_seeded<T: Send>(
    games: u32,
    seed: u32,
    progress: &ProgressBar,
    game: impl Fn(Pcg32) -> T + Sync,
) -> Vec<T> {
    let seed = |number| u64::from(seed) << 32 | u64::from(number);
    (0..games)
        .into_par_iter()
        .map(|number| game(Pcg32::seed_from_u64(seed(number))))
        .progress_with(progress.clone())
        .collect()
}

/// Commas part both the fleets and a fleet's ships, so a bare number belongs to the fleet before it.
fn fleets(list: &str) -> Result<FleetList, FleetError> {
    let mut fleets: Vec<String> = Vec::new();
    for part in list.split(',') {
        match fleets.last_mut() {
            Some(fleet) if part.trim().parse::<u64>().is_ok() => *fleet += &format!(",{part}"),
            _ => fleets.push(part.to_owned()),
        }
    }
    let fleets: Result<_, _> = fleets.iter().map(|fleet| fleet.parse()).collect();
    fleets.map(FleetList)
}

fn spacing() -> impl TypedValueParser<Value = Spacing> {
    PossibleValuesParser::new(Spacing::ALL.iter().map(|spacing| spacing.name()))
        .try_map(|name| name.parse::<Spacing>())
}
