//! Other kinds of opponent need nothing of the driver that it lacks: each plays a whole match on
//! the same screens.

use driver::{Hold, Scene};
use engine::{
    Action, Firing, Game, Outcome, Seats,
    Side::{P1, P2},
    Status,
};

use crate::{
    phone::{CADET, Phone, cells, fleet},
    remote,
};

/// Answers the shots that wait, as whoever holds the opponent's fleet would.
fn answer(game: &mut Game) {
    let log = game.log().unwrap();
    let cell = log.unanswered().first().unwrap();
    let outcome = fleet().answer(log.chart(P1), cell);
    game.answer(&[outcome]).unwrap();
}

#[test]
fn a_remote_person_takes_as_long_as_they_like() {
    let mut phone = remote::in_battle(Firing::Single, P1);
    for (ours, theirs) in [("A1", "F6"), ("B1", "E6"), ("D1", "D6"), ("F1", "")] {
        phone.fire(ours);
        phone.wait(600_000);
        assert_eq!(phone.view().status, Status::Fired(cells(ours)));
        phone.change(answer);
        if !theirs.is_empty() {
            phone.wait(600_000);
            assert_eq!(phone.view().status, Status::Waiting);
            phone.fire(theirs);
        }
    }
    phone.wait(600_000);
    assert_eq!(phone.scene(), Scene::Held(Hold::Unchecked));
    phone.change(|game| game.reveal(fleet()).unwrap());
    assert_eq!(phone.scene(), Scene::Summary);
}

#[test]
fn a_call_on_paper_waits_for_its_word_and_a_salvo_is_called_cell_by_cell() {
    let mut phone = Phone::in_battle(Firing::Salvo, Seats::on_paper(CADET));
    phone.opponent = Some(|_| cells("A1 C3 E5"));
    phone.fire(&phone.water(3));
    phone.wait(600_000);
    for cell in cells("A1 C3 E5").iter() {
        assert_eq!(phone.view().status, Status::Called(cell));
        phone.change(|game| game.apply(Action::Answer(Outcome::Miss)).unwrap());
    }
    assert!(phone.view().may_fire());
}

#[test]
fn a_referee_answers_a_run_of_hits_while_the_opponent_is_away() {
    let mut phone = remote::in_battle(Firing::ExtraShot, P1);
    for cell in ["A1", "B1", "F6"] {
        assert!(phone.view().may_fire());
        phone.fire(cell);
        phone.change(answer);
    }
    // The opponent takes a whole turn while this phone is away.
    phone.watch(false);
    for cell in ["A1", "B1", "F6"] {
        phone.fire(cell);
    }
    phone.watch(true);
    assert_eq!(phone.view().incoming().len(), 3);
    for cell in ["D1", "F1"] {
        phone.fire(cell);
        phone.change(answer);
    }
    phone.change(|game| game.reveal(fleet()).unwrap());
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Summary));
}

#[test]
fn a_scripted_level_is_asked_as_the_computer_is() {
    let mut phone = Phone::in_battle(Firing::ExtraShot, Seats::against(CADET));
    phone.opponent = Some(|turn| {
        let script = cells("A1 B1 D1 F1") & turn.position.untried();
        script.first().unwrap().into()
    });
    phone.fire(&phone.water(1));
    assert_eq!([(); 4].map(|()| phone.next()), [750; 4]);
    assert_eq!(phone.view().status, Status::Over { winner: P2 });
    assert_eq!((phone.next(), phone.scene()), (1600, Scene::Summary));
}
