//! How a person's fleet held out, what was found first, and how to hide it.

use engine::{Firing, Record, Seat, ShipClass, Side};
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Card},
    session::review::{Analysis, Insight},
    text::{self, Names, t},
};

/// `None` unless some person's fleet was fired at.
pub(super) fn placement(analysis: Analysis, names: &Names, cursor: Cursor) -> Option<AnyView> {
    let record = analysis.record();
    let has_attacked = |&side: &Side| {
        record.seats().seat(side.other()) == Seat::Person && record.tally(side).shots > 0
    };
    let attackers: Vec<_> = Side::BOTH.into_iter().filter(has_attacked).collect();
    attackers.first()?;
    // A fleet on paper is known only once it is sunk.
    let fleets =
        (attackers.into_iter()).filter_map(|side| Some((side, record.layout(side.other())?)));
    let findings = fleets.map(|(side, layout)| {
        let advice = text::hiding_advice(layout).map(|advice| {
            let line = match record.seats().opponent() {
                Seat::Person => t!(
                    "name-and-line",
                    name = names.name(side.other()),
                    line = advice
                ),
                _ => advice,
            };
            view! { <p class="tip">{line}</p> }
        });
        (
            first_found(analysis, names.name(side), cursor, side),
            advice,
        )
    });
    let findings = findings.collect_view();
    let lasted = against_computer(&record).map(|line| view! { <p>{line}</p> });
    Some(view! { <Card title=t!("review-layout-held")>{lasted} {findings}</Card> }.into_any())
}

fn against_computer(record: &Record) -> Option<String> {
    let rules = record.rules();
    let level = record.seats().level()?;
    let shots = record.tally(Side::P2).shots;
    let held = match record.winner() {
        Side::P1 => t!("review-fleet-survived", count = shots),
        Side::P2 => t!("review-fleet-lasted", count = shots),
    };
    // The averages are those of single shots. Salvos take more.
    let average = ai::typical_shots(level, rules.fleet, rules.spacing)
        .filter(|_| rules.firing != Firing::Salvo)
        .map(|typical| {
            t!(
                "review-level-average",
                level = text::level(level),
                count = (typical + 5) / 10
            )
        });
    Some(text::sentences([held].into_iter().chain(average)))
}

/// The ship that a side hit first and, for the computer, why it fired there.
fn first_found(analysis: Analysis, name: &str, cursor: Cursor, side: Side) -> AnyView {
    let record = analysis.record();
    let found = (record.shots_by(side).enumerate()).find_map(|(place, shot)| {
        let ships = record.layout(side.other())?.ships();
        let classes =
            ShipClass::of_each(record.rules().fleet, ships.iter().map(|ship| ship.length()));
        let (&ship, class) = ships
            .iter()
            .zip(classes)
            .find(|(ship, _)| ship.cells().contains(shot.cell))?;
        Some((place, shot.cell, ship, class))
    });
    let Some((place, cell, ship, class)) = found else {
        return view! { <p>{t!("review-none-found", name = name)}</p> }.into_any();
    };
    let line = t!(
        "review-first-found",
        name = name,
        class = text::ship_class(class),
        cells = text::ship(ship),
        number = place + 1
    );
    let why = Memo::new(move |_| match analysis.insight(side, place) {
        Insight::Explained(explanation) if explanation.decision.cell == cell => {
            t!(
                "review-found-because",
                reason = text::reason(explanation.decision.reason)
            )
        }
        _ => String::new(),
    });
    view! {
        <div class="finding">
            <p>{line}" "<span prop:textContent=move || why.get()></span></p>
            <Button label=t!("review-show-shot") on_press=move || cursor.show(side, place, false) />
        </div>
    }
    .into_any()
}
