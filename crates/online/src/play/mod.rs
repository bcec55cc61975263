//! One match as what its two sides have said. The game follows from that alone.

mod message;
mod replay;
mod round;

pub use message::{Message, Messages};
pub use replay::{Foul, Progress};
pub use round::{Round, Secrets, secret_of_round};
