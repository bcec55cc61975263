//! The row over a board of odds: the ships afloat, and the key to what is drawn.

use ai::Grade;
use leptos::prelude::*;

use super::grades::chip;
use crate::{
    components::{
        board::{FleetStatus, Picture},
        controls::{Button, Icon},
        screen::Dialog,
    },
    text::{self, t},
};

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
pub fn FleetAndKey(
    picture: Memo<Picture>,
    signs: Vec<Sign>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let signs = StoredValue::new(signs);
    view! {
        <div class="fleet-and-key">
            <FleetStatus of=picture />
            {children.map(|children| children())}
            <Button
                label=t!("review-key")
                class="quiet"
                icon=Icon::HELP
                on_press=move || is_open.set(true)
            />
            <Show when=move || is_open.get()>
                <Dialog title=t!("review-key") on_close=move || is_open.set(false)>
                    <ul class="key" tabindex="0" aria-label=t!("review-key")>
                        {row("fleet", t!("review-key-fleet"))}
                        {signs.get_value().into_iter().map(entry).collect_view()}
                    </ul>
                </Dialog>
            </Show>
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
            let grades = Grade::ALL.iter().map(|&grade| {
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
                    {grades.collect_view()}
                </li>
            }
            .into_any()
        }
    }
}

fn row(sample: &str, meaning: String) -> AnyView {
    view! {
        <li>
            <span class=format!("sample sample-{sample}") aria-hidden="true"></span>
            {meaning}
        </li>
    }
    .into_any()
}
