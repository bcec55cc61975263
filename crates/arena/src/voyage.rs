//! `arena voyage`: how often players like Юнга and Мичман win each battle.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use ai::Question;
use clap::{Args, value_parser};
use engine::{Action, Computer, Game, Level, Orders, Record, Side, Squadron, Ticket};
use indicatif::ProgressBar;
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{pupil::Pupil, series::play_seeded};

#[derive(Args)]
pub struct VoyageOptions {
    /// Battles to try in place of the game's, written as in data/voyage.json
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Games for each figure
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Decides the fleets and the plans
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &VoyageOptions, mut output: impl Write) -> io::Result<()> {
    let battles = match &options.orders {
        Some(file) => {
            read(file).map_err(|error| io::Error::other(format!("{}: {error}", file.display())))?
        }
        None => Squadron::all().map(|it| it.orders().clone()).collect(),
    };
    let pupils = [Level::Cadet, Level::Midshipman]
        .map(|level| [false, true].map(|has_hint| Pupil { level, has_hint }));
    let pupils = pupils.as_flattened();
    let progress =
        ProgressBar::new((battles.len() * pupils.len()) as u64 * u64::from(options.games));
    let mut table =
        "battle  cadet  +hint  midshipman  +hint  goals that cadet meets unawares\n".to_owned();
    for (number, orders) in (1..).zip(&battles) {
        let play = |&pupil: &Pupil| {
            play_seeded(options.games, options.seed, &progress, |rng| {
                play(orders, pupil, rng)
            })
        };
        let records: Vec<_> = pupils.iter().map(play).collect();
        let percent = |pupil: usize, goal: usize| {
            let met = records[pupil]
                .iter()
                .filter(|record| orders.goals[goal].is_met(orders, record));
            met.count() as f64 * 100.0 / f64::from(options.games)
        };
        let [cadet, hinted_cadet, midshipman, hinted_midshipman] =
            [0, 1, 2, 3].map(|pupil| percent(pupil, 0));
        let [second, third] =
            [1, 2].map(|goal| format!("{} {:.0}", orders.goals[goal].name(), percent(0, goal)));
        table += &format!(
            "{number:6} {cadet:6.0} {hinted_cadet:6.0} {midshipman:11.0} {hinted_midshipman:6.0}  {second}, {third}\n"
        );
    }
    progress.finish_and_clear();
    write!(output, "{table}")
}

fn read(file: &Path) -> io::Result<Vec<Orders>> {
    let text = fs::read_to_string(file)?;
    let battles: Vec<Orders> = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    for (number, Orders { fleet, spacing, .. }) in (1..).zip(&battles) {
        if let Some(misfit) = fleet.misfit(*spacing) {
            return Err(io::Error::other(format!(
                "battle {number}: {fleet}: {misfit}"
            )));
        }
    }
    Ok(battles)
}

/// The engine referees. The pupil keeps the fleet that it is dealt, and fires first.
fn play(orders: &Orders, pupil: Pupil, mut rng: Pcg32) -> Record {
    let ticket = Ticket {
        id: 1,
        seed: rng.random(),
    };
    // Orders from a file have no squadron, so the seat only brings the plan.
    let computer = Computer {
        foe: Level::default().into(),
        strategy: ai::STRATEGY,
        plan: 0,
    };
    let mut game = Game::voyage(ticket, orders, computer.with_new_plan(rng.random()));
    game.apply(Action::Ready).expect("both fleets are dealt");
    loop {
        if let Some(record) = game.record() {
            return record;
        }
        let log = game.log().expect("both fleets are placed");
        let cells = match game.computer_turn() {
            Some(turn) => {
                let question = Question {
                    player: orders.search.into(),
                    ..turn.into()
                };
                question.cells().expect("a real fleet always leaves a shot")
            }
            None => pupil.aim(orders, log.chart(Side::P1), log.shots_due(), &mut rng),
        };
        let side = log.turn();
        game.apply(Action::Salvo { side, cells })
            .expect("both keep to the rules");
    }
}
