//! The rules, by example.

use engine::*;

use crate::support::*;

const APART: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};
const TOUCHING: Rules = Rules {
    spacing: Spacing::Touching,
    ..APART
};
const SHIPS: &str = "A1-D1 A3-C3 H1-H3 D6-E6";
const ALL_DECKS: &str = "A1 B1 C1 D1 A3 B3 C3 H1 H2 H3 D6 E6";

/// `o` a miss, `~` marked water, `x` a hit, `#` sunk, `-` dimmed.
#[track_caller]
fn assert_chart(chart: &Chart, picture: &str) {
    let symbol = |cell| match chart.mark(cell) {
        Mark::Untried if chart.dimmed().contains(cell) => '-',
        Mark::Untried => '.',
        Mark::Miss => 'o',
        Mark::Clear => '~',
        Mark::Hit => 'x',
        Mark::Sunk => '#',
    };
    let symbols: Vec<char> = chart.fleet().board().iter().map(symbol).collect();
    let rows: Vec<String> = symbols.chunks(8).map(String::from_iter).collect();
    assert_eq!(rows, picture.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn sinking_marks_the_water_around_and_dims_what_is_too_tight() {
    let mut game = duel(1, APART, SHIPS);
    fire(&mut game, "D6 E6 A1 C8 H8 F8");
    assert_chart(
        &view(&game).enemy,
        "x.......
         ........
         ........
         ........
         ..~~~~..
         ..~##~..
         ..~~~~..
         ..o--o..",
    );
}

#[test]
fn of_two_ships_side_by_side_only_the_sunk_one_turns_sunk() {
    let mut game = duel(1, TOUCHING, "A1-D1 A2-C2 H1-H3 D6-E6");
    fire(&mut game, "A1 B1 A2 B2 C2");
    assert_chart(
        &view(&game).enemy,
        "xx......
         ###.....
         ........
         ........
         ........
         ........
         ........
         ........",
    );
}

#[test]
fn a_hit_keeps_the_turn_only_with_the_extra_shot() {
    for (firing, next) in [(Firing::ExtraShot, Side::P1), (Firing::Single, Side::P2)] {
        let mut game = duel(1, Rules { firing, ..APART }, SHIPS);
        fire(&mut game, "A1");
        assert_eq!(turn(&game), next);
    }
}

#[test]
fn known_cells_and_shots_out_of_turn_are_refused() {
    let mut game = duel(1, APART, SHIPS);
    fire(&mut game, "H8 H8 A1 D6 E6");
    for cell in ["H8", "A1", "D6", "C5", "J10"].map(at) {
        assert_eq!(
            game.apply(Action::Salvo {
                side: Side::P1,
                cells: cell.into()
            }),
            Err(Refusal::NoTarget(cell))
        );
    }
    assert_eq!(
        game.apply(Action::Salvo {
            side: Side::P2,
            cells: at("B8").into()
        }),
        Err(Refusal::OutOfTurn)
    );
}

#[test]
fn the_last_sinking_wins_with_no_reply() {
    let mut game = duel(
        1,
        Rules {
            firing: Firing::Single,
            ..APART
        },
        SHIPS,
    );
    for cell in ALL_DECKS.split(' ') {
        fire(&mut game, cell);
        if game.record().is_none() {
            fire(&mut game, cell);
        }
    }
    let record = game.record().unwrap();
    assert_eq!(record.winner(), Side::P1);
    assert_eq!(
        record.tally(Side::P2),
        Tally {
            shots: 11,
            hits: 11,
            longest_run: 11
        }
    );
    assert_eq!(
        game.apply(Action::Salvo {
            side: Side::P2,
            cells: at("E6").into()
        }),
        Err(Refusal::WrongPhase)
    );
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_marks_the_water_afterwards() {
    let mut game = duel(
        1,
        Rules {
            firing: Firing::Salvo,
            ..APART
        },
        SHIPS,
    );
    let salvo = |side, cells: &str| Action::Salvo {
        side,
        cells: cells.split(' ').map(at).collect(),
    };
    assert_eq!(view(&game).status, Status::Aiming { shots: 4 });
    assert_eq!(
        game.apply(salvo(Side::P1, "D6 E6 F6")),
        Err(Refusal::WrongCount)
    );
    game.apply(salvo(Side::P1, "D6 E6 F6 A1")).unwrap();
    let marks = ["A1", "E6", "F6", "F7"].map(|cell| view(&game).enemy.mark(at(cell)));
    assert_eq!(marks, [Mark::Hit, Mark::Sunk, Mark::Miss, Mark::Clear]);

    assert_eq!(view(&game).status, Status::Waiting);
    assert_eq!(
        game.apply(salvo(Side::P2, "A8 B8 C8 D8")),
        Err(Refusal::WrongCount)
    );
    game.apply(salvo(Side::P2, "A8 B8 C8")).unwrap();
    let turns: Vec<_> = game
        .log()
        .unwrap()
        .turns()
        .map(|turn| (turn.side, turn.shots.len()))
        .collect();
    assert_eq!(turns, [(Side::P1, 4), (Side::P2, 3)]);
}

#[test]
fn a_view_says_what_its_screen_may_show_and_do() {
    let after_a_miss = |mut game: Game| {
        let mut rng = rng(1);
        while !game
            .log()
            .is_some_and(|log| log.shots().iter().any(|shot| !shot.outcome.is_hit()))
        {
            game.apply(legal_action(&game, &mut rng).unwrap()).unwrap();
        }
        let view = view(&game);
        (
            view.status,
            view.own.is_some(),
            view.fleet.is_some(),
            view.changes_hands,
        )
    };
    let new = |seats| Game::new(Ticket { id: 1, seed: 1 }, APART, seats);
    assert_eq!(
        after_a_miss(new(CADET)),
        (Status::Waiting, true, true, false)
    );
    assert_eq!(
        after_a_miss(new(FRIENDS)),
        (Status::TurnOver, true, true, true)
    );
    assert_eq!(
        after_a_miss(new(TABLE)),
        (Status::TurnOver, true, false, true)
    );
    assert_eq!(
        after_a_miss(Game::daily(1, Day(1))),
        (Status::Aiming { shots: 1 }, false, false, false)
    );
}

#[test]
fn a_custom_fleet_keeps_to_its_limits_and_to_one_spelling() {
    let read = |text: &str| text.parse::<Fleet>().map(|fleet| fleet.to_string());
    assert_eq!(read("6x6:1,3,2,1").as_deref(), Ok("6x6:3,2,1,1"));
    assert_eq!(read("8x8:2,3,3,4").as_deref(), Ok("quick"));
    assert_eq!(read(" Notebook ").as_deref(), Ok("notebook"));
    for text in [
        "6 x 6 : 3, 2, 1",
        "6X6:1,2,3",
        "6×6:2,3,1",
        "6х6:3,2,1",
        "6Х6:3,2,1",
    ] {
        assert_eq!(read(text).as_deref(), Ok("6x6:3,2,1"), "{text}");
    }
    for (text, error) in [
        ("tiny", FleetError::Unknown),
        ("4x4:2", FleetError::Size),
        ("6x7:2", FleetError::Size),
        ("11x11:2", FleetError::Size),
        ("9x9:1,1,1,1,1,1,1,1,1,1,1", FleetError::ShipCount),
        ("9x9:6", FleetError::Length),
        ("9x9:", FleetError::ShipCount),
        ("9x9:3,,2", FleetError::Length),
        ("9x9:3,a", FleetError::Length),
        ("9:3", FleetError::Size),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}

#[test]
fn the_tally_counts_a_sides_own_shots() {
    let mut game = duel(1, APART, SHIPS);
    fire(&mut game, "A1 B1 H8 A1 H8");
    assert_eq!(
        view(&game)
            .incoming()
            .iter()
            .map(|shot| shot.cell)
            .collect::<Vec<_>>(),
        [at("A1"), at("H8")]
    );
    fire(&mut game, &ALL_DECKS[6..]);
    let tally = game.record().unwrap().tally(Side::P1);
    assert_eq!(
        tally,
        Tally {
            shots: 13,
            hits: 12,
            longest_run: 10
        }
    );
    assert_eq!(tally.accuracy(), 92);
}

#[test]
fn friends_get_the_cover_between_placements_and_before_the_first_shot() {
    let mut game = Game::new(Ticket { id: 1, seed: 1 }, APART, FRIENDS);
    game.apply(Action::Ready).unwrap();
    assert_eq!(covered_for(&game), Some(Side::P2));
    game.apply(Action::Uncover).unwrap();
    game.apply(Action::Ready).unwrap();
    assert_eq!(covered_for(&game), Some(Side::P1));
}

#[test]
fn a_rematch_swaps_the_starter_and_carries_the_series() {
    let ticket = Ticket { id: 1, seed: 1 };
    let first = finished(
        Game::new(ticket, APART, FRIENDS).with_names(BySide::new("Аня".into(), String::new())),
        1,
    );
    let second = first.rematch(ticket, 1, 0).unwrap();
    assert_eq!(second.seats(), Seats::shared(Side::P2, false));
    assert_eq!(
        (second.series(), second.names()),
        (first.series(), first.names())
    );

    let second = finished(second, 2);
    assert_eq!(second.record().unwrap().shots()[0].side, Side::P2);
    assert_eq!(second.series().iter().sum::<u16>(), 2);
}

#[test]
fn a_position_forgets_the_order_of_its_marks() {
    // Two ships in a square read the same whether they lay across or down.
    let rest = "J1-J4 H1-H3 F1-F3";
    let position = |ships: &str, shots| {
        let rules = Rules {
            fleet: Fleet::Notebook,
            ..TOUCHING
        };
        let mut game = duel(1, rules, &format!("{rest} {ships} A9-B9 D9 F9 H9 J9"));
        fire(&mut game, shots);
        view(&game).enemy.position()
    };
    assert_eq!(
        position("A1-B1 A2-B2", "A1 B1 A2 B2"),
        position("A1-A2 B1-B2", "B2 B1 A1 A2")
    );
}

#[test]
fn the_daily_fleet_never_changes() {
    // 1 January 1970, 25 December 2026 and 29 February 2028.
    let fleets = [0, 20812, 21243].map(|day| Day(day).layout().to_string());
    assert_eq!(
        fleets,
        [
            "C3-C7 F5-F8 C10-E10 J5-J7 H7-H8",
            "F8-J8 D10-G10 H3-J3 A4-A6 D7-D8",
            "E1-I1 A1-A4 A6-C6 F4-F6 G8-H8"
        ]
    );
}

#[test]
fn cells_ships_and_positions_are_stored_as_they_are_written() {
    let json =
        r#"["C7","A1 J10",["B2-B4",null],"5x5:2 apart x..../...../...../...../.....",[1,2]]"#;
    type All = (Cell, Cells, Vec<Option<Ship>>, Position, BySide<u8>);
    let all: All = serde_json::from_str(json).unwrap();
    assert_eq!((all.0.index(), all.1.len(), all.4[Side::P2]), (62, 2, 2));
    assert_eq!(serde_json::to_string(&all).unwrap(), json);
}

#[test]
fn a_text_that_is_no_cell_ship_or_name_gets_its_cause() {
    for text in ["", "A0", "A11", "K1", "1A", "Б1"] {
        assert_eq!(text.parse::<Cell>(), Err(CellError), "{text}");
    }
    assert_eq!("A1 K1".parse::<Cells>(), Err(CellError));
    assert_eq!("A1-K1".parse::<Ship>(), Err(ShipError::End(CellError)));
    for text in ["B1-A1", "A1-B2", "A1-F1"] {
        assert_eq!(text.parse::<Ship>(), Err(ShipError::Shape), "{text}");
    }
    assert_eq!("Admiral".parse(), Ok(Level::Admiral));
    assert_eq!("coach".parse::<Level>(), Err(UnknownName("Level")));
}
