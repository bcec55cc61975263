//! Salvos as they land and as they are reviewed, and the computer's plans.

use engine::*;

use crate::support::*;

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(at).collect()
}

/// Both sides have the same three ships.
fn after(salvos: &[&str]) -> Game {
    let rules = Rules {
        fleet: "6x6:3,2,1".parse().unwrap(),
        spacing: Spacing::Apart,
        firing: Firing::Salvo,
    };
    let mut game = duel(1, rules, "A1-C1 A3-B3 E5");
    for salvo in salvos {
        let (side, cells) = (turn(&game), cells(salvo));
        game.apply(Action::Salvo { side, cells }).unwrap();
    }
    game
}

#[test]
fn a_salvo_lands_cell_by_cell_and_the_water_is_marked_last() {
    let game = after(&["A3 B3 C3"]);
    let marks = |view: BattleView| ["A3", "B3", "C3", "A4"].map(|name| view.enemy.mark(at(name)));
    let landing = |place| view(&game).as_it_lands(place);
    use Mark::*;
    assert_eq!(marks(landing(0)), [Hit, Untried, Untried, Untried]);
    assert_eq!(marks(landing(1)), [Sunk, Sunk, Untried, Untried]);
    assert_eq!(marks(landing(2)), [Sunk, Sunk, Miss, Untried]);
    assert_eq!(marks(landing(3)), [Sunk, Sunk, Miss, Clear]);
    assert_eq!(
        [0, 2, 3].map(|place| landing(place).status),
        [
            Status::Fired(cells("B3 C3")),
            Status::Fired(Cells::NONE),
            Status::Waiting
        ]
    );
}

#[test]
fn the_opponents_salvo_lands_on_the_own_board_and_keeps_the_older_water() {
    let game = after(&["F1 F2 F3", "A6 B6 E5", "D1 D2", "A1 B1 C1"]);
    let (whole, landing) = (view(&game), view(&game).as_it_lands(9));
    assert_eq!(landing.status, Status::UnderFire(cells("C1")));
    assert_eq!(
        (landing.incoming().len(), &landing.enemy),
        (2, &whole.enemy)
    );
    let own = landing.own.unwrap();
    assert_eq!((own.sunk().len(), own.mark(at("E6"))), (1, Mark::Clear));
    assert_eq!(view(&game).as_it_lands(7), whole, "an older salvo");
}

#[test]
fn the_result_waits_for_the_cells_after_the_winning_shot() {
    let game = after(&["A3 B3 E5", "F1", "A1 B1 F2", "F2", "C1 D1 A6"]);
    let view = game.view(Side::P1).unwrap();
    assert_eq!(view.status, Status::Over { winner: Side::P1 });
    let landing = view.as_it_lands(8);
    assert!(landing.enemy.is_finished());
    assert_eq!(landing.status, Status::Fired(cells("D1 A6")));
}

#[test]
fn single_shots_land_at_once() {
    let mut game = duel(1, Rules::default(), "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    fire(&mut game, "A1 B1");
    assert_eq!(view(&game).as_it_lands(0), view(&game));
    assert_eq!(view(&game).outgoing().len(), 1);
}

#[test]
fn the_computer_has_a_shot_for_each_ship_afloat() {
    let shots = |salvo| after(&[salvo]).computer_turn().unwrap().shots;
    assert_eq!(["F1 F2 F3", "A3 B3 E5"].map(shots), [3, 1]);
}

#[test]
fn the_shots_of_a_salvo_share_the_chart_before_it() {
    let game = after(&["A3 B3 E5", "F1", "A1 B1 F2", "F2", "C1 D1 A6"]);
    let record = game.record().unwrap();
    let salvos = |side| record.salvos(side).collect::<Vec<_>>();
    assert_eq!(salvos(Side::P1), [0..3, 3..6, 6..9]);
    assert_eq!(salvos(Side::P2), [0..1, 1..2]);
    for (place, known) in [(2, 0), (3, 3), (5, 3), (9, 9)] {
        assert_eq!(
            record.chart_before(Side::P1, place),
            record.chart_after(Side::P1, known)
        );
    }
}

#[test]
fn a_run_of_hits_is_no_salvo() {
    let rules = Rules {
        fleet: "5x5:2".parse().unwrap(),
        ..Rules::default()
    };
    let mut game = duel(1, rules, "A1-B1");
    fire(&mut game, "A1 B1");
    let salvos: Vec<_> = game.record().unwrap().salvos(Side::P1).collect();
    assert_eq!(salvos, [0..1, 1..2]);
}

#[test]
fn a_rematch_has_another_plan_only_if_the_match_had_one() {
    let next_plan = |plan, random| {
        let seats = Seats::against(Computer {
            foe: Level::Cadet.into(),
            strategy: 1,
            plan,
        });
        let ticket = Ticket { id: 1, seed: 1 };
        let game = finished(Game::new(ticket, Rules::default(), seats), 1);
        let next = game.rematch(ticket, 1, random).unwrap();
        next.seats().computer(Side::P2).unwrap().plan
    };
    assert_eq!(next_plan(0, 41), 0);
    assert_eq!(next_plan(7, 41), 42);
    assert_eq!(next_plan(7, 999_999), 1);
    assert_eq!(next_plan(42, 41), 43);
    assert_eq!(next_plan(999_999, 999_998), 1);
}
