use engine::*;

use crate::support::*;

fn classic(ships: &str) -> Layout {
    Layout::parse(Fleet::Classic, Spacing::Apart, ships).unwrap()
}

#[test]
fn a_ship_in_the_corner_rotates_into_the_board() {
    let layout = classic("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    let cornered = layout
        .edited(Edit::Move {
            ship: 0,
            origin: at("F10"),
        })
        .unwrap();
    assert_eq!(cornered.ships()[0].to_string(), "F10-J10");
    let turned = cornered
        .edited(Edit::Rotate {
            ship: 0,
            pivot: at("H10"),
        })
        .unwrap();
    assert_eq!(turned.ships()[0].to_string(), "H6-H10");
}

#[test]
fn two_rotations_in_open_water_restore_the_ship() {
    let layout = classic("F5-J5 A1-D1 A3-C3 A7-C7 A9-B9");
    let turn = Edit::Rotate {
        ship: 0,
        pivot: at("G5"),
    };
    assert_eq!(layout.edited(turn).unwrap().edited(turn).unwrap(), layout);
}

fn turned(layout: &Layout, ship: usize) -> Layout {
    let pivot = layout.ships()[ship].origin();
    layout.edited(Edit::Rotate { ship, pivot }).unwrap()
}

#[test]
fn a_ship_with_no_room_to_turn_moves_one_other_by_one_cell() {
    let layout = Layout::parse(Fleet::Quick, Spacing::Apart, "A1-D1 B5-D5 F4-H4 F8-G8").unwrap();
    assert_eq!(turned(&layout, 0).to_string(), "A1-A4 B6-D6 F4-H4 F8-G8");
}

/// How many others must move for a ship to lie across its old line: 0, 1, or 2 for any more.
fn fewest_to_give_way(layout: &Layout, index: usize) -> usize {
    let (fleet, ships) = (layout.fleet(), layout.ships());
    let spots = |index: usize| Ship::placements(fleet, ships[index].length());
    let is_legal = |moves: &[(usize, Ship)]| {
        let mut ships = ships.to_vec();
        moves.iter().for_each(|&(index, spot)| ships[index] = spot);
        Layout::new(fleet, layout.spacing(), ships).is_ok()
    };
    let turns = || spots(index).filter(|spot| spot.heading() != ships[index].heading());
    if turns().any(|turn| is_legal(&[(index, turn)])) {
        return 0;
    }
    let makes_room = |other: usize| {
        turns().any(|turn| spots(other).any(|spot| is_legal(&[(index, turn), (other, spot)])))
    };
    let mut others = (0..ships.len()).filter(|&other| other != index);
    if others.any(makes_room) { 1 } else { 2 }
}

#[test]
fn every_ship_turns_and_the_fewest_others_give_way() {
    let named = (0..300).map(|seed| Layout::dealt(Fleet::Notebook, Spacing::Apart, seed));
    let custom = (0..150).map(|seed| {
        let rules = any_rules(&mut rng(seed));
        Layout::dealt(rules.fleet, rules.spacing, seed)
    });
    let mut seen = [0; 3];
    for layout in named
        .chain(custom)
        .filter(|layout| layout.ships()[0].length() > 1)
    {
        let after = turned(&layout, 0);
        let pairs = || layout.ships().iter().zip(after.ships());
        assert_ne!(layout.ships()[0].heading(), after.ships()[0].heading());
        let moved = pairs()
            .skip(1)
            .filter(|(old, new)| old != new)
            .count()
            .min(2);
        assert_eq!(moved, fewest_to_give_way(&layout, 0), "{layout}");
        seen[moved] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_fleet_leaves_the_dock_ship_by_ship() {
    let mut setup = Setup::empty(Fleet::Quick, Spacing::Apart);
    let pivot = Cell::A1;
    for (ship, cell) in ["A1", "H8", "A3", "H1"].map(at).into_iter().enumerate() {
        assert_eq!(setup.first_docked(), Some(ship));
        assert_eq!(setup.layout(), Err(LayoutError::WrongShips));
        assert_eq!(
            Setup::new(Fleet::Quick, Spacing::Apart, setup.ships()),
            setup
        );
        if ship == 3 {
            setup = setup.edited(Edit::Rotate { ship, pivot }).unwrap();
        }
        setup = setup.edited(Edit::MoveOver { ship, cell }).unwrap();
    }
    assert_eq!(
        setup.layout().unwrap().to_string(),
        "A1-D1 F8-H8 A3-C3 H1-H2"
    );
}

#[test]
fn a_game_takes_only_a_whole_setup_of_its_own_fleet() {
    let layout = classic("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    let quick = Layout::dealt(Fleet::Quick, Spacing::Apart, 1);
    for setup in [
        Setup::empty(Fleet::Classic, Spacing::Apart),
        (&quick).into(),
    ] {
        assert_eq!(
            layout.edited(Edit::Replace(setup)),
            Err(LayoutError::WrongShips)
        );
    }
}

#[test]
fn a_tap_near_the_edge_fits_the_ship_over_that_cell() {
    let layout = classic("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    let moved = layout
        .edited(Edit::MoveOver {
            ship: 0,
            cell: at("I8"),
        })
        .unwrap();
    assert_eq!(moved.ships()[0].to_string(), "F8-J8");
}

#[test]
fn illegal_moves_name_their_cause() {
    let layout = classic("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9");
    let to = |ship, origin| {
        layout.edited(Edit::Move {
            ship,
            origin: at(origin),
        })
    };
    assert_eq!(to(0, "G1"), Err(LayoutError::OffBoard));
    assert_eq!(to(0, "E2"), Err(LayoutError::TooClose));
    assert_eq!(to(5, "E8"), Err(LayoutError::WrongShips));
}

#[test]
fn random_layouts_cover_each_cell_as_often_as_all_layouts_do() {
    let mut boards = 0;
    for line in include_str!("../../../../data/exact-odds.tsv").lines() {
        let [position, total, counts] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position: Position = position.parse().unwrap();
        let fleet = position.fleet();
        if position.untried() != fleet.board() {
            continue;
        }
        boards += 1;

        let draws = 200_000;
        let mut covered = [0.0; Cell::COUNT];
        let (mut dealer, mut rng) = (Dealer::new(fleet, position.spacing()), rng(boards));
        for _ in 0..draws {
            for cell in dealer.deal(&mut rng).cells().iter() {
                covered[cell.index()] += 1.0;
            }
        }
        for (cell, count) in fleet.board().iter().zip(counts.split(',')) {
            let chance = count.parse::<f64>().unwrap() / total.parse::<f64>().unwrap();
            let expected = chance * f64::from(draws);
            let deviations =
                (covered[cell.index()] - expected).abs() / (expected * (1.0 - chance)).sqrt();
            assert!(
                deviations < 4.0,
                "{position}: {cell} is off by {deviations} deviations"
            );
        }
    }
    assert_eq!(boards, 4);
}

#[test]
fn a_fleet_with_one_layout_keeps_it_through_every_edit() {
    let fleet = "5x5:1,1,1,1,1,1,1,1,1".parse().unwrap();
    let layout = Layout::dealt(fleet, Spacing::Apart, 1);
    let moved = layout.edited(Edit::MoveOver {
        ship: layout.ship_at(at("C3")).unwrap(),
        cell: at("C2"),
    });
    assert_eq!(moved, Err(LayoutError::NoRoom));
    let shuffled = layout.edited(Edit::Shuffle { seed: 2 }).unwrap();
    assert_eq!(shuffled.cells(), layout.cells());
}

#[test]
fn ships_of_three_cells_are_cruisers_and_submarines_in_turn() {
    use ShipClass::*;
    let classes = |fleet: Fleet| -> Vec<_> {
        ShipClass::of_each(fleet, fleet.lengths().iter().copied()).collect()
    };
    assert_eq!(
        classes("9x9:5,3,3,3,3,1".parse().unwrap()),
        [Carrier, Cruiser, Submarine, Cruiser, Submarine, Boat]
    );
    assert_eq!(
        classes(Fleet::Notebook)[..3],
        [Battleship, Cruiser, Cruiser]
    );
}
