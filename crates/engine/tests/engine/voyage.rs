//! The voyage's data, its goals and its stars.

use std::collections::HashSet;

use engine::{link::Link, *};

use crate::support::*;

fn battle(number: u8, seed: u64) -> Game {
    let squadron = Squadron::try_from(number).unwrap();
    let computer = Computer {
        foe: Foe::Squadron(squadron),
        strategy: 1,
        plan: 5,
    };
    Game::voyage(Ticket { id: seed, seed }, squadron.orders(), computer)
}

/// Played to its end. The player picks among the cells that `allowed` gives, and the squadron anywhere.
fn played(number: u8, seed: u64, allowed: impl Fn(Aiming) -> Cells) -> Game {
    let (mut game, rng) = (battle(number, seed), &mut rng(seed));
    let (mut searched, mut salvos) = (Cells::NONE, 0);
    game.apply(Action::Ready).unwrap();
    while let Some(log) = game.log().filter(|log| log.winner().is_none()) {
        let (side, chart, mut aimed) = (log.turn(), log.chart(Side::P1), Cells::NONE);
        if side == Side::P1 {
            for _ in 0..log.shots_due() {
                let cell = pick(
                    allowed(Aiming {
                        chart,
                        aimed,
                        searched,
                        salvos,
                    }),
                    rng,
                );
                aimed |= cell.into();
                if chart.cells(Mark::Hit).is_empty() {
                    searched |= cell.into();
                }
            }
            salvos += 1;
        } else {
            aimed = any_shots(log, rng);
        }
        game.apply(Action::Salvo { side, cells: aimed }).unwrap();
    }
    game
}

/// With no miss.
pub fn won(number: u8, id: u64) -> Game {
    let other_copy = finished(battle(number, id), id).record().unwrap();
    let decks = other_copy.layout(Side::P2).unwrap().cells();
    played(number, id, |Aiming { chart, aimed, .. }| {
        let free = chart.untried() - aimed;
        if free.meets(decks) {
            free & decks
        } else {
            free
        }
    })
}

#[test]
fn each_squadron_has_an_emblem_a_search_and_a_board_of_its_own() {
    let all = || Squadron::all().map(Squadron::orders);
    assert_eq!(all().map(|it| &it.emblem).collect::<HashSet<_>>().len(), 24);
    assert_eq!(all().map(|it| it.search).collect::<HashSet<_>>().len(), 24);
    let battles = all().map(|it| format!("{:?}", it.rules()));
    assert_eq!(battles.collect::<HashSet<_>>().len(), 24);
    for orders in all() {
        assert!(orders.fleet.fits(orders.spacing) && orders.goals[0] == Goal::Win);
        // These goals are told as a fixed part of the board.
        assert!(!orders.goals.contains(&Goal::Hide) || orders.start().is_some());
        assert!(!orders.goals.contains(&Goal::Habit) || orders.hiding.whims(orders.fleet) == [0]);
    }
}

#[test]
fn each_attempt_has_another_fleet_and_most_ships_keep_to_the_habit() {
    for squadron in Squadron::all() {
        let fleet = |seed| {
            let record = finished(battle(squadron.number(), seed), seed)
                .record()
                .unwrap();
            record.layout(Side::P2).unwrap().clone()
        };
        let fleets: Vec<_> = (0..40).map(fleet).collect();
        let different: HashSet<_> = fleets.iter().map(Layout::to_string).collect();
        assert!(different.len() > 20, "{squadron:?}");
        let shows_it =
            |it: &Layout| squadron.orders().hiding.kept_in(it).0 * 3 >= it.ships().len() * 2;
        assert!(fleets.iter().all(shows_it), "{squadron:?}");
    }
}

#[test]
fn one_who_keeps_to_both_goals_always_meets_them_and_one_who_ignores_them_often_does_not() {
    for squadron in Squadron::all() {
        let (number, orders) = (squadron.number(), squadron.orders());
        let [_, second, third] = orders.goals;
        for goal in [second, third]
            .into_iter()
            .filter(|&goal| goal != Goal::Hide)
        {
            let met = |allowed: &dyn Fn(Aiming) -> Cells| {
                let is_met = |&seed: &u64| {
                    goal.is_met(orders, &played(number, seed, allowed).record().unwrap())
                };
                (0..30).filter(is_met).count()
            };
            let both = |aiming: Aiming| {
                let [own, others] = [goal, if goal == second { third } else { second }]
                    .map(|it| it.allows(orders, aiming));
                if own.meets(others) { own & others } else { own }
            };
            assert_eq!(met(&both), 30, "{number} {goal:?}");
            // One who never finishes a ship would hardly ever be searching.
            let unaware = met(&|aiming| match goal {
                Goal::Finish | Goal::Line => aiming.chart.untried() - aiming.aimed,
                _ => Goal::Finish.allows(orders, aiming),
            });
            assert!(unaware <= 22, "{number} {goal:?}: {unaware}");
        }
    }
}

