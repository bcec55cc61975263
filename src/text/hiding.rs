//! The one piece of advice on hiding, wherever it is given.

use ai::hiding::Flaw;
use engine::Layout;

use super::{sentences, t};

pub fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::NoneOnRim => t!("hiding-none-on-rim"),
        Flaw::ShortestInland => t!("hiding-shortest-inland"),
        Flaw::MostOnRim => t!("hiding-most-on-rim"),
    }
}

/// Where a layout departs from the advice, and the advice. `None` for a fleet that it is not for.
pub fn hiding_advice(layout: &Layout) -> Option<String> {
    let finding = Flaw::of(layout).map(flaw).into_iter();
    Flaw::applies_to(layout).then(|| sentences(finding.chain([t!("hiding-advice")])))
}
