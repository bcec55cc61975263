use ai::{Player, Race};
use engine::*;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::support::*;

/// A whole match between the real players, in which `person` takes the person's seat.
fn played(rules: Rules, person: Player, level: Level, seed: u64) -> Record {
    let computer = Computer {
        level,
        strategy: ai::STRATEGY,
        plan: 0,
    };
    let mut game = Game::new(Ticket { id: 1, seed }, rules, Seats::against(computer));
    game.apply(Action::Ready).unwrap();
    while let Some(log) = game.log().filter(|log| log.winner().is_none()) {
        let side = log.turn();
        let player = [person, level.into()][side.index()];
        let plan = seed as u32 * 2 + side as u32;
        let cells = turn(player, plan, log.shots_due(), &log.chart(side).position()).cells();
        game.apply(Action::Salvo {
            side,
            cells: cells.unwrap(),
        })
        .unwrap();
    }
    game.record().unwrap()
}

/// For each tenth of the scale: the forecasts, their sum in percent, and the wins.
#[derive(Default)]
struct Tenths([[u32; 3]; 10]);

impl Tenths {
    /// Takes a few moments of the match, since those of one match all end alike.
    fn add(&mut self, record: &Record, seed: u64) {
        let races = Race::throughout(record.log(), record.seats());
        // Each moment has the same chance of being taken: a long match has more close ones.
        let every = if record.rules().firing == Firing::Salvo {
            4
        } else {
            16
        };
        let first = (0..every).choose(&mut Pcg32::seed_from_u64(seed)).unwrap();
        for race in races.iter().skip(first).step_by(every) {
            let chance = u32::from(race.chance().unwrap());
            let [count, sum, wins] = &mut self.0[chance as usize / 10];
            (*count, *sum) = (*count + 1, *sum + chance);
            *wins += u32::from(record.winner() == Side::P1);
        }
    }

    /// The share of wins less the mean forecast, in points.
    fn errors(&self) -> [f64; 10] {
        (self.0)
            .map(|[count, sum, wins]| (f64::from(wins) * 100.0 - f64::from(sum)) / f64::from(count))
    }

    fn worst(&self, name: &str) -> f64 {
        let fewest = self.0.iter().map(|[count, ..]| count).min().unwrap();
        let worst = self.errors().into_iter().map(f64::abs).fold(0.0, f64::max);
        println!(
            "{name}: worst {worst:.1} of {:.1?}, fewest moments {fewest}",
            self.errors()
        );
        worst
    }
}

/// So many matches, which take the spacings, the levels and these ways of firing in turn.
fn calibration(fleet: Fleet, firings: &[Firing], person: Player, matches: u64) -> Tenths {
    let mut tenths = Tenths::default();
    for seed in 0..matches {
        let index = seed as usize;
        let rules = Rules {
            fleet,
            spacing: Spacing::ALL[index % 2],
            firing: firings[index / 6 % firings.len()],
        };
        tenths.add(
            &played(rules, person, Level::ALL[index / 2 % 3], seed),
            seed,
        );
    }
    tenths
}

#[test]
fn the_chance_to_win_is_calibrated() {
    let tenths = calibration(Fleet::Quick, Firing::ALL, Player::Midshipman, 2700);
    assert!(tenths.worst("quick") < 5.0);
}

#[test]
#[ignore = "takes minutes: it gives the table of docs/review.md"]
fn the_chance_to_win_is_calibrated_under_each_rule() {
    let mut worst = 0.0;
    for fleet in ["quick", "classic", "notebook", "7x7:4,3,2,2,1"] {
        for &firing in Firing::ALL {
            let tenths = calibration(fleet.parse().unwrap(), &[firing], Player::Midshipman, 3000);
            worst = tenths.worst(&format!("{fleet} {firing:?}")).max(worst);
        }
    }
    assert!(worst < 5.0);
}

#[test]
#[ignore = "takes a minute: it gives the figures of docs/review.md"]
fn the_chance_to_win_errs_towards_the_middle_for_other_people() {
    for (person, sign) in [(Player::Cadet, -1.0), (Player::Coach, 1.0)] {
        let tenths = calibration(Fleet::Classic, &[Firing::ExtraShot], person, 1500);
        tenths.worst(person.name());
        assert!(tenths.errors().iter().sum::<f64>() * sign > 0.0);
    }
}

#[test]
fn the_chance_to_win_is_that_worked_out_on_paper() {
    // Each side's last ship is a boat in one of two cells.
    let position = drawn("5x5:1 apart", ".ooo. ooooo ooooo ooooo ooooo");
    let chance = |turn| {
        let race = Race {
            firing: Firing::Single,
            turn,
            players: [Player::Cadet; 2],
            positions: [position.clone(), position.clone()],
        };
        race.chance().unwrap()
    };
    assert!(chance(Side::P1).abs_diff(75) <= 4, "{}", chance(Side::P1));
    assert!(chance(Side::P2).abs_diff(25) <= 4, "{}", chance(Side::P2));
}

#[test]
fn a_match_on_any_fleet_has_a_chance_at_every_step() {
    for seed in 0..6 {
        let layout = any_layout(8, seed);
        let rules = Rules {
            fleet: layout.fleet(),
            spacing: layout.spacing(),
            firing: Firing::ALL[seed as usize % 3],
        };
        let record = played(rules, Player::Cadet, Level::Admiral, seed);
        let races = Race::throughout(record.log(), record.seats());
        assert!(
            races.iter().all(|race| race.chance().is_some()),
            "{rules:?}"
        );
    }
}

#[test]
fn the_turning_point_is_the_winners_greatest_gain() {
    let chances = [50, 80, 60, 20, 45];
    assert_eq!(ai::turning_point(&chances, Side::P1), Some(0));
    assert_eq!(ai::turning_point(&chances, Side::P2), Some(2));
    assert_eq!(ai::turning_point(&[50, 40], Side::P1), None);
}
