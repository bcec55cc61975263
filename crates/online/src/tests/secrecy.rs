//! What a server that is both relay and referee can learn.

use std::collections::BTreeSet;

use engine::{Action, Cell, Clock, Edit, Fleet, Rules, Side};

use super::world::{GUEST, HOST, World};
use crate::{
    play::{Message, Messages},
    referee::Deed,
};

/// One shot at this cell, at a fleet that this seed deals. All else is alike.
fn one_shot(seed: u64, fleet: u64, cell: &str) -> World {
    let mut world = World::with_clock(seed, Rules::default(), 1, Some(Clock::NoHurry));
    world.visit();
    world.room(GUEST).join("Боря");
    world.act(HOST, Action::Edit(Edit::Shuffle { seed: fleet }));
    world.act(HOST, Action::Ready);
    world.act(GUEST, Action::Ready);
    world.wait(3);
    world.act(
        GUEST,
        Action::Salvo {
            side: Side::P2,
            cells: cell.parse().unwrap(),
        },
    );
    world.wait(3);
    world
}

#[test]
fn nothing_that_a_server_gets_or_keeps_names_a_ship_a_player_or_the_invites_secret() {
    let mut world = World::refereed(1, Rules::default(), Clock::NoHurry);
    world.play([HOST, GUEST], 200);
    world.wait(1);
    world.assert_equal_records([HOST, GUEST]);
    let all = world.sent.concat() + &serde_json::to_string(&world.server.book).unwrap();
    for phone in [HOST, GUEST] {
        let saved = &world.phones[phone].room.saved;
        let ships = saved
            .round
            .ships
            .split(' ')
            .filter(|ship| ship.contains('-'));
        let secrets = [
            saved.secret.text(),
            saved.secret.hex(),
            saved.key.text(),
            "Аня".into(),
            "Боря".into(),
        ];
        for secret in ships.map(str::to_owned).chain(secrets) {
            assert!(!all.contains(&secret), "{secret}");
        }
    }
}

#[test]
fn the_sizes_of_messages_depend_on_neither_the_fleet_nor_the_cell() {
    let sizes = |fleet, cell| {
        let world = one_shot(1, fleet, cell);
        let water = !world.phones[HOST]
            .room
            .saved
            .round
            .layout()
            .unwrap()
            .cells()
            .contains(cell.parse().unwrap());
        // A slot's own digits are left out: it is as good as random.
        water.then(|| {
            Vec::from_iter(
                world
                    .sent
                    .iter()
                    .filter(|it| !it.contains("slots"))
                    .map(String::len),
            )
        })
    };
    let all: Vec<_> = (0..6)
        .flat_map(|fleet| ["A1", "J10"].map(|cell| sizes(fleet, cell)))
        .flatten()
        .collect();
    assert!(all.len() > 6 && all.iter().all(|sizes| *sizes == all[0]));

    let padded = |text: &str| {
        let said = Messages(vec![Message::of_text(text).unwrap()]);
        text.len() + said.slack()
    };
    assert_eq!(padded("=A1-B1"), padded("=A10-B10"));
}

#[test]
fn a_slot_tells_nothing_of_its_cell() {
    let slot_of_a1 = |seed| match &one_shot(seed, 0, "A1").server.book.logs[&0][2].deed {
        Deed::Fire { slots, .. } => slots[0],
        other => panic!("{other:?}"),
    };
    assert!(BTreeSet::from_iter((0..12).map(slot_of_a1)).len() > 8);

    // Over many rooms, the first slots hold each cell about as often, and no two boards are alike.
    let mut counts = [0; Cell::COUNT];
    for seed in 0..300 {
        let world = World::new(seed, Rules::default(), 1);
        let [host, guest] = Side::BOTH.map(|side| world.phones[HOST].room.slots(side));
        assert_ne!(host.cells(&[0, 1, 2, 3]), guest.cells(&[0, 1, 2, 3]));
        assert_eq!(host.cells(&Vec::from_iter(0..100)), Fleet::Classic.board());
        (0..50).for_each(|slot| counts[host.cell(slot).index()] += 1);
    }
    assert!(
        counts.iter().all(|count| (115..185).contains(count)),
        "{counts:?}"
    );
}
