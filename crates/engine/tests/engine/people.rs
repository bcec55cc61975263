//! A score stays with its person, and a result with its sender.

use engine::*;

use crate::support::*;

fn named(p1: &str, p2: &str) -> BySide<String> {
    BySide::new(p1.into(), p2.into())
}

/// An online match that the friend has resigned, with their fleet not shown.
fn won_against(id: u64, friend: u64, name: &str) -> Game {
    let mut game = Game::remote(
        id,
        Firing::Single,
        Side::P1,
        Day(1).layout(),
        BySide::default(),
    )
    .with_names(named("", name))
    .with_friend(Some(Person(friend)));
    for action in [
        Action::Ready,
        Action::Begin { starter: Side::P1 },
        Action::Resign { side: Side::P2 },
    ] {
        game.apply(action).unwrap();
    }
    save::read(&save::write(&game)).unwrap()
}

#[test]
fn unnamed_friends_are_two_and_a_renamed_one_is_one() {
    let mut ledger = Ledger::default();
    for (id, friend, name) in [
        (1, 7, ""),
        (2, 8, ""),
        (3, 7, "Боря"),
        (4, 7, "Борис"),
        (5, 7, ""),
    ] {
        ledger.count(&won_against(id, friend, name));
    }
    let ledger: Ledger = save::read(&save::write(&ledger)).unwrap();
    let scores = [7, 8].map(|id| {
        (
            ledger.name_of(Person(id)),
            ledger.wins(&Opponent::Remote(Person(id))),
        )
    });
    assert_eq!(scores, [("Борис", [4, 0]), ("", [1, 0])]);
}

#[test]
fn a_result_that_is_annulled_stays_so_in_every_copy() {
    let (mut ledger, game) = (Ledger::default(), won_against(1, 7, ""));
    ledger.count(&game);
    let mut copy = ledger.clone();
    ledger.annul(1);
    ledger.count(&game);
    copy.merge(&ledger);
    assert!(ledger.remote_friends().is_empty() && copy == ledger);
}

#[test]
fn two_at_one_phone_take_their_wins_with_them_when_they_swap_seats() {
    let ticket = |id| Ticket { id, seed: id };
    let first = finished(
        Game::new(ticket(1), Rules::default(), FRIENDS).with_names(named("Аня", "Боря")),
        1,
    );
    let wins = first.series();
    let swapped = BySide::from_fn(|side| wins[side.other()]);
    for (names, expected) in [
        (named("Боря", "Аня"), swapped),
        (named("Боря", "Анна"), swapped),
        (named("Анна", "Боря"), wins),
        (named("Боря", "Боря"), wins),
    ] {
        let next = first.rematch(ticket(2), 1, 0).unwrap().with_names(names);
        let next: Game = save::read(&save::write(&next)).unwrap();
        assert_eq!(next.series(), expected);
        let next = finished(next, 2);
        assert_eq!(
            next.rematch(ticket(3), 1, 0).unwrap().series(),
            next.series()
        );
    }
}

#[test]
fn a_third_persons_score_is_kept_beside_the_duel_and_takes_no_place_in_it() {
    let from = |id, name: &str| Sender {
        person: Some(Person(id)),
        name: name.into(),
    };
    let result = |seed| {
        finished(Game::challenge(0, Day(2).layout()), seed)
            .record()
            .unwrap()
    };
    let mut game = finished(
        Game::challenge(1, Day(1).layout()).sent_by(&from(7, "Аня"), Some(DuelId(5))),
        1,
    );
    let mut changed_browser = game.clone();
    (changed_browser.add_score(&from(8, "Аня"), &result(1))).unwrap();
    changed_browser.take_as_friends(&from(8, "Аня"));
    assert_eq!(changed_browser.rival(), Some(result(1)));
    assert!(changed_browser.other_results().is_empty());

    for (sender, seed) in [
        (from(8, "Аня"), 1),
        (from(8, "Аня"), 2),
        (from(7, "Анна"), 3),
    ] {
        game.add_score(&sender, &result(seed)).unwrap();
    }
    let game: Game = save::read(&save::write(&game)).unwrap();
    assert_eq!(
        (game.rival(), &*game.names()[Side::P2]),
        (Some(result(3)), "Анна")
    );
    assert_eq!(game.other_results(), [(from(8, "Аня"), result(1))]);
}

#[test]
fn a_name_is_cut_between_characters_by_one_limit() {
    let family = "👨‍👩‍👧‍👦";
    for (typed, kept) in [
        (family.repeat(6), family.repeat(6)),
        (
            format!("a{}", family.repeat(9)),
            format!("a{}", family.repeat(6)),
        ),
        ("й\u{301}".repeat(30), "й\u{301}".repeat(20)),
    ] {
        assert_eq!(
            [cut_name(&typed), friends_name(&typed)],
            [kept.clone(), kept]
        );
    }
}
