//! Fractions and chances.

use ai::Odds;
use engine::Cell;
use fluent_bundle::types::FluentNumber;

use super::t;

/// An argument with one digit after the mark, even a zero. Its plural is a fraction's.
pub fn tenths(tenths: u16) -> FluentNumber {
    let mut number = FluentNumber::from(f64::from(tenths) / 10.0);
    number.options.minimum_fraction_digits = Some(1);
    number
}

/// A chance above 0, from 1/10000. Only the certain reads as 100.
pub fn whole_percent(chance: u16) -> u16 {
    ((chance + 50) / 100).clamp(1, (chance / 100).max(99))
}

/// A chance in 1/10000. Only the impossible and the certain read as 0% and 100%.
pub fn percent(chance: u16) -> String {
    let number = match chance {
        0 | Odds::CERTAIN.. => (chance / 100).into(),
        _ => tenths(((chance + 5) / 10).clamp(1, 999)),
    };
    t!("percent", number = number)
}

/// A cell's chance, marked if it is an estimate.
pub fn chance(odds: &Odds, cell: Cell) -> String {
    match odds.chance(cell) {
        chance @ 1..Odds::CERTAIN if !odds.is_exact() => {
            let rounded = t!("percent", number = whole_percent(chance));
            t!("review-estimate", chance = rounded)
        }
        chance => percent(chance),
    }
}
