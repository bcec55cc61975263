use leptos::prelude::*;

use crate::platform::task::effect;

/// The parts of a report that is worked out as a whole. Each wakes its element only if it differs.
pub fn texts<const N: usize>(report: impl Fn() -> [String; N] + 'static) -> [RwSignal<String>; N] {
    let parts = std::array::from_fn(|_| RwSignal::default());
    effect(move || parts.into_iter().zip(report()).for_each(set_if_changed));
    parts
}

fn set_if_changed((part, text): (RwSignal<String>, String)) {
    if *part.read_untracked() != text {
        part.set(text);
    }
}
