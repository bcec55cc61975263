use engine::{link::Link, *};

use crate::support::*;

const SHIPS: &str = "A1-D1 A3-C3 H1-H3 D6-E6";
const RULES: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};

fn won(id: u64, has_hints: bool) -> Game {
    let mut game = duel(id, RULES, SHIPS);
    if has_hints {
        game.apply(Action::Hint).unwrap();
        game = save::read(&save::write(&game)).unwrap();
    }
    assert_eq!(view(&game).has_hints, has_hints);
    fire(&mut game, "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6");
    game
}

#[test]
fn a_win_with_hints_counts_but_sets_no_record() {
    let (mut ledger, game) = (Ledger::default(), won(1, true));
    let level = game.seats().level().unwrap();
    ledger.count(&game);
    assert_eq!(ledger.wins(&Opponent::Computer(level)), [1, 0]);
    assert_eq!(ledger.record(level, RULES), None);
    ledger.count(&won(2, false));
    assert_eq!(ledger.record(level, RULES).unwrap().game, 2);
}

#[test]
fn the_mark_stays_in_a_save_and_a_link_but_not_in_the_rematch() {
    for has_hints in [false, true] {
        let game: Game = save::read(&save::write(&won(1, has_hints))).unwrap();
        let link = Link::Review(game.record().unwrap());
        let Ok(Link::Review(record)) = format!("#{}", link.fragment()).parse::<Link>() else {
            panic!("the link must open");
        };
        assert_eq!(record.has_hints(), has_hints);
        let mut rematch = game.rematch(Ticket { id: 2, seed: 2 }, 1, 0).unwrap();
        rematch.apply(Action::Ready).unwrap();
        assert!(!view(&rematch).has_hints);
    }
}

#[test]
fn only_a_match_against_the_computer_has_hints() {
    assert_eq!(
        Game::daily(1, Day(1)).apply(Action::Hint),
        Err(Refusal::WrongPhase)
    );
}
