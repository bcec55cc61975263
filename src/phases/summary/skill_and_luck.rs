use engine::{Record, Side};
use leptos::prelude::*;

use crate::{
    platform::task::spawn,
    session::review::judge,
    text::{self, t},
};

/// For one who has lost: how much of it was their own doing.
#[component]
pub fn SkillAndLuck(record: Record, side: Side) -> impl IntoView {
    let line = RwSignal::new(t!("review-analysing"));
    spawn(async move {
        let said = judge(&record, side).await.map(|verdict| {
            let skill = t!("summary-skill", skill = verdict.skill);
            text::sentences([skill, text::in_shots(&verdict)])
        });
        line.set(said.unwrap_or_default());
    });
    view! { <p class="tip skill-and-luck" prop:textContent=move || line.get()></p> }
}
