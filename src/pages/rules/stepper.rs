use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::components::{Button, Icon};

/// A number between a minus and a plus.
#[component]
pub fn Stepper(
    label: String,
    /// The names of the minus and the plus.
    steps: [String; 2],
    value: Signal<usize>,
    range: RangeInclusive<usize>,
    show: fn(usize) -> String,
    #[prop(into)] on_change: Callback<(usize,)>,
) -> impl IntoView {
    let step = |label: String, icon, by: isize, end: usize| {
        let on_press = move || {
            let value = value.get_untracked();
            if value != end {
                on_change.run((value.saturating_add_signed(by),));
            }
        };
        let is_idle = Signal::derive(move || value.get() == end);
        view! { <Button label class="round" icon on_press is_idle /> }
    };
    let [less, more] = steps;
    view! {
        <div class="stepper" role="group" aria-label=label>
            {step(less, Icon::MINUS, -1, *range.start())}
            <span role="status" prop:textContent=move || show(value.get())></span>
            {step(more, Icon::PLUS, 1, *range.end())}
        </div>
    }
}
