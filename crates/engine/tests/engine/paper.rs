//! A match with the person's fleet on paper.

use engine::{link::Link, *};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::*;

const COMPUTER: Computer = Computer {
    foe: engine::Foe::Level(Level::Admiral),
    strategy: 1,
    plan: 7,
};

fn on_paper(rules: Rules, seed: u64) -> Game {
    Game::new(Ticket { id: seed, seed }, rules, Seats::on_paper(COMPUTER))
}

/// A small game in which the person always misses the turn away, and the computer calls these cells.
fn after(spacing: Spacing, answers: &[(&str, Word)]) -> Game {
    let rules = Rules {
        fleet: "8x8:3,2,2".parse().unwrap(),
        spacing,
        firing: Firing::Single,
    };
    let mut game = on_paper(rules, 1);
    for &(cell, word) in answers {
        call(&mut game, cell);
        say(&mut game, cell, word);
    }
    game
}

fn call(game: &mut Game, cell: &str) {
    let own = game
        .log()
        .unwrap()
        .chart(Side::P1)
        .untried()
        .first()
        .unwrap();
    for (side, cell) in [(Side::P1, own), (Side::P2, at(cell))] {
        game.apply(Action::Salvo {
            side,
            cells: cell.into(),
        })
        .unwrap();
    }
}

fn say(game: &mut Game, cell: &str, word: Word) {
    game.apply(game.readings(at(cell), word)[0].action).unwrap();
}

fn sinkings(game: &Game, cell: &str) -> Vec<String> {
    let ship = |reading: Reading| match reading.outcome {
        Outcome::Sunk(ship) => ship.to_string(),
        other => panic!("{other:?}"),
    };
    game.readings(at(cell), Word::Sunk)
        .into_iter()
        .map(ship)
        .collect()
}

fn top_row(game: &Game) -> String {
    let line = game.log().unwrap().chart(Side::P2).to_string();
    line.rsplit(' ').next().unwrap()[..8].to_owned()
}

#[test]
fn the_computers_shot_waits_for_the_persons_word() {
    let mut game = after(Spacing::Apart, &[]);
    assert!(game.placing().is_none());
    assert_eq!(
        game.apply(Action::Answer(Outcome::Miss)),
        Err(Refusal::WrongPhase)
    );
    call(&mut game, "C3");
    let view = game.view(Side::P1).unwrap();
    assert_eq!(
        (view.called(), view.fleet, game.computer_turn()),
        (Some(at("C3")), None, None)
    );
    say(&mut game, "C3", Word::Hit);
    assert!(game.view(Side::P1).unwrap().may_fire());
}

#[test]
fn only_a_fleet_on_paper_takes_words() {
    let mut game = Game::new(Ticket { id: 1, seed: 1 }, Rules::default(), CADET);
    game.apply(Action::Ready).unwrap();
    let (cell, outcome) = (Cell::A1, Outcome::Miss);
    for action in [Action::Answer(outcome), Action::Correct { cell, outcome }] {
        assert_eq!(game.apply(action), Err(Refusal::WrongPhase));
    }
}

#[test]
fn a_sinking_is_of_the_whole_run_unless_ships_may_touch() {
    let hits = [("A1", Word::Hit), ("B1", Word::Hit)];
    for (spacing, ships) in [
        (Spacing::Apart, &["A1-C1"][..]),
        (Spacing::Touching, &["A1-C1", "B1-C1"]),
    ] {
        let mut game = after(spacing, &hits);
        call(&mut game, "C1");
        assert_eq!(sinkings(&game, "C1"), ships);
    }
    let mut game = after(Spacing::Apart, &[]);
    call(&mut game, "C1");
    assert!(sinkings(&game, "C1").is_empty());
}

