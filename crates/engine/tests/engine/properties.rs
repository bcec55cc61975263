//! What holds after any actions at all, in every mode and under every rule set.

use engine::{link::Link, *};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::support::*;

fn any_action(game: &Game, rng: &mut Pcg32) -> Action {
    let cell = pick(Fleet::Classic.board(), rng);
    let ship = rng.random_range(0..11u8).into();
    let side = if rng.random() { Side::P1 } else { Side::P2 };
    match rng.random_range(0..40) {
        0 => Action::Ready,
        1 => Action::Edit(Edit::Shuffle { seed: rng.random() }),
        2..8 => Action::Edit(Edit::Move { ship, origin: cell }),
        8..14 => Action::Edit(Edit::MoveOver { ship, cell }),
        14..20 => Action::Edit(Edit::Rotate { ship, pivot: cell }),
        20..24 => Action::Pass,
        24..28 => Action::Uncover,
        28..34 => Action::Salvo {
            side,
            cells: cell.into(),
        },
        _ => {
            let log = game.log();
            let cells = log.map_or(cell.into(), |log| any_shots(log, rng));
            Action::Salvo { side, cells }
        }
    }
}

/// Every kind of game under the usual rules, and many under rules drawn at random.
fn games() -> impl Iterator<Item = Game> {
    (0..3).flat_map(every_game).chain((1..=150).map(any_game))
}

/// Calls `check` with the game before and after each action that it takes, until it is over.
fn walk(check: impl Fn(&Game, &Game)) {
    for mut game in games() {
        let mut rng = rng(game.id());
        while !game.is_finished() {
            let before = game.clone();
            match game.apply(any_action(&before, &mut rng)) {
                Ok(()) => check(&before, &game),
                Err(_) => assert_eq!(game, before, "a refused action changes nothing"),
            }
        }
    }
}

#[test]
fn every_state_is_legal_and_survives_a_save() {
    walk(|_, game| {
        let text = save::write(game);
        let resumed: Game = save::read(&text).unwrap();
        assert_eq!(save::write(&resumed), text);
        if !game.seats().is_shared() {
            assert_eq!(&resumed, game);
        } else if resumed.viewer().is_some() {
            assert_eq!(resumed.placing(), None, "friends resume under the cover");
            assert_eq!(view(&resumed).fleet, None);
        }
    });
}

#[test]
fn one_friends_fleet_never_follows_the_others_without_the_cover() {
    let fleet_shown = |game: &Game| {
        let side = game.viewer()?;
        let in_battle = game.view(side).is_some_and(|view| view.fleet.is_some());
        (game.placing().is_some() || in_battle).then_some(side)
    };
    walk(|before, after| {
        if let (Some(earlier), Some(later)) = (fleet_shown(before), fleet_shown(after)) {
            assert_eq!(earlier, later);
        }
    });
}

#[test]
fn every_match_ends_with_one_winner_and_takes_no_more_actions() {
    walk(|_, game| {
        let Some(record) = game.record() else { return };
        assert!(record.chart(record.winner()).is_finished());
        assert!(!record.chart(record.winner().other()).is_finished());
        assert_eq!(record.shots().last().unwrap().side, record.winner());
        let mut rng = rng(0);
        assert!((0..100).all(|_| game.clone().apply(any_action(game, &mut rng)).is_err()));
    });
}

#[test]
fn no_dimmed_or_marked_cell_hides_a_ship_and_the_record_replays() {
    for game in games() {
        let game = finished(game, 5);
        let record = game.record().unwrap();
        for &side in record.seats().shooters() {
            let ships = record.layout(side.other()).unwrap().cells();
            let shots = record.tally(side).shots.into();
            for chart in (0..=shots).map(|shots| record.chart_after(side, shots)) {
                assert!(!chart.dimmed().meets(ships));
                assert!(
                    ships
                        .iter()
                        .all(|cell| !matches!(chart.mark(cell), Mark::Clear | Mark::Miss))
                );
                assert_eq!(chart.position().to_string().parse(), Ok(chart.position()));
            }
            assert_eq!(&record.chart_after(side, shots), record.chart(side));
        }

        let link = Link::Review(record.clone());
        assert!(
            link.fragment().len() <= 265,
            "room is left for the address within 400 characters"
        );
        assert_eq!(format!("#{}", link.fragment()).parse::<Link>(), Ok(link));
    }
}

#[test]
fn a_history_under_random_rules_survives_its_file_and_each_fleet_its_challenge() {
    let mut history = History {
        games: (1..=300).map(|id| finished(any_game(id), id)).collect(),
        ..History::default()
    };
    for game in &history.games {
        history.progress.ledger.count(game);
        let layout = game.record().unwrap().layout(Side::P2).unwrap().clone();
        let draft = challenges_of(layout.clone());
        assert_eq!(save::read(&save::write(&draft)), Ok(draft));
        let link = Link::Challenge(layout);
        assert_eq!(format!("#{}", link.fragment()).parse::<Link>(), Ok(link));
    }
    let file = save::write(&history);
    let read: History = save::read(&file).unwrap();
    assert_eq!(read.progress.ledger, history.progress.ledger);
    let records = |history: &History| history.games.iter().map(Game::record).collect::<Vec<_>>();
    assert_eq!(records(&read), records(&history));
}

#[test]
fn a_ship_moves_just_where_there_is_room_and_always_turns() {
    let (mut done, mut refused) = (0, 0);
    for seed in 0..200 {
        let rng = &mut rng(seed);
        let Rules { fleet, spacing, .. } = any_rules(rng);
        let layout = Layout::random(fleet, spacing, rng);
        for (ship, old) in layout.ships().iter().enumerate() {
            let others = spacing.claim(layout.cells() - old.cells());
            let (pivot, cell) = (pick(old.cells(), rng), pick(fleet.board(), rng));
            let is_turned = |new: Ship| new.heading() != old.heading() || new.length() == 1;
            let is_over = |new: Ship| new.heading() == old.heading() && new.cells().contains(cell);
            for (edit, is_wanted) in [
                (
                    Edit::Rotate { ship, pivot },
                    &is_turned as &dyn Fn(Ship) -> bool,
                ),
                (Edit::MoveOver { ship, cell }, &is_over),
            ] {
                let mut spots = Ship::placements(fleet, old.length());
                if spots.any(|spot| is_wanted(spot) && !others.meets(spot.cells())) {
                    assert!(is_wanted(layout.edited(edit).unwrap().ships()[ship]));
                    done += 1;
                } else if matches!(edit, Edit::Rotate { .. }) {
                    assert!(is_wanted(layout.edited(edit).unwrap().ships()[ship]));
                } else {
                    assert_eq!(layout.edited(edit), Err(LayoutError::NoRoom));
                    refused += 1;
                }
            }
        }
    }
    assert!(done > 200 && refused > 200, "{done} and {refused}");
}
