//! How the match went, shot by shot. A tap on a chart opens that shot.

use ai::TurningPoint;
use engine::{BySide, Firing, Record, Side};
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Card, LineChart},
    session::review::{Analysis, WinChances},
    text::{self, Names, t},
};

/// `P1`'s chance to win, with the turning point.
pub(super) fn win_chance(analysis: Analysis, names: Names, cursor: Cursor) -> impl IntoView {
    move || {
        let body = match analysis.win_chances.get() {
            None => view! { <p class="pending chart">{t!("review-analysing")}</p> }.into_any(),
            Some(chances) if chances.percents.is_empty() => return None,
            Some(chances) => win_chart(&analysis.record(), &names, cursor, chances),
        };
        Some(view! {
            <Card title=t!(
                "review-win-chance"
            )>{body} <p class="detail">{t!("review-win-chance-basis")}</p></Card>
        })
    }
}

fn win_chart(record: &Record, names: &Names, cursor: Cursor, chances: WinChances) -> AnyView {
    let WinChances {
        percents,
        turning_point,
    } = chances;
    // For each shot or salvo: its side, and its place among that side's shots and salvos.
    let (mut steps, mut fired) = (Vec::new(), BySide::<(usize, usize)>::default());
    for salvo in record.log().salvos() {
        let (shots, salvos) = &mut fired[salvo[0].side];
        steps.push((salvo[0], *shots, *salvos));
        (*shots, *salvos) = (*shots + salvo.len(), *salvos + 1);
    }
    let turn = turning_point.map(|turn| {
        let (shot, place, salvo) = steps[turn.place];
        let name = names.name(shot.side);
        let (number, told) = (place + 1, text::shot(shot));
        let what = match (record.rules().firing, turn.was_well_ahead) {
            (Firing::Salvo, true) => {
                t!("review-biggest-gain-salvo", name = name, number = salvo + 1)
            }
            (Firing::Salvo, false) => t!(
                "review-turning-point-salvo",
                name = name,
                number = salvo + 1
            ),
            (_, true) => t!(
                "review-biggest-gain-shot",
                name = name,
                number = number,
                shot = told
            ),
            (_, false) => t!(
                "review-turning-point-shot",
                name = name,
                number = number,
                shot = told
            ),
        };
        let change = turn_in_words(names, &percents, turn);
        let line = text::sentences([what, change]);
        view! {
            <div class="finding turning-point">
                <p>{line}</p>
                <Button
                    label=t!("review-show-shot")
                    on_press=move || cursor.show(shot.side, place, false)
                />
            </div>
        }
    });
    let on_pick = move |_: usize, point: usize| {
        let (shot, place, _) = steps[point.saturating_sub(1)];
        cursor.show(shot.side, place, false);
    };
    let whose = t!("review-win-chance-of", name = names.name(Side::P1));
    view! {
        <LineChart
            label=t!("chart-label", title = t!("review-win-chance"), contents = &whose)
            lines=vec![percents]
            range=(0, 100)
            ends=[t!("review-match-start"), t!("review-match-end")]
            marked=turning_point.map(|turn| turn.place)
            on_pick
        />
        <ul class="legend">
            <li>{whose}</li>
        </ul>
        {turn}
    }
    .into_any()
}

/// How the chance changed there.
pub(super) fn turn_in_words(names: &Names, percents: &[u8], turn: TurningPoint) -> String {
    t!(
        "review-chance-went",
        name = names.name(Side::P1),
        before = t!("percent", number = percents[turn.place]),
        after = t!("percent", number = percents[turn.place + 1])
    )
}

/// Both sides' hits, shot by shot.
pub(super) fn hits(record: &Record, names: &Names, cursor: Cursor) -> AnyView {
    let sides = record.seats().shooters();
    let hits_so_far = |&side: &Side| {
        let mut hits = vec![0];
        let shots = record.log().corrected();
        for shot in shots.iter().filter(|shot| shot.side == side) {
            hits.push(hits[hits.len() - 1] + u8::from(shot.outcome.is_hit()));
        }
        hits
    };
    let lines: Vec<Vec<u8>> = sides.iter().map(hits_so_far).collect();
    let longest = lines.iter().map(|hits| hits.len() - 1).fold(0, usize::max);
    let decks = record.rules().fleet.lengths().iter().sum();
    let legend = sides
        .iter()
        .map(|&side| {
            view! {
                <li>
                    <bdi>{names.name(side).to_owned()}</bdi>
                </li>
            }
        })
        .collect_view();
    let on_pick =
        move |line: usize, shots: usize| cursor.show(sides[line], shots.saturating_sub(1), false);
    view! {
        <Card title=t!("review-hits-chart")>
            <LineChart
                label=t!("review-hits-chart")
                lines
                range=(0, decks)
                ends=[String::new(), t!("shots", count = longest)]
                on_pick
            />
            <ul class="legend">{legend}</ul>
            <p class="detail">{t!("review-hits-chart-hint")}</p>
        </Card>
    }
    .into_any()
}
