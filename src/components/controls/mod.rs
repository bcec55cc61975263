//! What is pressed and switched.

mod button;
mod icon;
mod inputs;
mod language_choice;
mod other_day;

pub use button::{Button, LinkButton};
pub use icon::Icon;
pub use inputs::{Choice, Switch, options};
pub use language_choice::{LanguageChoice, OnLanguage};
pub use other_day::OtherDay;
