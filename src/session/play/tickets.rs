//! Time and chance: all that makes one match differ from another.

use engine::{Action, Computer, Foe, Game, Person, Seats, Squadron, Ticket};

use crate::{
    platform::{clock, random},
    store::{Identity, Settings, Stored},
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
pub fn new_computer(foe: impl Into<Foe>, has_fresh_plan: bool) -> Computer {
    let computer = Computer {
        foe: foe.into(),
        strategy: ai::STRATEGY,
        plan: 0,
    };
    if has_fresh_plan {
        computer.with_new_plan(random::number())
    } else {
        computer
    }
}

/// The first battle is for one who has read nothing, so it begins with the shooting.
pub fn new_battle(squadron: Squadron) -> Game {
    let computer = new_computer(Foe::Squadron(squadron), true);
    let mut game = Game::voyage(new_ticket(), squadron.orders(), computer);
    if squadron == Squadron::FIRST {
        game.apply(Action::Ready).expect("a dealt fleet is ready");
    }
    game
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

/// Under the menu's rules, at its level.
pub fn new_computer_match(settings: &Settings) -> Game {
    let computer = new_computer(settings.level, settings.fresh_plans);
    Game::new(new_ticket(), settings.rules(), Seats::against(computer))
}
