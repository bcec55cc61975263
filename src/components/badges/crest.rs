use engine::{Foe, Level};
use leptos::prelude::*;

use crate::components::controls::Icon;

/// A paper boat, a ship's wheel and a cocked hat for the levels. A squadron's is in its orders.
pub(super) fn emblem(foe: Foe) -> Icon {
    Icon::new(match foe {
        Foe::Level(Level::Cadet) => "M2 12l10 3 10-3-4 8H6zM6.5 13L12 3l5.5 10M12 3v12",
        Foe::Level(Level::Midshipman) => {
            "M12 5a7 7 0 10.1 0M12 10a2 2 0 10.1 0M12 2v8m0 4v8M2 12h8m4 0h8M5 5l5.5 5.5m3 3L19 19M19 5l-5.5 5.5m-3 3L5 19"
        }
        Foe::Level(Level::Admiral) => {
            "M1 17q4-1 6-6t5-5 5 5 6 6q-5 2-11-1-6 3-11 1M12 9.5a1.5 1.5 0 10.1 0M12 6q0-3 4-3M7 21h10"
        }
        Foe::Squadron(squadron) => &squadron.orders().emblem,
    })
}

/// The computer's emblem, in a ring. Its name always stands beside it.
#[component]
pub fn Crest(#[prop(into)] foe: Foe) -> impl IntoView {
    view! { <span class="crest">{emblem(foe).view()}</span> }
}
