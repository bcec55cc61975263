//! Time and chance: all that makes one match differ from another.

use engine::Ticket;

use crate::platform::{clock, random};

pub fn new_id() -> u64 {
    Ticket::id_at(clock::now_ms(), random::number())
}

pub fn new_ticket() -> Ticket {
    Ticket {
        id: new_id(),
        seed: random::number(),
    }
}
