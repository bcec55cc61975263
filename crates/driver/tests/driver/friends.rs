use driver::{Arrival, Input, Scene};
use engine::{
    Action, Firing, Seats,
    Side::{P1, P2},
    Status, Ticket,
};

use crate::phone::{Phone, new_game};

fn in_battle(on_table: bool) -> Phone {
    Phone::in_battle(Firing::ExtraShot, Seats::shared(P1, on_table))
}

#[test]
fn the_cover_comes_between_the_placements_and_before_the_first_shot() {
    let mut phone = Phone::open(new_game(1, Firing::Single, Seats::shared(P1, false)));
    let mut screens = vec![phone.scene()];
    for action in [Action::Ready, Action::Uncover].repeat(2) {
        phone.act(action);
        screens.push(phone.scene());
        assert_eq!(phone.driver.arrival(), Arrival::Asked);
    }
    let expected = [
        Scene::Placement(P1),
        Scene::Cover(P2),
        Scene::Placement(P2),
        Scene::Cover(P1),
        Scene::Battle(P1),
    ];
    assert_eq!(screens, expected);
}

#[test]
fn the_shooter_sees_the_miss_and_then_the_cover_comes() {
    let mut phone = in_battle(false);
    phone.fire("A1");
    assert_eq!(phone.driver.deadline(), None);
    phone.fire("F6");
    assert_eq!(phone.view().status, Status::TurnOver);
    phone.tell(Input::Hurry);
    assert_eq!((phone.next(), phone.scene()), (1100, Scene::Cover(P2)));
    assert_eq!(phone.driver.arrival(), Arrival::Ending);
    assert_eq!(phone.driver.view(&phone.game), None);
    assert_eq!(phone.driver.deadline(), None);
}

#[test]
fn on_the_table_the_turn_passes_with_no_cover() {
    let mut phone = in_battle(true);
    phone.fire("F6");
    assert_eq!((phone.next(), phone.scene()), (1100, Scene::Battle(P2)));
    assert_eq!(phone.driver.arrival(), Arrival::Surprise);
    phone.watch(false);
    assert_eq!(phone.scene(), Scene::Battle(P2));
}

#[test]
fn putting_the_phone_down_covers_every_screen_that_has_a_fleet() {
    let placing = Phone::open(new_game(1, Firing::Single, Seats::shared(P1, true)));
    for mut phone in [placing, in_battle(false)] {
        phone.watch(false);
        assert_eq!(phone.scene(), Scene::Cover(P1));
        phone.watch(true);
        assert_eq!(phone.scene(), Scene::Cover(P1));
    }
}

#[test]
fn leaving_as_the_turn_ends_brings_the_next_players_cover() {
    let mut phone = in_battle(false);
    phone.fire("F6");
    phone.watch(false);
    assert_eq!(phone.scene(), Scene::Cover(P2));
    phone.watch(true);
    phone.act(Action::Uncover);
    phone.wait(5000);
    assert_eq!(phone.scene(), Scene::Battle(P2));
}

#[test]
fn the_winner_keeps_the_last_screen_and_a_rematch_begins_under_the_cover() {
    let mut phone = in_battle(true);
    phone.fire("F6");
    phone.next();
    for cell in ["A1", "B1", "D1", "F1"] {
        phone.fire(cell);
    }
    assert_eq!(phone.scene(), Scene::Battle(P2));
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Summary));

    phone.change(|game| *game = game.rematch(Ticket { id: 2, seed: 2 }, 1, 0).unwrap());
    assert_eq!((phone.driver.game(), phone.scene()), (2, Scene::Cover(P1)));
}
