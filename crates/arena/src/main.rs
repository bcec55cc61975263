//! Battleship on the command line. docs/arena.md is the manual.

mod baseline;
mod bench;
mod book;
mod duel;
mod hider;
mod plain_sweep;
mod protocol;
mod pupil;
mod report;
mod series;
mod shooter;
mod student;
mod tournament;
mod voyage;

use std::{io, process::ExitCode};

use clap::Parser;

use protocol::{Budget, Question};
use shooter::{Orders, Shooter};

/// Battleship on the command line.
///
/// `bot`, `count`, `odds` and `marks` read a position from each line of standard input, such as
/// "quick apart ......../..o...../....x.../......../oooo..../o22o..../oooo..../........",
/// and answer each with one line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer each position with a shot, or with a salvo's cells
    Bot {
        #[arg(value_enum, ignore_case = true)]
        name: Shooter,
        #[command(flatten)]
        orders: Orders,
        #[command(flatten)]
        budget: Budget,
    },
    /// Answer each position with the exact number of layouts
    Count(Budget),
    /// Answer each position with that number, and with how many of them cover each cell
    Odds(Budget),
    /// Answer each position with every untried cell's mark, and the misses that a shot there adds
    Marks(Budget),
    /// Play a seeded tournament
    Play(tournament::TournamentOptions),
    /// Play matches between equals, and count the first mover's wins
    Duel(duel::DuelOptions),
    /// Play each battle of the voyage, with its hint and without
    Voyage(voyage::VoyageOptions),
    /// Time the exact odds beside a plain sweep, and the admiral's shots beside density's, and dealing
    Bench(bench::BenchOptions),
}

fn main() -> ExitCode {
    let serve = |question, budget| {
        protocol::serve(question, budget, io::stdin().lock(), io::stdout().lock())
    };
    let all_well = match Command::parse() {
        Command::Bot {
            name,
            orders,
            budget,
        } => serve(Question::Shot(name, orders), budget),
        Command::Count(budget) => serve(Question::Count, budget),
        Command::Odds(budget) => serve(Question::Odds, budget),
        Command::Marks(budget) => serve(Question::Marks, budget),
        Command::Play(options) => tournament::run(&options, io::stdout()).map(|()| true),
        Command::Duel(options) => duel::run(&options, io::stdout()).map(|()| true),
        Command::Voyage(options) => voyage::run(&options, io::stdout()).map(|()| true),
        Command::Bench(options) => bench::run(&options, io::stdout()).map(|()| true),
    };
    match all_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has all that it wants, as `head` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
