//! A match that is on the screen, whoever it is against.

mod aim;
mod hearing;
mod kept_match;
mod session;
mod tickets;

pub use hearing::{Heard, Objection, hear};
pub use kept_match::{Match, ToBeat};
pub use session::Session;
pub use tickets::{
    new_battle, new_computer, new_computer_match, new_id, new_rematch, new_ticket, own_person,
};
