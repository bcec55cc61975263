use driver::{Arrival, Input, Pace, Scene};
use engine::{Action, Firing, Seats, Side, Status};

use crate::phone::{CADET, Phone, cells, dealt, new_game};

fn after_a_miss() -> Phone {
    let mut phone = Phone::in_battle(Firing::ExtraShot, Seats::against(CADET));
    phone.fire(&phone.water(1));
    phone
}

/// The same, with the computer still thinking.
fn thinking() -> Phone {
    let mut phone = Phone::in_battle(Firing::ExtraShot, Seats::against(CADET));
    phone.opponent = None;
    phone.fire(&phone.water(1));
    phone
}

#[test]
fn nothing_happens_in_the_players_own_turn() {
    let phone = Phone::in_battle(Firing::ExtraShot, Seats::against(CADET));
    assert_eq!(phone.scene(), Scene::Battle(Side::P1));
    assert_eq!(phone.driver.arrival(), Arrival::Asked);
    assert_eq!((phone.driver.deadline(), phone.question()), (None, None));
}

#[test]
fn it_fires_after_the_pause_of_the_chosen_pace() {
    for (pace, pause) in [(Pace::Slow, 1400), (Pace::Normal, 750), (Pace::Fast, 200)] {
        let mut phone = after_a_miss();
        phone.pace = pace;
        phone.tell(Input::Changed);
        assert_eq!(phone.shown(Side::P2), 0);
        assert_eq!((phone.next(), phone.shown(Side::P2)), (pause, 1));
        assert!(phone.view().may_fire());
    }
}

#[test]
fn it_thinks_during_its_pause_and_fires_once_both_are_over() {
    for (thought, rest) in [(300, 450), (2000, 0)] {
        let mut phone = thinking();
        phone.wait(thought);
        assert_eq!(phone.driver.deadline(), None);
        phone.tell(Input::Chosen(phone.question().unwrap(), cells("F6")));
        if rest > 0 {
            assert_eq!((phone.shown(Side::P2), phone.next()), (0, rest));
        }
        assert_eq!(phone.shown(Side::P2), 1);
    }
}

#[test]
fn a_pencil_mark_does_not_put_its_shot_off() {
    let mut phone = after_a_miss();
    phone.wait(700);
    let cell = phone.view().enemy.untried().first().unwrap();
    phone.act(Action::Pencil(cell));
    assert_eq!(phone.next(), 50);
}

#[test]
fn a_tap_hurries_the_whole_of_its_turn_and_no_later_one() {
    let mut phone = thinking();
    phone.wait(100);
    phone.tell(Input::Hurry);
    for cell in ["A1", "B1", "F6"] {
        phone.tell(Input::Chosen(phone.question().unwrap(), cells(cell)));
        assert_eq!(phone.next(), 40);
    }
    phone.opponent = Some(crate::phone::from_the_corner);
    phone.fire(&phone.water(1));
    assert_eq!(phone.next(), 750);
}

#[test]
fn drumming_never_puts_its_shot_off() {
    let mut phone = after_a_miss();
    for _ in 0..3 {
        phone.tell(Input::Hurry);
        phone.wait(15);
    }
    assert_eq!(phone.shown(Side::P2), 1);
}

#[test]
fn a_tap_in_ones_own_turn_hurries_nothing() {
    let mut phone = Phone::in_battle(Firing::Single, Seats::against(CADET));
    phone.tell(Input::Hurry);
    phone.fire(&phone.water(1));
    assert_eq!(phone.next(), 750);
}

#[test]
fn it_waits_while_the_page_is_hidden_and_then_takes_its_whole_pause() {
    let mut phone = after_a_miss();
    phone.wait(700);
    phone.watch(false);
    phone.wait(60_000);
    assert_eq!((phone.shown(Side::P2), phone.question()), (0, None));
    phone.watch(true);
    assert_eq!((phone.next(), phone.shown(Side::P2)), (750, 1));
}

#[test]
fn its_late_shot_never_lands_in_another_match() {
    let mut phone = thinking();
    let question = phone.question().unwrap();
    phone.change(|game| *game = new_game(2, Firing::ExtraShot, Seats::against(CADET)));
    assert_eq!(phone.scene(), Scene::Placement(Side::P1));
    phone.place();
    phone.tell(Input::Chosen(question, cells("F6")));
    phone.wait(5000);
    assert_eq!(phone.game.shots_fired(), 0);
}

#[test]
fn nor_after_another_tab_has_made_that_shot() {
    let mut phone = thinking();
    let question = phone.question().unwrap();
    phone.fire("A1");
    phone.tell(Input::Chosen(question, cells("A1")));
    phone.wait(5000);
    assert_eq!(phone.shown(Side::P2), 1);
    assert!(phone.question().is_some());
}

#[test]
fn a_match_that_is_opened_in_its_turn_goes_on() {
    let mut phone = Phone::open(thinking().game);
    assert_eq!((phone.next(), phone.shown(Side::P2)), (750, 1));
}

#[test]
fn the_winning_shot_stays_in_sight_and_a_tap_does_not_cut_it_short() {
    let mut phone = Phone::in_battle(Firing::ExtraShot, Seats::against(CADET));
    for cell in dealt().cells().iter() {
        phone.fire(&cell.to_string());
    }
    assert_eq!(phone.view().status, Status::Over { winner: Side::P1 });
    assert_eq!(Phone::open(phone.game.clone()).scene(), Scene::Summary);

    phone.wait(100);
    phone.tell(Input::Hurry);
    assert_eq!((phone.next(), phone.scene()), (1500, Scene::Summary));
    assert_eq!(phone.driver.arrival(), Arrival::Ending);
    assert_eq!(phone.driver.deadline(), None);
}
