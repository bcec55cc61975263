//! The interface's words: one locale for each language, and the labels made from them.

mod duel_score;
mod goal;
mod judgement;
mod locales;
mod look_alike;
mod names;
mod strings;
mod words;

pub use duel_score::DuelScore;
pub use goal::solo_goal;
pub use locales::Language;
pub use names::Names;
pub use strings::{Illustration, Topic};
pub use words::{Letters, Words, text, whole_percent};
