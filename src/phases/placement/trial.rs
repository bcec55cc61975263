//! «Испытать флот»: how long the layout lasts, and a better one.

use ai::hiding::{Flaw, Gain, Hunts, Trial};
use engine::{Layout, ShipClass};
use leptos::{either::Either, html::Div, prelude::*};

use super::editor::Editor;
use crate::{
    components::{Button, DialogRef, Picture, Sketch, announce, tap_gate},
    platform::{
        document::focus,
        random,
        task::{breather, spawn},
    },
    text::{self, t},
};

/// The hunts run in the page, so that the computer's worker never sees a layout.
#[component]
pub fn FleetTrial(editor: Editor) -> impl IntoView {
    let layout = StoredValue::new(editor.setup().layout().ok()?);
    let (trial, again, place) = (RwSignal::new(None), Trigger::new(), NodeRef::<Div>::new());
    Effect::new(move || {
        again.track();
        trial.set(None);
        spawn(async move {
            let done = Trial::of(&layout.get_value(), random::number() as u32, breather()).await;
            announce(&lasts(&done));
            tap_gate().shut_for_surprise();
            trial.set(Some(done));
        });
    });
    let on_another = Callback::new(move |()| {
        // The pressed button is about to go.
        if let Some(place) = place.get_untracked() {
            focus(&place);
        }
        again.notify();
    });
    let contents = move || match trial.get() {
        Some(trial) => {
            Either::Left(view! { <Findings editor layout=layout.get_value() trial on_another /> })
        }
        None => Either::Right(view! { <p class="pending">{t!("trial-running")}</p> }),
    };
    Some(view! {
        <div node_ref=place class="trial" tabindex="0" role="group" aria-label=t!("trial")>
            {contents}
        </div>
    })
}

#[component]
fn Findings(
    editor: Editor,
    layout: Layout,
    trial: Trial,
    on_another: Callback<()>,
) -> impl IntoView {
    let gain = trial.gain();
    let mut rows = vec![
        (t!("trial-own"), &trial.own),
        (t!("trial-random"), &trial.random),
    ];
    rows.extend((gain == Gain::Real).then(|| (t!("trial-offered"), &trial.offered)));
    let spreads = rows.iter().flat_map(|(_, hunts)| hunts.spread());
    let scale = [
        spreads.clone().min().unwrap_or(0),
        spreads.max().unwrap_or(0),
    ];
    let rows = rows
        .into_iter()
        .map(|(name, hunts)| row(name, hunts, scale));

    let dialog: DialogRef = expect_context();
    let setup = (&trial.offer).into();
    let take = move || {
        editor.change(|desk| desk.replace(setup, t!("shuffled")));
        dialog.close();
    };
    let outcome = match gain {
        Gain::Real => Either::Left(view! {
            <h3>
                {t!("trial-offer", count = whole(trial.offered.mean()) - whole(trial.own.mean()))}
            </h3>
            <Sketch
                label=text::list(trial.offer.ships().iter().copied().map(text::ship))
                picture=Picture::of_layout(&trial.offer)
            />
            <div class="pair">
                <Button label=t!("trial-take") class="primary" on_press=take />
                <Button label=t!("trial-another") on_press=move || on_another.run(()) />
            </div>
        }),
        Gain::AlreadyGood => Either::Right(t!("trial-already-good")),
        Gain::NoDifference => Either::Right(t!("trial-no-difference")),
    };
    // The hunters are of many kinds, and Адмирал alone punishes that flaw.
    let advice = text::hiding_advice(&layout)
        .filter(|_| gain == Gain::Real || Flaw::of(&layout) == Some(Flaw::MostOnRim));
    view! {
        <p>{lasts(&trial)}</p>
        <ul class="spreads">{rows.collect_view()}</ul>
        <p class="detail">{t!("trial-method", count = trial.own.count())}</p>
        {found_first(&layout, &trial.own).map(|line| view! { <p>{line}</p> })}
        {outcome.map_right(|line| view! { <p class="tip">{line}</p> })}
        {advice.map(|advice| view! { <p class="tip">{advice}</p> })}
    }
}

fn whole(shots: f32) -> u8 {
    shots.round() as u8
}

fn lasts(trial: &Trial) -> String {
    let (own, random) = (whole(trial.own.mean()), whole(trial.random.mean()));
    t!("trial-lasts", count = own, random = random)
}

/// A band for the spread, and a tick for the mean.
fn row(name: String, hunts: &Hunts, [first, last]: [usize; 2]) -> impl IntoView + use<> {
    let ([from, to], mean) = (hunts.spread(), hunts.mean());
    let at = |shots: f32| {
        let share = (shots - first as f32) / (last - first).max(1) as f32;
        format!("{}%", whole(share.clamp(0.0, 1.0) * 100.0))
    };
    view! {
        <li
            style=("--from", at(from as f32))
            style=("--to", at(to as f32))
            style=("--mean", at(mean))
        >
            <span>{name}</span>
            <strong>{t!("trial-figures", mean = whole(mean), from = from, to = to)}</strong>
            <span class="band" aria-hidden="true"></span>
        </li>
    }
}

/// A lone ship is always the first.
fn found_first(layout: &Layout, hunts: &Hunts) -> Option<String> {
    let ((place, share), ships) = (hunts.weakest_ship(), layout.ships());
    ships.get(1)?;
    let lengths = ships.iter().map(|ship| ship.length());
    Some(t!(
        "trial-found-first",
        class = text::ship_class(ShipClass::of_each(layout.fleet(), lengths).nth(place)?),
        cells = text::ship(*ships.get(place)?),
        share = t!("percent", number = share)
    ))
}