#[test]
fn a_correction_keeps_the_turns_and_takes_the_call_back() {
    let mut game = after(
        Spacing::Apart,
        &[("A1", Word::Miss), ("B1", Word::Hit), ("C1", Word::Sunk)],
    );
    assert_eq!(top_row(&game), "o22o....");
    call(&mut game, "H8");
    assert_eq!(sinkings(&game, "A1"), ["A1-C1"]);
    say(&mut game, "A1", Word::Sunk);

    assert_eq!(top_row(&game), "333o....");
    let log = game.log().unwrap();
    assert_eq!((log.shots().len(), log.tally(Side::P2).hits), (7, 3));
    assert_eq!(
        game.computer_turn().unwrap().position,
        log.chart(Side::P2).position()
    );
    assert!(log.chart_at(Side::P2, 6).to_string().contains(" o22o...."));

    say(&mut game, "C1", Word::Miss);
    assert_eq!(top_row(&game), "xxo.....");
    let never_called = Action::Correct {
        cell: at("H7"),
        outcome: Outcome::Hit,
    };
    assert_eq!(
        game.apply(never_called),
        Err(Refusal::FalseAnswer(at("H7")))
    );
}

/// A person who now and then says a wrong word, and corrects it before the next.
#[test]
fn whole_matches_with_slips_are_saved_shared_and_replayed_and_set_no_record() {
    let (mut corrected, mut won) = (0, 0);
    for seed in 0..60 {
        let rng = &mut rng(seed);
        let rules = any_rules(rng);
        let fleet = Layout::random(rules.fleet, rules.spacing, rng);
        let (mut game, mut asked) = (on_paper(rules, seed), Vec::new());
        while !game.is_finished() {
            let view = game.view(Side::P1).unwrap();
            if let Some(cell) = view.called() {
                let truth = fleet.answer(&view.own.unwrap(), cell);
                let slip = *[Outcome::Miss, Outcome::Hit].choose(rng).unwrap();
                let has_slipped = slip != truth
                    && rng.random_ratio(1, 5)
                    && game.apply(Action::Answer(slip)).is_ok();
                let word = game
                    .readings(cell, truth.into())
                    .into_iter()
                    .find(|it| it.outcome == truth);
                game.apply(word.unwrap().action).unwrap();
                corrected += usize::from(has_slipped);
            } else {
                let cells = any_shots(game.log().unwrap(), rng);
                asked.extend(game.computer_turn().map(|turn| turn.position));
                game.apply(Action::Salvo {
                    side: game.turn(),
                    cells,
                })
                .unwrap();
            }
            assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));
        }
        let record = game.record().unwrap();
        let link = format!("#{}", Link::Review(record.clone()).fragment());
        assert_eq!(link.parse(), Ok(Link::Review(record.clone())));
        // The honesty check must see what the computer saw.
        let before =
            |salvo: std::ops::Range<usize>| record.chart_before(Side::P2, salvo.start).position();
        assert_eq!(
            record.salvos(Side::P2).map(before).collect::<Vec<_>>(),
            asked
        );

        let known = record.layout(Side::P1).map(Layout::cells);
        assert_eq!(known, (record.winner() == Side::P2).then(|| fleet.cells()));

        let mut ledger = Ledger::default();
        ledger.count(&game);
        assert_eq!(ledger.record(Level::Admiral, rules), None);
        won += usize::from(record.winner() == Side::P1);
        let rematch = game.rematch(Ticket { id: 99, seed }, 1, seed).unwrap();
        assert!(rematch.seats().is_on_paper());
    }
    assert!(corrected > 100 && won > 10, "{corrected} and {won}");
}

#[test]
fn a_miss_that_was_a_hit_is_found_from_either_side_of_the_sinking() {
    let mut game = after(
        Spacing::Apart,
        &[("A1", Word::Miss), ("B2", Word::Miss), ("H8", Word::Miss)],
    );
    let chart = game.log().unwrap().chart(Side::P2);
    assert_eq!(chart.against_sinking(at("B1")).to_string(), "A1 B2");

    for (cell, word) in [("B1", Word::Hit), ("C1", Word::Sunk)] {
        call(&mut game, cell);
        say(&mut game, cell, word);
    }
    say(&mut game, "A1", Word::Hit);
    assert_eq!(top_row(&game), "333o....");
}
