//! A salvo is answered at once, and lands one shot after another.

use driver::{Input, Scene};
use engine::{
    Firing, Mark, Seats,
    Side::{P1, P2},
    Status,
};

use crate::phone::{CADET, Phone, cells};

fn friends() -> Phone {
    Phone::in_battle(Firing::Salvo, Seats::shared(P1, false))
}

fn fired_at_the_computer() -> Phone {
    let mut phone = Phone::in_battle(Firing::Salvo, Seats::against(CADET));
    phone.fire(&phone.water(3));
    phone
}

#[test]
fn a_sinking_stays_twice_as_long_and_its_water_waits_for_the_rest() {
    let mut phone = friends();
    phone.fire("A1 D1 F6");
    let mut landings = Vec::new();
    while phone.view().is_landing() {
        assert!(phone.view().enemy.cells(Mark::Clear).is_empty());
        landings.push((phone.shown(P1), phone.next()));
    }
    assert_eq!(landings, [(1, 375), (2, 750), (3, 375)]);
    assert!(!phone.view().enemy.cells(Mark::Clear).is_empty());
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Cover(P2)));
}

#[test]
fn the_reply_waits_for_the_salvo_and_then_lands_in_the_same_way() {
    let mut phone = fired_at_the_computer();
    phone.opponent = None;
    phone.wait(3 * 375 - 1);
    assert_eq!(phone.question(), None);
    phone.wait(1);
    let question = phone.question().unwrap();
    assert_eq!(question.shots, 3);

    phone.tell(Input::Chosen(question, cells("D6 E6 F6")));
    assert_eq!(phone.next(), 750);
    assert_eq!(phone.view().status, Status::UnderFire(cells("E6 F6")));
    phone.wait(3 * 375);
    assert!(phone.view().may_fire());
}

#[test]
fn a_tap_lands_ones_own_salvo_and_leaves_the_reply_to_be_watched() {
    let mut phone = fired_at_the_computer();
    phone.tell(Input::Hurry);
    assert_eq!((phone.next(), phone.shown(P1)), (40, 3));
    assert_eq!((phone.next(), phone.shown(P2)), (750, 1));
}

#[test]
fn a_tap_in_the_computers_pause_hurries_its_salvo_too() {
    let mut phone = fired_at_the_computer();
    phone.wait(3 * 375);
    phone.tell(Input::Hurry);
    assert_eq!([phone.next(), phone.next()], [40, 40]);
    assert!(phone.view().may_fire());
}

#[test]
fn a_hidden_page_holds_the_landing() {
    let mut phone = fired_at_the_computer();
    phone.watch(false);
    phone.wait(60_000);
    assert_eq!(phone.shown(P1), 1);
    phone.watch(true);
    assert_eq!((phone.next(), phone.shown(P1)), (375, 2));
}

#[test]
fn after_a_reload_all_of_it_has_landed() {
    let phone = Phone::open(fired_at_the_computer().game);
    assert_eq!((phone.shown(P1), phone.view().status), (3, Status::Waiting));
}

#[test]
fn under_the_cover_too() {
    let mut phone = friends();
    phone.fire("A1 D1 F6");
    phone.watch(false);
    phone.watch(true);
    phone.act(engine::Action::Uncover);
    assert_eq!(phone.shown(P1), 3);
    assert_eq!(phone.view().status, Status::Aiming { shots: 2 });
}

#[test]
fn the_victory_waits_for_the_last_cell() {
    let mut phone = friends();
    for salvo in ["A1 B1 D1", "F6"] {
        phone.fire(salvo);
        phone.wait(10_000);
        phone.act(engine::Action::Uncover);
    }
    phone.fire("F1 E6 F6");
    assert!(phone.game.is_finished());
    assert_eq!([phone.next(), phone.next()], [750, 375]);
    assert!(phone.view().is_landing());
    phone.next();
    assert_eq!(phone.view().status, Status::Over { winner: P1 });
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Summary));
}

#[test]
fn on_the_table_a_page_that_is_hidden_meanwhile_comes_back_to_the_next_shooter() {
    for shown in [0, 1, 2, 3] {
        let mut phone = Phone::in_battle(Firing::Salvo, engine::Seats::shared(P1, true));
        phone.fire("F4 F5 F6");
        (0..shown).for_each(|_| _ = phone.next());
        phone.watch(false);
        phone.watch(true);
        assert_eq!(
            (phone.scene(), phone.shown(P1)),
            (Scene::Battle(P1.other()), 3)
        );
        assert_eq!(phone.view().status, Status::Aiming { shots: 3 });
    }
}
