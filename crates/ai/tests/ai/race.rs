use std::sync::Mutex;

use ai::{Player, Race};
use engine::*;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::support::*;

/// A whole match between the real players, in which `person` takes the person's seat.
fn played(rules: Rules, person: Player, level: Level, seed: u64) -> Record {
    let computer = Computer {
        foe: level.into(),
        strategy: ai::STRATEGY,
        plan: 0,
    };
    let mut game = Game::new(Ticket { id: 1, seed }, rules, Seats::against(computer));
    game.apply(Action::Ready).unwrap();
    while let Some(log) = game.log().filter(|log| log.winner().is_none()) {
        let side = log.turn();
        let player = BySide::new(person, level.into())[side];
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

/// At some moments of the match, since neighbouring ones say much the same. Each moment has the
/// same chance of being taken: a long match has more close ones.
fn forecasts(record: &Record, seed: u64) -> Vec<u8> {
    let races = Race::throughout(record.log(), record.seats());
    let every = if record.rules().firing == Firing::Salvo {
        2
    } else {
        6
    };
    let first = (0..every).choose(&mut Pcg32::seed_from_u64(seed)).unwrap();
    (races.iter().skip(first).step_by(every))
        .map(|race| race.chance().unwrap())
        .collect()
}

/// For each tenth of the scale: the forecasts, their sum in percent, and the wins.
#[derive(Default)]
struct Tenths([[u32; 3]; 10]);

impl Tenths {
    fn add(&mut self, forecasts: &[u8], is_won: bool) {
        for &chance in forecasts {
            let [count, sum, wins] = &mut self.0[usize::from(chance) / 10];
            (*count, *sum, *wins) = (
                *count + 1,
                *sum + u32::from(chance),
                *wins + u32::from(is_won),
            );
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
    let tenths = Mutex::new(Tenths::default());
    let play = |seed: u64| {
        let index = seed as usize;
        let rules = Rules {
            fleet,
            spacing: Spacing::ALL[index % 2],
            firing: firings[index / 6 % firings.len()],
        };
        let record = played(rules, person, Level::ALL[index / 2 % 3], seed);
        let forecasts = forecasts(&record, seed);
        tenths
            .lock()
            .unwrap()
            .add(&forecasts, record.winner() == Side::P1);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| (0..matches / 2).for_each(play));
        (matches / 2..matches).for_each(play);
    });
    tenths.into_inner().unwrap()
}

#[test]
fn slow_the_chance_to_win_is_calibrated() {
    let tenths = calibration(Fleet::Quick, Firing::ALL, Player::Midshipman, 1440);
    assert!(tenths.worst("quick") < 5.0);
}

#[test]
#[ignore = "takes minutes: it gives the calibration in docs/review.md"]
fn the_chance_to_win_is_calibrated_under_each_rule() {
    let by_firing = Firing::ALL.chunks(1).map(|firing| ("quick", firing, 3000));
    let by_fleet = ["7x7:4,3,2,2,1", "classic", "notebook"].map(|fleet| (fleet, Firing::ALL, 1800));
    let worst = by_firing.chain(by_fleet).map(|(fleet, firings, matches)| {
        let tenths = calibration(fleet.parse().unwrap(), firings, Player::Midshipman, matches);
        tenths.worst(&format!("{fleet} {firings:?}"))
    });
    assert!(worst.fold(0.0, f64::max) < 5.0);
}

#[test]
#[ignore = "takes a minute: it gives the figures of docs/review.md"]
fn the_chance_to_win_flatters_a_weaker_person_and_underrates_a_stronger() {
    for (person, sign) in [(Player::Cadet, -1.0), (Player::Coach, 1.0)] {
        let tenths = calibration(Fleet::Classic, &[Firing::ExtraShot], person, 1500);
        tenths.worst(&format!("{person:?}"));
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
            players: BySide::new(Player::Cadet, Player::Cadet),
            positions: BySide::from_fn(|_| position.clone()),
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
    let place = |chances, winner| ai::turning_point(chances, winner).map(|turn| turn.place);
    assert_eq!(place(&[50, 80, 60, 20, 45], Side::P1), Some(0));
    assert_eq!(place(&[50, 80, 60, 20, 45], Side::P2), Some(2));
    assert_eq!(place(&[50, 40], Side::P1), None);
}

#[test]
fn a_match_that_its_winner_led_well_did_not_turn() {
    let led = |chances, winner| ai::turning_point(chances, winner).unwrap().was_well_ahead;
    assert!(!led(&[64, 90], Side::P1));
    assert!(led(&[65, 90], Side::P1));
    assert!(!led(&[36, 10], Side::P2));
    assert!(led(&[35, 10], Side::P2));
}
