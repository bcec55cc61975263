//! The row over a board of odds: the ships afloat, and the key to what is drawn.

use ai::Grade;
use leptos::prelude::*;

use super::{
    board::Picture, button::Button, dialog::Dialog, fleet_status::FleetStatus, grades::chip,
    icon::Icon, remounted::remounted,
};
use crate::text::text;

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
    let (words, text, is_open) = (text(), text().review(), RwSignal::new(false));
    let dialog = remounted(move || {
        let on_close = Callback::new(move |()| is_open.set(false));
        let entries = is_open
            .get()
            .then(|| signs.iter().copied().map(entry).collect_view())?;
        Some(view! {
            <Dialog title=text.key close_label=words.close on_close>
                <ul class="key" tabindex="0" aria-label=text.key>
                    {row("fleet", text.key_fleet)}
                    {entries}
                </ul>
            </Dialog>
        })
    });
    view! {
        <div class="fleet-and-key">
            <FleetStatus of=picture />
            <Button
                label=text.key
                class="quiet"
                icon=Icon::HELP
                on_press=move || is_open.set(true)
            />
            {dialog}
        </div>
    }
}

fn entry(sign: Sign) -> AnyView {
    let text = text().review();
    match sign {
        Sign::Heat => row("heat", text.key_heat),
        Sign::ComputersHeat => row("heat", text.key_computers_heat),
        Sign::Chance => row("chance", text.key_chance),
        Sign::Best => row("ring", text.key_best),
        Sign::Candidates => row("ring", text.key_candidates),
        Sign::Sight => row("sight", text.key_sight),
        Sign::Fellows => row("fellow", text.key_fellows),
        Sign::Number => row("number", text.key_number),
        Sign::Ways => row("ways", text.key_ways),
        Sign::Bars => {
            let grades = Grade::ALL.map(|grade| {
                let place = grade as usize;
                view! { <p>{chip(grade, text.grades[place])}" "{text.key_grades[place]}</p> }
            });
            view! {
                <li class="key-bars">
                    <p>{text.key_bars}</p>
                    {Vec::from(grades)}
                </li>
            }
            .into_any()
        }
    }
}

fn row(sample: &str, meaning: &'static str) -> AnyView {
    view! {
        <li>
            <span class=["sample sample-", sample].concat() aria-hidden="true"></span>
            {meaning}
        </li>
    }
    .into_any()
}
