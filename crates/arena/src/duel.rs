//! `arena duel`: whole matches between equals, to see what the first move is worth.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use engine::{Action, Firing, Game, Rules, Seats, Side, Ticket};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{
    book::Book,
    report::{fleet_width, name_of},
    series::Series,
    shooter::Shooter,
};

/// Each list takes names joined by commas.
#[derive(Args)]
pub struct DuelOptions {
    /// Each plays itself
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "midshipman"
    )]
    shooters: Vec<Shooter>,
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "salvo"
    )]
    firings: Vec<FiringName>,
    #[command(flatten)]
    series: Series,
}

#[derive(Clone, Copy, ValueEnum)]
enum FiringName {
    /// Every shot ends the turn
    Single,
    /// Only a miss ends the turn
    Extra,
    /// A shot for each of the shooter's ships afloat
    Salvo,
}

pub fn run(options: &DuelOptions, mut output: impl Write) -> io::Result<()> {
    let DuelOptions {
        shooters,
        firings,
        series,
    } = options;
    let rule_sets = series.rule_sets()?;
    let progress = series.progress(shooters.len() * firings.len() * rule_sets.len());
    let width = fleet_width(rule_sets.iter().map(|&(fleet, _)| fleet));
    let mut table = format!(
        "{:width$} spacing  firing shooter       games first wins, %  error\n",
        "fleet"
    );
    for (fleet, spacing) in rule_sets {
        for name in firings {
            let firing = match name {
                FiringName::Single => Firing::Single,
                FiringName::Extra => Firing::ExtraShot,
                FiringName::Salvo => Firing::Salvo,
            };
            let rules = Rules {
                fleet,
                spacing,
                firing,
            };
            for shooter in shooters {
                let book = Book::new(*shooter, 0);
                let winners = series.play(&progress, |rng| winner(rules, &book, rng));
                let games = winners.len();
                let share =
                    winners.iter().filter(|&&side| side == Side::P1).count() as f64 / games as f64;
                table += &format!(
                    "{:width$} {:8} {:6} {:10} {games:8} {:13.1} {:6.1}\n",
                    fleet.to_string(),
                    spacing.name(),
                    name_of(name),
                    name_of(shooter),
                    share * 100.0,
                    (share * (1.0 - share) / games as f64).sqrt() * 100.0
                );
            }
        }
    }
    progress.finish_and_clear();
    write!(output, "{table}")
}

/// The engine referees, as it does two people at a table. P1 fires first.
fn winner(rules: Rules, book: &Book, mut rng: Pcg32) -> Side {
    let ticket = Ticket {
        id: 1,
        seed: rng.random(),
    };
    let mut game = Game::new(ticket, rules, Seats::shared(Side::P1, true));
    for action in [Action::Ready, Action::Uncover, Action::Ready] {
        game.apply(action).expect("both fleets are dealt");
    }
    loop {
        let log = game.log().expect("both fleets are placed");
        if let Some(winner) = log.winner() {
            return winner;
        }
        let side = log.turn();
        let (cells, _) = book.aim(&log.chart(side).position(), 0, log.shots_due());
        let cells = cells.expect("a real fleet always leaves a shot");
        game.apply(Action::Salvo { side, cells })
            .expect("a shooter keeps to the rules");
        game.cover();
    }
}
