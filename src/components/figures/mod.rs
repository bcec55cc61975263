//! What shows results: cards, tables, charts, the signs of a review, and QR codes.

mod card;
mod dial;
mod grades;
mod key;
mod line_chart;
mod qr_code;
mod ways;

pub use card::{Card, Headline, Table};
pub use dial::Dial;
pub use grades::{GradeBars, chip};
pub use key::{FleetAndKey, Sign};
pub use line_chart::LineChart;
pub use qr_code::QrCode;
pub use ways::{Crossings, Ways};
