//! One match as what its two sides have said. The game follows from that alone.

mod checks;
mod journal;
mod message;
mod replay;
mod round;
mod ruling;
mod sealed_chart;

pub use checks::{Foul, Progress};
pub use journal::{CallOff, Journal, Lapse, Refereed, Told};
pub use message::{Message, Messages};
pub use round::{Round, Secrets, secret_of_round};
pub use sealed_chart::{SealedChart, Slots};
