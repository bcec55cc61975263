//! How a person's fleet held out, and what was found first.

use engine::{Firing, Record, Seat, ShipClass, Side};
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Card},
    session::{Analysis, Insight},
    text::{Names, text},
};

/// `None` unless some person's fleet was fired at.
pub(super) fn placement(analysis: Analysis, names: &Names, cursor: Cursor) -> Option<AnyView> {
    let record = analysis.record();
    let has_attacked = |&side: &Side| {
        record.seats().seat(side.other()) == Seat::Person && record.tally(side).shots > 0
    };
    let findings: Vec<_> = (Side::BOTH.into_iter().filter(has_attacked))
        .map(|side| first_found(analysis, names.name(side), cursor, side))
        .collect();
    findings.first()?;
    let lasted = against_computer(&record).map(|line| view! { <p>{line}</p> });
    Some(view! { <Card title=text().review().layout_held>{lasted} {findings}</Card> }.into_any())
}

fn against_computer(record: &Record) -> Option<String> {
    let (words, text, rules) = (text(), text().review(), record.rules());
    let level = record.seats().computer(Side::P2)?.level;
    let held = if record.winner() == Side::P1 {
        text.fleet_survived
    } else {
        text.fleet_lasted
    };
    let mut line = held(record.tally(Side::P2).shots.into());
    // The averages are those of single shots. Salvos take more.
    let typical = ai::typical_shots(level, rules.fleet, rules.spacing);
    if let Some(typical) = typical.filter(|_| rules.firing != Firing::Salvo) {
        line.extend([
            " ",
            &(text.level_average)(words.levels[level as usize], &words.tenths(typical)),
        ]);
    }
    Some(line)
}

/// The ship that a side hit first and, for the computer, why it fired there.
fn first_found(analysis: Analysis, name: &str, cursor: Cursor, side: Side) -> AnyView {
    let (words, text, record) = (text(), text().review(), analysis.record());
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
        return view! { <p>{(text.none_found)(name)}</p> }.into_any();
    };
    let line = (text.first_found)(
        name,
        words.ship_classes[class as usize],
        &words.ship(ship),
        place + 1,
    );
    let why = Memo::new(move |_| match analysis.insight(side, place) {
        Insight::Explained(explanation) if explanation.decision.cell == cell => {
            let chance = || {
                Some((text.its_chance)(
                    &words.chance(explanation.odds.as_ref()?, cell),
                ))
            };
            let reason = (text.reason)(explanation.decision.reason).map(text.found_because);
            reason.or_else(chance).unwrap_or_default()
        }
        _ => String::new(),
    });
    view! {
        <div class="finding">
            <p>{line}" "<span prop:textContent=move || why.get()></span></p>
            <Button label=text.show_shot on_press=move || cursor.show(side, place, false) />
        </div>
    }
    .into_any()
}
