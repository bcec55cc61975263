use leptos::prelude::*;

use crate::{components::controls::Icon, text::t};

/// A battle's three stars.
#[component]
pub fn Stars(of: [bool; 3]) -> impl IntoView {
    let count = of.iter().filter(|&&is_earned| is_earned).count();
    let star = |is_earned| {
        view! {
            <span class="star" class:earned=is_earned>
                {Icon::STAR.view()}
            </span>
        }
    };
    view! {
        <span class="stars" role="img" aria-label=t!("voyage-stars", count = count, all = of.len())>
            {of.map(star)}
        </span>
    }
}
