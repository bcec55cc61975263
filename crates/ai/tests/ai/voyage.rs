//! The squadrons' searches, and the review that knows a habit.

use std::collections::HashSet;

use ai::{Mistake, Player, Reason, Remark};
use engine::{
    Cell, Cells, Chart, Day, Fleet, Gunner, Hiding, Layout, Route, Search, Spacing, Squadron,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::support::*;

fn shots_at(layout: &Layout, player: Player, plan: u32) -> Vec<Cell> {
    let shoot = |position: &_| {
        turn(player, plan, 1, position)
            .cells()
            .unwrap()
            .first()
            .unwrap()
    };
    play(layout, shoot)
        .into_iter()
        .map(|(_, cell)| cell)
        .collect()
}

#[test]
fn a_patrol_differs_with_each_plan_and_repeats_under_one() {
    for orders in Squadron::all().map(Squadron::orders) {
        let Search::Patrol(..) = orders.search else {
            continue;
        };
        let layout = Layout::dealt(orders.fleet, orders.spacing, 1);
        let hunt = |plan| shots_at(&layout, orders.search.into(), plan);
        let hunts: HashSet<_> = (1..=8).map(|plan| format!("{:?}", hunt(plan))).collect();
        assert_eq!(hunts.len(), 8, "{:?}", orders.search);
        assert_eq!(hunt(3), hunt(3));
    }
}

#[test]
fn a_route_starts_where_it_says() {
    let empty = "5x5:3,2 apart ...../...../...../...../.....";
    let wreck = "5x5:3,2 apart 22o../ooo../...../...../.....";
    for (route, line, first) in [
        (
            Route::Rim,
            empty,
            "A1 B1 C1 D1 E1 A2 E2 A3 E3 A4 E4 A5 B5 C5 D5 E5",
        ),
        (Route::Centre, empty, "B2 C2 D2 B3 C3 D3 B4 C4 D4"),
        (
            Route::Corners,
            empty,
            "A1 B1 D1 E1 A2 B2 D2 E2 A4 B4 D4 E4 A5 B5 D5 E5",
        ),
        (Route::Diagonals, empty, "A1 E1 B2 D2 C3 B4 D4 A5 E5"),
        (Route::Rows, wreck, "D1 E1"),
        (Route::Columns, wreck, "A3 A4 A5"),
        (Route::Wake, wreck, "D1 D2 A3 B3 C3 D3"),
        (Route::Afar, wreck, "A5 B5 C5 D5 E5"),
    ] {
        let question = turn(
            Player::Patrol(Gunner::Cadet, route),
            2,
            1,
            &line.parse().unwrap(),
        );
        let shot = question.explain().unwrap().remove(0);
        assert_eq!(shot.decision.reason, Reason::Route(route));
        assert_eq!(
            shot.candidates.into_iter().collect::<Cells>(),
            cells(first),
            "{route:?}"
        );
    }
}

#[test]
fn only_a_stubborn_gunner_leaves_a_hit_ship_and_a_salvo_goes_on_along_the_route() {
    let position = "5x5:3,2 apart ooo../...../...../...../x...."
        .parse()
        .unwrap();
    let fired = |gunner, shots| {
        turn(Player::Patrol(gunner, Route::Rows), 2, shots, &position)
            .cells()
            .unwrap()
    };
    assert_eq!(fired(Gunner::Stubborn, 7), cells("D1 E1 A2 B2 C2 D2 E2"));
    assert_eq!(fired(Gunner::Cadet, 4), cells("D1 E1 A4 B5"));
}

#[test]
fn the_reviews_odds_are_those_of_the_hiders_fleets() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for orders in Squadron::all().map(Squadron::orders) {
        let (empty, mut covered) = (
            Chart::new(orders.fleet, orders.spacing).position(),
            [0.0; Cell::COUNT],
        );
        for _ in 0..1000 {
            let decks = orders.hide(rng).cells();
            decks.iter().for_each(|cell| covered[cell.index()] += 0.001);
        }
        let error = |hiding| {
            let appraisal = ai::appraise_salvo(&empty, Cell::A1.into(), hiding)
                .unwrap()
                .remove(0);
            let off = |cell: Cell| {
                (f64::from(appraisal.odds().chance(cell)) / 1e4 - covered[cell.index()]).abs()
            };
            empty.untried().iter().map(off).sum::<f64>() / f64::from(empty.untried().len())
        };
        let (knowing, plain) = (error(Some(orders.hiding)), error(None));
        assert!(
            knowing < 0.08 && knowing < plain + 0.01,
            "{orders:?}: {knowing} against {plain}"
        );
    }
}

#[test]
fn a_shot_against_the_habit_is_a_mistake_only_for_one_who_could_know_it() {
    let position = Chart::new(Fleet::Quick, Spacing::Touching).position();
    let remark = |hiding| {
        let appraisal = ai::appraise_salvo(&position, at("D4").into(), hiding)
            .unwrap()
            .remove(0);
        appraisal.remark(&position, at("D4"))
    };
    assert!(!matches!(remark(None), Remark::Mistake(..)));
    let Remark::Mistake(Mistake::OffHabit, better) = remark(Some(Hiding::Edge)) else {
        panic!("{:?}", remark(Some(Hiding::Edge)));
    };
    assert!(Fleet::Quick.rim().contains(better));
}

#[test]
fn one_sunk_ship_tells_the_review_a_packed_fleets_side() {
    let position = drawn(
        "quick apart",
        "22o..... ooo..... ........ ........ ........ ........ ........ ........",
    );
    let appraisal = ai::appraise_salvo(&position, at("H8").into(), Some(Hiding::Packed))
        .unwrap()
        .remove(0);
    assert!(appraisal.odds().chance(at("G7")) < 50 && appraisal.odds().chance(at("E3")) > 1000);
}

#[test]
fn a_days_par_is_near_what_good_play_takes() {
    let pars: Vec<_> = (0..30)
        .map(|day| ai::hiding::par(&Day(day).layout()))
        .collect();
    let mean = pars.iter().map(|&par| f64::from(par)).sum::<f64>() / 30.0;
    assert!(
        (mean - 38.9).abs() < 2.0 && pars.iter().min() < pars.iter().max(),
        "{pars:?}"
    );
}

/// Stored battles are rechecked by these shots, so a change here needs a new `STRATEGY`.
#[test]
fn every_squadrons_shots_are_those_of_its_strategy() {
    let count_and_middle = |squadron: Squadron| {
        let orders = squadron.orders();
        let shots = shots_at(
            &Layout::dealt(orders.fleet, orders.spacing, 1),
            orders.search.into(),
            7,
        );
        format!("{}{}", shots.len(), shots[shots.len() / 2])
    };
    let shots: Vec<_> = Squadron::all().map(count_and_middle).collect();
    let pinned = "29C4 15A3 19D4 31F5 23A7 32D4 17F3 49A6 32D6 22E6 30F5 47E6 \
                  20D2 29E1 28E1 45F1 56D9 38E3 43E8 35B9 42F6 34B5 24D7 45B9";
    assert_eq!((ai::STRATEGY, &*shots.join(" ")), (1, pinned));
}
