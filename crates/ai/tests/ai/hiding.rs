//! The trial of a layout, the advice and the exercise. arena's tests measure the offered layouts.

use ai::{
    Example, Player,
    hiding::{Flaw, Gain, Trial, TwoFleets},
};
use engine::*;

use crate::support::*;

fn trial(layout: &Layout, seed: u32) -> Trial {
    pollster::block_on(Trial::of(layout, seed, async || {}))
}

fn classic(ships: &str) -> Layout {
    Layout::parse(Fleet::Classic, Spacing::Apart, ships).unwrap()
}

#[test]
fn a_fleet_in_the_middle_falls_sooner_and_is_offered_another_layout_each_time() {
    let layout = classic("C3-G3 C5-F5 C7-E7 H5-H7 F9-G9");
    let trials = [1, 2, 3].map(|seed| trial(&layout, seed));
    for trial in &trials {
        let [own, random, offered] =
            [&trial.own, &trial.random, &trial.offered].map(|it| it.mean());
        assert!(
            own + 2.0 < random && random + 3.0 < offered,
            "{own} {random} {offered}"
        );
        assert_eq!((trial.gain(), Flaw::of(&trial.offer)), (Gain::Real, None));
        assert!(trial.own.weakest_ship().0 < 2, "a long ship is found first");

        let ([fewest, most], all) = (trial.own.spread(), &trial.own.by_shots);
        let [below, above] =
            [&all[..fewest], &all[most + 1..]].map(|tail| tail.iter().sum::<u32>());
        assert!(trial.own.count() == 1000 && below <= 100 && above <= 100);
        assert!(below + all[fewest] >= 100 && above + all[most] >= 100);
    }
    assert!(trials[0].offer != trials[1].offer && trials[1].offer != trials[2].offer);
    assert_eq!(trial(&trials[0].offer, 4).gain(), Gain::AlreadyGood);
}

#[test]
fn where_the_layout_makes_no_difference_the_trial_says_so() {
    for rules in ["5x5:1 apart", "5x5:5,5,5,5,5 touching", "notebook touching"] {
        assert_eq!(
            trial(&dealt(rules, 0), 0).gain(),
            Gain::NoDifference,
            "{rules}"
        );
    }
}

#[test]
fn each_flaw_is_what_its_words_say() {
    for (fleet, spacing) in rule_sets() {
        for layout in (0..200).map(|seed| Layout::dealt(fleet, spacing, seed)) {
            let is_outer = |line: u8| line == 0 || line == fleet.size() - 1;
            let along_edge = |ship: &&Ship| {
                let decks = ship.cells().iter();
                decks.clone().all(|it| is_outer(it.row()))
                    || decks.clone().all(|it| is_outer(it.column()))
            };
            let on_edge: Vec<_> = layout.ships().iter().filter(along_edge).collect();
            let has_shortest = on_edge
                .iter()
                .any(|it| Some(&it.length()) == fleet.lengths().last());
            let is_most = 2 * on_edge.len() > layout.ships().len() + 1;
            let holds = match Flaw::of(&layout) {
                Some(Flaw::NoneOnRim) => on_edge.is_empty(),
                Some(Flaw::ShortestInland) => !has_shortest,
                Some(Flaw::MostOnRim) => is_most,
                None => has_shortest && !is_most || !Flaw::applies_to(&layout),
            };
            assert!(holds, "{layout}");
        }
    }
}

/// Add `-- --nocapture` to see the shots.
#[test]
fn slow_fleets_that_follow_the_advice_outlast_those_that_do_not() {
    let lasts = |flaw: Option<Flaw>, player| {
        let layouts = (0..).map(|seed| dealt("quick apart", seed));
        let alike = layouts
            .filter(|layout| Flaw::of(layout) == flaw)
            .zip(1..=500);
        let shots = alike.map(|(layout, plan)| play_salvos(&layout, player, plan, 1).len());
        let mean = shots.sum::<usize>() as f32 / 500.0;
        println!("{flaw:?} against {player:?}: {mean:.1}");
        mean
    };
    let advised = lasts(None, Player::Admiral);
    for flaw in Flaw::ALL {
        assert!(lasts(Some(flaw), Player::Admiral) < advised, "{flaw:?}");
    }
}

#[test]
fn of_two_fleets_the_advised_one_lasts_longer_in_a_fresh_trial_too() {
    let new = |level| pollster::block_on(TwoFleets::new(level, level.into(), async || {}));
    let example = TwoFleets::of(Example::of(Theme::Hiding).position).unwrap();
    for choice in (0..Training::LEVELS).map(new).chain([example]) {
        assert_eq!(
            TwoFleets::of(choice.position.clone()).as_ref(),
            Some(&choice)
        );
        let [better, worse] = [choice.better(), 1 - choice.better()].map(|it| &choice.fleets[it].0);
        assert!(Flaw::of(better).is_none() && Flaw::of(worse).is_some());
        assert!(trial(better, 9).own.mean() > trial(worse, 9).own.mean() + 1.0);
    }
}
