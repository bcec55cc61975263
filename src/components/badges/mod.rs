//! Small pictures that stand for someone or something: an opponent, a rank, a stamp, stars.

mod crest;
mod insignia;
mod postmark;
mod rank_link;
mod stars;

pub use crest::Crest;
pub use insignia::Insignia;
pub use postmark::Postmark;
pub use rank_link::{RankLink, Standing};
pub use stars::Stars;
