//! A person at another phone.

use driver::{Arrival, Hold, Input, Scene};
use engine::{
    Action, Firing, Game, Outcome,
    Side::{self, P1, P2},
    Status,
};

use crate::phone::{Phone, cells, fleet};

pub fn placing(firing: Firing) -> Phone {
    Phone::open(Game::remote(1, firing, P1, fleet(), Default::default()))
}

pub fn in_battle(firing: Firing, starter: Side) -> Phone {
    let mut phone = placing(firing);
    phone.change(|game| {
        game.apply(Action::Ready).unwrap();
        game.apply(Action::Begin { starter }).unwrap();
    });
    phone
}

fn sunk() -> Phone {
    let mut phone = in_battle(Firing::ExtraShot, P2);
    for cell in ["A1", "B1", "D1", "F1"] {
        phone.fire(cell);
    }
    phone
}

fn hold(phone: &mut Phone, hold: Option<Hold>) {
    phone.hold = hold;
    phone.tell(Input::Changed);
}

#[test]
fn a_hold_takes_the_screen_at_once_and_gives_it_back() {
    let mut phone = placing(Firing::Single);
    hold(&mut phone, Some(Hold::Ready));
    assert_eq!(phone.scene(), Scene::Held(Hold::Ready));

    let mut phone = in_battle(Firing::Single, P1);
    for (held, screen) in [
        (Some(Hold::Stopped), Scene::Held(Hold::Stopped)),
        (None, Scene::Battle(P1)),
    ] {
        hold(&mut phone, held);
        assert_eq!(phone.scene(), screen);
        assert_eq!(phone.driver.arrival(), Arrival::Surprise);
    }
}

#[test]
fn nobody_here_is_asked_for_their_shot_and_no_cover_comes() {
    let mut phone = in_battle(Firing::Single, P2);
    phone.watch(false);
    phone.watch(true);
    assert_eq!(phone.view().status, Status::Waiting);
    assert_eq!((phone.question(), phone.driver.deadline()), (None, None));
}

#[test]
fn a_salvo_begins_to_land_when_its_answers_come() {
    let mut phone = in_battle(Firing::Salvo, P1);
    phone.fire("D6 E6 F6");
    assert_eq!(phone.view().status, Status::Fired(cells("D6 E6 F6")));
    assert_eq!(phone.driver.deadline(), None);
    phone.wait(9000);
    phone.change(|game| game.answer(&[Outcome::Miss; 3]).unwrap());
    assert_eq!((phone.shown(P1), phone.next()), (1, 375));
}

#[test]
fn the_last_shot_stays_in_sight_while_the_fleet_is_on_its_way() {
    for (delay, rest) in [(500, 1100), (3000, 0)] {
        let mut phone = sunk();
        phone.wait(delay);
        assert_eq!(phone.scene(), Scene::Battle(P1));
        phone.change(|game| game.reveal(fleet()).unwrap());
        if rest > 0 {
            assert_eq!(phone.next(), rest);
        }
        assert_eq!(phone.scene(), Scene::Summary);
    }
}

#[test]
fn a_fleet_that_is_late_is_waited_for_on_a_screen_of_its_own() {
    let mut phone = sunk();
    let unchecked = Scene::Held(Hold::Unchecked);
    assert_eq!(Phone::open(phone.game.clone()).scene(), unchecked);
    assert_eq!((phone.next(), phone.scene()), (4000, unchecked));
    phone.change(|game| game.reveal(fleet()).unwrap());
    assert_eq!(phone.scene(), Scene::Summary);
    assert_eq!(phone.driver.arrival(), Arrival::Ending);
}

#[test]
fn a_resignation_has_no_last_shot_to_show() {
    let mut phone = in_battle(Firing::Single, P1);
    phone.act(Action::Resign { side: P1 });
    assert_eq!(phone.scene(), Scene::Held(Hold::Unchecked));
}

#[test]
fn a_foul_in_the_last_answer_does_not_wait_for_it() {
    let mut phone = sunk();
    hold(&mut phone, Some(Hold::Stopped));
    assert_eq!(phone.scene(), Scene::Held(Hold::Stopped));
    assert_eq!(phone.driver.deadline(), None);
}

#[test]
fn one_who_returns_is_shown_what_they_missed_shot_by_shot_and_then_the_result() {
    let mut game = sunk().game;
    game.reveal(fleet()).unwrap();
    let mut phone = Phone::come_back(game.clone(), Some(1));
    for shown in 1..4 {
        assert_eq!(
            (phone.shown(P2), phone.view().status),
            (shown, Status::Waiting)
        );
        assert_eq!(phone.next(), 750);
    }
    assert_eq!(phone.view().status, Status::Over { winner: P2 });
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Summary));
    assert_eq!(Phone::come_back(game, Some(4)).scene(), Scene::Summary);
}

#[test]
fn one_shot_is_shown_as_it_comes_and_a_run_that_comes_at_once_is_replayed() {
    let mut phone = Phone::come_back(in_battle(Firing::ExtraShot, P2).game, Some(0));
    phone.fire("A1");
    assert_eq!((phone.shown(P2), phone.driver.deadline()), (1, None));
    phone.change(|game| {
        for name in ["B1", "D1", "F6"] {
            game.apply(Action::Salvo {
                side: P2,
                cells: cells(name),
            })
            .unwrap();
        }
    });
    assert_eq!(
        (phone.shown(P2), phone.next(), phone.shown(P2)),
        (1, 750, 2)
    );
    phone.tell(Input::Hurry);
    assert_eq!((phone.next(), phone.next(), phone.shown(P2)), (40, 40, 4));
    assert!(phone.view().may_fire());
}

#[test]
fn a_salvo_that_was_missed_lands_shot_by_shot() {
    let mut phone = in_battle(Firing::Salvo, P2);
    phone.fire("D6 E6 F6");
    let phone = Phone::come_back(phone.game, Some(0));
    assert_eq!(phone.view().status, Status::UnderFire(cells("E6 F6")));
}