#[test]
fn each_goal_allows_the_cells_that_it_names() {
    let orders = Squadron::FIRST.orders();
    let allowed = |goal: Goal, rows: &str, searched: &str, aimed: &str| {
        let chart = &format!("5x5:3,2 apart {rows}").parse().unwrap();
        let [searched, aimed] = [searched, aimed].map(|cells| cells.parse().unwrap());
        goal.allows(
            orders,
            Aiming {
                chart,
                aimed,
                searched,
                salvos: 0,
            },
        )
        .to_string()
    };
    let (hit, line) = (
        ".x.../...../ooooo/ooooo/.oooo",
        ".xx../...../...../...../.....",
    );
    assert_eq!(allowed(Goal::Finish, hit, "", ""), "A1 C1 B2");
    assert_eq!(allowed(Goal::Careful, hit, "", ""), "A1 C1 D1 E1 B2 D2 E2");
    assert_eq!(allowed(Goal::Line, line, "", ""), "A1 D1");
    let strip = "..o../ooooo/o...o/ooooo/ooooo";
    assert_eq!(allowed(Goal::Longest, strip, "", ""), "B3 C3 D3");
    assert_eq!(allowed(Goal::Habit, strip, "", ""), "B3 C3 D3");
    assert_eq!(allowed(Goal::Checkerboard, strip, "C1", ""), "A1 E1 C3");
    assert_eq!(allowed(Goal::Spread, strip, "", "B3"), "A1 B1 D1 E1 D3");
    let after_six = allowed(Goal::Habit, strip, "A2 B2 C2 D2 E2 C1", "");
    assert_eq!(after_six, "A1 B1 D1 E1 B3 C3 D3");
}

#[test]
fn every_goal_of_hiding_can_be_met_and_a_dealt_fleet_seldom_meets_it() {
    for squadron in Squadron::all().filter(|it| it.orders().goals.contains(&Goal::Hide)) {
        let is_met = |&seed: &u64| {
            let record = finished(battle(squadron.number(), seed), seed)
                .record()
                .unwrap();
            Goal::Hide.is_met(squadron.orders(), &record)
        };
        let met = (0..600).filter(is_met).count();
        assert!((1..150).contains(&met), "{squadron:?}: {met}");
    }
}

#[test]
fn a_win_opens_the_next_battle_and_counts_against_no_level() {
    let (mut ledger, second) = (Ledger::default(), Squadron::FIRST.next().unwrap());
    assert!(!ledger.is_open(second));
    ledger.count(&won(1, 7));
    assert_eq!(ledger.next_battle(), Some(second));
    assert!(ledger.is_open(second) && !ledger.is_open(second.next().unwrap()));
    assert!(ledger.record_rules().is_empty());
    assert!(
        Level::ALL
            .iter()
            .all(|&level| ledger.wins(&Opponent::Computer(level)) == [0; 2])
    );

    let stars = ledger.stars(Squadron::FIRST);
    for seed in 10..30 {
        ledger.count(&finished(battle(1, seed), seed));
    }
    assert!(
        stars
            .iter()
            .zip(ledger.stars(Squadron::FIRST))
            .all(|(&had, has)| has || !had)
    );
    (2..=24).for_each(|number| ledger.count(&won(number, 100 + u64::from(number))));
    assert_eq!(ledger.next_battle(), None);
    let stamps = Career::of(&ledger, &Training::default()).stamps;
    assert!(stamps.contains(&Stamp::Chapter) && stamps.contains(&Stamp::Voyage));
}

#[test]
fn a_battle_is_saved_and_shared_and_has_no_hints() {
    for number in 1..=24 {
        let (mut begun, game) = (battle(number, 3), finished(battle(number, 3), 3));
        begun.apply(Action::Ready).unwrap();
        assert_eq!(begun.apply(Action::Hint), Err(Refusal::WrongPhase));
        assert_eq!(save::read(&save::write(&game)), Ok(game.clone()));
        let link = Link::Review(game.record().unwrap());
        assert_eq!(format!("#{}", link.fragment()).parse(), Ok(link));
    }
    let unknown = save::write(&battle(24, 3)).replace(r#""battle":24"#, r#""battle":25"#);
    assert!(save::read::<Game>(&unknown).is_err());
}
