//! `arena play`: every shooter against every hider under every set of rules.

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::Args;
use engine::Layout;
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{
    book::Book,
    hider::{Hider, HiderDealer},
    report::{self, Entry, Played, Row},
    series::Series,
    shooter::{Orders, Shooter, sink},
    student,
};

/// Each list takes names joined by commas.
#[derive(Args)]
pub struct TournamentOptions {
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
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    orders: Orders,
    /// Draw a new plan for each game. The learnt hider still studies --plan
    #[arg(long)]
    new_plans: bool,
    /// Print JSON, with the number of games of each length, instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(options: &TournamentOptions, mut output: impl Write) -> io::Result<()> {
    let TournamentOptions {
        shooters,
        hiders,
        series,
        orders,
        ..
    } = options;
    let rule_sets = series.rule_sets()?;
    let progress = series.progress(shooters.len() * hiders.len() * rule_sets.len());
    let mut rows = Vec::new();
    for (fleet, spacing) in rule_sets {
        let new_book = |&shooter| Book::new(shooter, orders.plan);
        let books: Vec<_> = shooters.iter().map(new_book).collect();
        for &hider in hiders {
            let dealer = HiderDealer::new(hider, fleet, spacing);
            for book in &books {
                let outcomes = series.play(&progress, |rng| options.play(book, &dealer, rng));
                let entry = Entry {
                    fleet,
                    spacing,
                    hider,
                    shooter: book.shooter,
                    plan: (!options.new_plans).then_some(orders.plan),
                    salvo: orders.salvo,
                };
                rows.push(Row::new(entry, &outcomes));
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

impl TournamentOptions {
    fn play(&self, book: &Book, dealer: &HiderDealer, mut rng: Pcg32) -> Played {
        let Orders { mut plan, salvo } = self.orders;
        let mut layout = dealer.deal(&mut rng);
        if dealer.hider == Hider::Learnt {
            let replay =
                |layout: &Layout| sink(layout, |position| book.aim(position, plan, salvo).0);
            layout = student::learn(layout, replay, &mut rng);
        }
        if self.new_plans {
            plan = rng.random_range(1..=u32::MAX);
        }
        let mut thinking = Duration::ZERO;
        let turns = sink(&layout, |position| {
            let (cells, time) = book.aim(position, plan, salvo);
            thinking += time;
            cells
        });
        Played {
            shots: turns.iter().map(|cells| cells.len()).sum(),
            turns: turns.len() as u32,
            thinking,
        }
    }
}
