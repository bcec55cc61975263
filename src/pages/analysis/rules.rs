use engine::{Chart, Fleet, Rules, Spacing};
use leptos::prelude::*;

use super::sheet::Sheet;
use crate::{
    components::{Dialog, FleetChoice, FleetPicker, Icon, LinkButton, NoRoom, TouchingSwitch},
    routes::Page,
    store::use_settings,
    text::t,
};

/// The free board's own rules. The menu's stay as they are.
#[component]
pub(super) fn RulesDialog(
    sheet: RwSignal<Sheet>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let mut fleets = use_settings().read_untracked().next.own_fleets().to_vec();
    let shown = sheet.read_untracked().chart.fleet();
    if shown.index().is_none() && !fleets.contains(&shown) {
        fleets.push(shown);
    }
    let chosen = move |()| {
        let chart = &sheet.read().chart;
        let rules = Rules {
            fleet: chart.fleet(),
            spacing: chart.spacing(),
            ..Rules::default()
        };
        (rules, fleets.clone())
    };
    let try_fleet = move |(fleet, spacing): (Fleet, Spacing)| {
        let fits = fleet.fits(spacing);
        if fits {
            sheet.write().replace(Chart::new(fleet, spacing));
        }
        fits
    };
    let picker = FleetPicker::new(Callback::new(chosen), Callback::new(try_fleet));
    view! {
        <Dialog title=t!("rules-title") on_close>
            <p class="detail">{t!("analysis-rules-clear")}</p>
            <FleetChoice picker />
            <TouchingSwitch picker />
            <NoRoom picker />
            <LinkButton
                label=t!("house-rules")
                class="tile quiet"
                icon=Icon::NEXT
                to=Page::Rules.path()
            />
        </Dialog>
    }
}
