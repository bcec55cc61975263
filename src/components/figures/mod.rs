//! What shows results: cards, tables, charts, and the signs of a review.

mod card;
mod dial;
mod grades;
mod key;
mod line_chart;
mod ways;

pub use card::{Card, Headline, Table};
pub use dial::Dial;
pub use grades::{GradeBars, chip};
pub use key::{FleetAndKey, Sign};
pub use line_chart::LineChart;
pub use ways::{Crossings, Ways};
