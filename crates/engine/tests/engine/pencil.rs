use engine::*;

use crate::support::*;

const SAMPLE: &str = include_str!("samples/pencilled-v1.json");
const SHIPS: &str = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";

fn pencilled(game: &Game, side: Side) -> String {
    game.view(side).unwrap().pencilled.to_string()
}

fn pencil(game: &mut Game, cells: &str) {
    for cell in cells.split(' ').map(at) {
        game.apply(Action::Pencil(cell)).unwrap();
    }
}

#[test]
fn a_mark_is_rubbed_out_by_a_second_one_or_by_what_a_shot_shows() {
    let mut game = duel(1, Rules::default(), SHIPS);
    pencil(&mut game, "J1 J2 A9 C9 J2");
    assert_eq!(pencilled(&game, Side::P1), "J1 A9 C9");
    fire(&mut game, "A9 B9");
    assert_eq!(pencilled(&game, Side::P1), "J1");
    assert_eq!(
        game.apply(Action::Pencil(at("C9"))),
        Err(Refusal::NoTarget(at("C9")))
    );
}

#[test]
fn marks_are_saved_and_each_side_sees_only_its_own() {
    let mut game: Game = migrated(SAMPLE);
    assert!(
        game.apply(Action::Pencil(at("H8"))).is_err(),
        "under the cover"
    );
    game.apply(Action::Uncover).unwrap();
    assert_eq!(view(&game).pencilled.to_string(), "F2 G7");
    fire(&mut game, "H8");
    game.apply(Action::Pass).unwrap();
    game.apply(Action::Uncover).unwrap();
    assert_eq!(view(&game).pencilled.to_string(), "B2");
}

#[test]
fn marks_leave_no_trace_in_a_finished_game() {
    let plain = duel(1, Rules::default(), SHIPS);
    let mut marked = plain.clone();
    pencil(&mut marked, "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10");
    assert_eq!(finished(marked, 3), finished(plain, 3));
}
