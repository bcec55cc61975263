//! What versions 2 and 3 of the formats add.

use engine::{
    save::{Cause, Document, ReadError},
    *,
};

use crate::support::*;

const SALVO: &str = include_str!("samples/salvo-v2.json");
const WAITING: &str = include_str!("samples/waiting-v3.json");

#[test]
fn a_salvo_at_a_remote_custom_fleet_resumes_unanswered() {
    let game: Game = save::read(WAITING).unwrap();
    let view = view(&game);
    assert_eq!(
        view.status,
        Status::Fired(Cells::from_iter([at("C3"), at("E3")]))
    );
    assert_eq!(
        (view.side, view.enemy.position().afloat()),
        (Side::P2, &[3, 1][..])
    );
    assert_eq!(save::write(&game), in_version(WAITING, Game::VERSION));
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged() {
    for (sound, broken, cause) in [
        ("F6=F6", "F6=o", "the answer to F6 is false"),
        ("B1=A1-B1", "B1=A1-C1", "the answer to B1 is false"),
        ("C3 E3", "C3", "another number of shots"),
        ("C3 E3", "C3=o E3", "another number of shots"),
        ("C3 E3", "C3 E3, D5 D6", "has not been answered"),
        (r#"["","A1"#, r#"["D6-F6 A1-B1 F1","A1"#, "another phase"),
        (r#""starter":"p2""#, r#""starter":null"#, "another phase"),
        ("6x6:3", "6x6:7", "1 to 5 cells"),
    ] {
        let error = save::read::<Game>(&WAITING.replace(sound, broken)).unwrap_err();
        let damage = damage(error);
        assert!(damage.contains(cause), "{broken}: {damage}");
    }
}

#[test]
fn a_resignation_survives_a_save_and_a_link() {
    let mut resigned = duel(1, Rules::default(), "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    resigned.apply(Action::Resign { side: Side::P1 }).unwrap();
    assert_eq!(save::read(&save::write(&resigned)).as_ref(), Ok(&resigned));

    let link = link::Link::Review(resigned.record().unwrap());
    let fragment = link.fragment();
    assert_eq!(format!("#{fragment}").parse(), Ok(link));
}

#[test]
fn a_history_of_every_kind_of_game_survives_its_file() {
    let mut history = History {
        games: Vec::new(),
        ..History::default()
    };
    for (id, game) in (1..).zip(every_game(0)) {
        let game = save::write(&finished(game, id)).replace(r#""id":0"#, &format!(r#""id":{id}"#));
        history.games.push(save::read(&game).unwrap());
        history.progress.ledger.count(history.games.last().unwrap());
    }
    let file = save::write(&history);
    assert!(file.starts_with(r#"{"sea_battle":5,"#) && file.contains("salvo_records"));
    assert_eq!(save::read(&file), Ok(history));
}

#[test]
fn salvos_have_records_of_their_own() {
    let rules = Rules {
        fleet: "5x5:1".parse().unwrap(),
        spacing: Spacing::Apart,
        firing: Firing::Salvo,
    };
    let mut game = duel(1, rules, "C3");
    fire(&mut game, "C3");
    let mut ledger = Ledger::default();
    ledger.count(&game);
    assert_eq!(
        ledger.record(Level::Cadet, rules),
        Some(Score { shots: 1, game: 1 })
    );
    assert_eq!(
        ledger.record(
            Level::Cadet,
            Rules {
                firing: Firing::Single,
                ..rules
            }
        ),
        None
    );
}

#[test]
fn a_game_of_version_2_still_opens() {
    let game: Game = save::read(SALVO).unwrap();
    assert_eq!(game.seats().computer(Side::P2).unwrap().plan, 77);
    assert_eq!(game.record().unwrap().winner(), Side::P1);
    assert_eq!(save::write(&game), in_version(SALVO, Game::VERSION));
}

#[test]
fn a_bad_fleet_gets_its_cause_in_every_document() {
    fn check<T: Document + std::fmt::Debug>(document: &T) {
        let with = |fleet| save::write(document).replace("6x6:3,2,1", fleet);
        for (fleet, error) in [
            ("huge", FleetError::Unknown),
            ("11x11:3,2,1", FleetError::Size),
            ("6x6:1,1,1,1,1,1,1,1,1,1,1", FleetError::ShipCount),
            ("6x6:6,2,1", FleetError::Length),
            ("6x6:4,3,3,2,2,2,1,1,1,1", FleetError::NoRoom),
        ] {
            let Err(ReadError::Damaged(damage)) = save::read::<T>(&with(fleet)) else {
                panic!("{}", with(fleet))
            };
            assert_eq!(damage.cause, Cause::Fleet(error), "{}", with(fleet));
        }
        let respelt = save::read::<T>(&with("6 × 6: 1, 2, 3")).unwrap();
        assert_eq!(save::write(&respelt), save::write(document));
    }

    let game: Game = save::read(SALVO).unwrap();
    let mut ledger = Ledger::default();
    ledger.count(&game);
    let layout = game.record().unwrap().layout(Side::P1).unwrap().clone();
    check(&game);
    check(&challenges_of(layout));
    check(&ledger);
    check(&History {
        progress: Progress {
            ledger,
            ..Progress::default()
        },
        games: Vec::new(),
        ..History::default()
    });
    check(&History {
        games: vec![game],
        ..History::default()
    });
}
