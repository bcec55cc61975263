//! The rank and the stamps.

use engine::*;

use crate::{support::*, voyage::won};

const SHIPS: &str = "A1-D1 A3-C3 H1-H3 D6-E6";
const DECKS: &str = "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6";

fn career(ledger: &Ledger) -> Career {
    Career::of(ledger, &Training::default())
}

fn earned(game: &Game, ledger: &Ledger) -> Earned {
    Career::earned_in(game, ledger, &Training::default()).unwrap()
}

/// Against Юнга, with both fleets alike. The shots are both sides'.
fn match_of(id: u64, shots: &str, more: &str) -> Game {
    let text = format!(
        r#"{{"sea_battle":1,"data":{{"id":{id},"names":["",""],"series":[0,0],{more}"placing":null,
        "rules":{{"fleet":"quick","spacing":"apart","extra_shot":true}},"fleets":["{SHIPS}","{SHIPS}"],
        "mode":{{"computer":{{"level":"cadet","strategy":1}}}},"shots":"{shots}"}}}}"#
    );
    save::read(&text).unwrap()
}

fn stamps_for(game: &Game) -> Vec<Stamp> {
    let mut ledger = Ledger::default();
    ledger.count(game);
    earned(game, &ledger).stamps
}

fn daily(id: u64, day: u16) -> Game {
    finished(Game::daily(id, Day(day)), id)
}

#[test]
fn a_game_earns_the_stamps_of_what_was_done_in_it() {
    use Stamp::*;
    let narrow = format!(
        "A1 B1 C1 D1 A8 A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 A8 {}",
        &DECKS[12..]
    );
    for (game, stamps) in [
        (match_of(1, DECKS, ""), vec![Launch, Cadet, Unscathed, Run]),
        (
            match_of(1, DECKS, r#""hints":true,"#),
            vec![Launch, Cadet, Unscathed],
        ),
        (match_of(1, &narrow, ""), vec![Launch, Cadet, LastShip, Run]),
        (match_of(1, &format!("A8 {DECKS}"), ""), vec![Launch]),
        (daily(1, 5), vec![Launch, Daily]),
        (
            finished(Game::challenge(1, Day(5).layout()), 1),
            vec![Launch, Challenge],
        ),
        (
            finished(
                Game::new(Ticket { id: 1, seed: 1 }, Rules::default(), FRIENDS),
                1,
            ),
            vec![Launch, Together],
        ),
    ] {
        assert_eq!(stamps_for(&game), stamps);
    }
}

#[test]
fn a_fleet_that_is_known_from_the_daily_battle_makes_no_marksman() {
    let sink = |mut game: Game| {
        fire(&mut game, &Day(5).layout().cells().to_string());
        stamps_for(&game).contains(&Stamp::Marksman)
    };
    assert!(sink(Game::daily(1, Day(5))) && !sink(Game::practice(1, Day(5))));
}

#[test]
fn the_seventh_day_in_a_row_earns_the_week() {
    let mut ledger = Ledger::default();
    for day in [1, 2, 3, 5, 6, 7, 8, 9, 10, 11] {
        let game = daily(day.into(), day);
        ledger.count(&game);
        let earned = earned(&game, &ledger);
        assert_eq!(earned.stamps.contains(&Stamp::Week), day == 11);
    }
}

#[test]
fn what_a_summary_says_was_gained_is_what_the_career_gains() {
    let (mut ledger, mut promotions) = (Ledger::default(), 0);
    // The later a game ends, the earlier it began.
    for seed in (1..150).rev() {
        let game = if seed % 9 == 0 {
            won(1, seed)
        } else {
            finished(any_game(seed), seed)
        };
        let before = career(&ledger);
        ledger.count(&game);
        let after = career(&ledger);
        let earned = earned(&game, &ledger);
        assert_eq!(after.miles, before.miles + earned.miles, "{seed}");
        assert_eq!(
            after.stamps.len(),
            before.stamps.len() + earned.stamps.len()
        );
        assert_eq!(earned.is_promotion, after.rank() > before.rank());
        promotions += u32::from(earned.is_promotion);

        ledger.count(&game);
        assert_eq!(career(&ledger), after);
    }
    assert!(promotions >= 5 && career(&ledger).stamps.contains(&Stamp::Veteran));
    assert_eq!(save::read(&save::write(&ledger)), Ok(ledger));
}

#[test]
fn two_devices_merge_their_careers_in_either_order_and_only_once() {
    let of = |games: &[Game]| {
        let mut ledger = Ledger::default();
        games.iter().for_each(|game| ledger.count(game));
        ledger
    };
    let games = [
        won(1, 1),
        won(2, 2),
        daily(3, 9),
        won(3, 4),
        won(4, 5),
        match_of(6, DECKS, ""),
    ];
    let (first, second) = (of(&games[..3]), of(&games[2..]));
    for (mut ours, theirs) in [(first.clone(), &second), (second.clone(), &first)] {
        for _ in 0..2 {
            ours.merge(theirs);
            assert_eq!(career(&ours), career(&of(&games)));
        }
        assert!(career(&ours).stamps.contains(&Stamp::Chapter));
    }
}

#[test]
fn an_earlier_releases_history_has_its_rank_at_once() {
    for file in [
        include_str!("samples/release-1/history.json"),
        include_str!("samples/release-2/history.json"),
    ] {
        let history = History::from_text(file).unwrap();
        let mut anew = Ledger::default();
        history.games.iter().for_each(|game| anew.count(game));
        assert_eq!(career(&history.progress.ledger), career(&anew));
        assert!(career(&anew).rank() > Rank::Recruit && career(&anew).stamps.len() > 3);
    }
}

#[test]
fn right_answers_add_miles_and_then_a_stamp() {
    let (ledger, mut training) = (Ledger::default(), Training::default());
    let position = Chart::new(Fleet::Quick, Spacing::Apart).position();
    for day in 0..40 {
        training.note(Answer::new(
            1,
            Day(day),
            Theme::Line,
            &position,
            day % 2 == 1,
        ));
        assert_eq!(Career::of(&ledger, &training).stamps.is_empty(), day < 39);
    }
    assert_eq!(Career::of(&ledger, &training).miles, 20 * 2 + 25);
}

#[test]
fn a_rank_that_later_answers_or_an_import_bring_is_not_the_last_games() {
    let (game, mut ledger, mut training) = (
        match_of(1, &format!("A8 {DECKS}"), ""),
        Ledger::default(),
        Training::default(),
    );
    ledger.count(&game);
    let position = Chart::new(Fleet::Quick, Spacing::Apart).position();
    (0..3).for_each(|day| training.note(Answer::new(2, Day(day), Theme::Line, &position, true)));
    assert_eq!(Career::of(&ledger, &training).rank(), Rank::Seaman);
    assert!(
        !Career::earned_in(&game, &ledger, &training)
            .unwrap()
            .is_promotion
    );

    let mut other = Ledger::default();
    other.count(&match_of(2, &format!("A8 {DECKS}"), ""));
    ledger.merge(&other);
    assert_eq!(career(&ledger).rank(), Rank::Seaman);
    assert!(!earned(&game, &ledger).is_promotion);
}
