//! Time and chance: all that makes one match differ from another.

use engine::{Computer, Game, Level, Person, Ticket};

use crate::{
    platform::{clock, random},
    store::{Identity, Stored},
};

pub fn new_id() -> u64 {
    Ticket::id_at(clock::now_ms(), random::number())
}

pub fn new_ticket() -> Ticket {
    Ticket {
        id: new_id(),
        seed: random::number(),
    }
}

/// The computer of a new match. Its plan is a draw of its own, so it says nothing of the fleets.
pub fn new_computer(level: Level, has_fresh_plan: bool) -> Computer {
    let computer = Computer {
        level,
        strategy: ai::STRATEGY,
        plan: 0,
    };
    if has_fresh_plan {
        computer.with_new_plan(random::number())
    } else {
        computer
    }
}

pub fn new_rematch(finished: &Game) -> Option<Game> {
    finished.rematch(new_ticket(), ai::STRATEGY, random::number())
}

/// This browser's owner, drawn at the first need.
pub fn own_person(identity: Stored<Identity>) -> Person {
    let mut person = Person(0);
    identity.edit_if_changed(|Identity(known)| {
        person = *known.get_or_insert_with(|| Person::drawn(random::number()));
    });
    person
}
