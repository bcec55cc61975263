use engine::Rank;
use leptos::prelude::*;

const BOARD: &str = "M2 9l10-8 10 8v30H2z";
/// A rating's board gains a chevron with each rank, and an officer's a stripe under its loop.
const CHEVRONS: [&str; 4] = [
    "M6 35l6-4 6 4",
    "M6 29l6-4 6 4",
    "M6 23l6-4 6 4",
    "M6 17l6-4 6 4",
];
const STRIPES: [&str; 5] = [
    "M5 19h14M12 19a3 3 0 10-.1 0",
    "M5 23h14",
    "M5 27h14",
    "M5 31h14",
    "M5 35h14",
];

/// A rank's shoulder board. Its name always stands beside it.
#[component]
pub fn Insignia(rank: Rank) -> impl IntoView {
    let marks = match (rank as usize).checked_sub(Rank::Lieutenant as usize) {
        None => CHEVRONS[..rank as usize].concat(),
        Some(above) => STRIPES[..=above].concat(),
    };
    view! {
        <svg class="insignia" viewBox="0 0 24 40" aria-hidden="true">
            <path class="cloth" d=BOARD />
            <path d=format!("M12 7v.1{marks}") />
        </svg>
    }
}
