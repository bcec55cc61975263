use leptos::prelude::*;

use crate::platform::task::{effect, set_if_changed};

/// The parts of a report that is worked out as a whole. Each wakes its element only if it differs.
pub fn texts<const N: usize>(report: impl Fn() -> [String; N] + 'static) -> [RwSignal<String>; N] {
    let parts = std::array::from_fn(|_| RwSignal::default());
    effect(move || {
        for (part, text) in parts.into_iter().zip(report()) {
            set_if_changed(part, text);
        }
    });
    parts
}
