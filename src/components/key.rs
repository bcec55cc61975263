//! The row over a board of odds: the ships afloat, and the key to what is drawn.

use ai::Grade;
use leptos::prelude::*;

use super::{
    board::Picture, button::Button, dialog::Dialog, fleet_status::FleetStatus, grades::chip,
    icon::Icon, remounted::remounted,
};
use crate::text::{self, t};

/// Something that a board of odds may show.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Heat,
    ComputersHeat,
    Chance,
    Best,
    Candidates,
    Sight,
    Fellows,
    Number,
    Ways,
    Bars,
}

/// The key lists these signs alone.
#[component]
pub fn FleetAndKey(picture: Memo<Picture>, signs: Vec<Sign>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let dialog = remounted(move || {
        let on_close = Callback::new(move |()| is_open.set(false));
        let entries = is_open
            .get()
            .then(|| signs.iter().copied().map(entry).collect_view())?;
        Some(view! {
            <Dialog title=t!("review-key") close_label=t!("close") on_close>
                <ul class="key" tabindex="0" aria-label=t!("review-key")>
                    {row("fleet", t!("review-key-fleet"))}
                    {entries}
                </ul>
            </Dialog>
        })
    });
    view! {
        <div class="fleet-and-key">
            <FleetStatus of=picture />
            <Button
                label=t!("review-key")
                class="quiet"
                icon=Icon::HELP
                on_press=move || is_open.set(true)
            />
            {dialog}
        </div>
    }
}

fn entry(sign: Sign) -> AnyView {
    match sign {
        Sign::Heat => row("heat", t!("review-key-heat")),
        Sign::ComputersHeat => row("heat", t!("review-key-computers-heat")),
        Sign::Chance => row("chance", t!("review-key-chance")),
        Sign::Best => row("ring", t!("review-key-best")),
        Sign::Candidates => row("ring", t!("review-key-candidates")),
        Sign::Sight => row("sight", t!("review-key-sight")),
        Sign::Fellows => row("fellow", t!("review-key-fellows")),
        Sign::Number => row("number", t!("review-key-number")),
        Sign::Ways => row("ways", t!("review-key-ways")),
        Sign::Bars => {
            let grades = Grade::ALL.map(|grade| {
                let meaning = match grade {
                    Grade::Best => t!("grade-meaning-best"),
                    Grade::Good => t!("grade-meaning-good"),
                    Grade::Inaccurate => t!("grade-meaning-inaccurate"),
                    Grade::Blunder => t!("grade-meaning-blunder"),
                    Grade::Wasted => t!("grade-meaning-wasted"),
                };
                view! { <p>{chip(grade, text::grade(grade))}" "{meaning}</p> }
            });
            view! {
                <li class="key-bars">
                    <p>{t!("review-key-bars")}</p>
                    {Vec::from(grades)}
                </li>
            }
            .into_any()
        }
    }
}

fn row(sample: &str, meaning: String) -> AnyView {
    view! {
        <li>
            <span class=["sample sample-", sample].concat() aria-hidden="true"></span>
            {meaning}
        </li>
    }
    .into_any()
}
