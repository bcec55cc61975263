//! How the match went, shot by shot. A tap on a chart opens that shot.

use engine::{Firing, Record, Side};
use leptos::prelude::*;

use super::cursor::Cursor;
use crate::{
    components::{Button, Card, LineChart, remounted},
    session::{Analysis, WinChances},
    text::{Names, text},
};

/// `P1`'s chance to win, with the turning point.
pub(super) fn win_chance(analysis: Analysis, names: Names, cursor: Cursor) -> AnyView {
    let text = text().review();
    remounted(move || {
        let body = match analysis.win_chances.get() {
            None => view! { <p class="pending chart">{text.analysing}</p> }.into_any(),
            Some(chances) if chances.percents.is_empty() => return None,
            Some(chances) => win_chart(&analysis.record(), &names, cursor, chances),
        };
        Some(
            view! { <Card title=text.win_chance>{body} <p class="detail">{text.win_chance_basis}</p></Card> },
        )
    })
}

fn win_chart(record: &Record, names: &Names, cursor: Cursor, chances: WinChances) -> AnyView {
    let (words, text) = (text(), text().review());
    let WinChances {
        percents,
        turning_point,
    } = chances;
    // For each shot or salvo: its side, and its place among that side's shots and salvos.
    let (mut steps, mut fired) = (Vec::new(), [(0, 0); 2]);
    for salvo in record.log().salvos() {
        let (shots, salvos) = &mut fired[salvo[0].side.index()];
        steps.push((salvo[0], *shots, *salvos));
        (*shots, *salvos) = (*shots + salvo.len(), *salvos + 1);
    }
    let turn = turning_point.map(|turn| {
        let (shot, place, salvo) = steps[turn.place];
        let what = match record.rules().firing {
            Firing::Salvo => (text.salvo_number)(salvo + 1),
            _ => (text.shot_number)(place + 1, &words.shot(shot)),
        };
        let (before, after) = (percents[turn.place], percents[turn.place + 1]);
        let tell = if turn.was_well_ahead {
            text.biggest_gain
        } else {
            text.turning_point
        };
        let line = [
            tell(names.name(shot.side), &what),
            (text.chance_went)(names.name(Side::P1), before, after),
        ]
        .join(" ");
        view! {
            <div class="finding turning-point">
                <p>{line}</p>
                <Button
                    label=text.show_shot
                    on_press=move || cursor.show(shot.side, place, false)
                />
            </div>
        }
    });
    let on_pick = move |_: usize, point: usize| {
        let (shot, place, _) = steps[point.saturating_sub(1)];
        cursor.show(shot.side, place, false);
    };
    let whose = (text.win_chance_of)(names.name(Side::P1));
    view! {
        <LineChart
            label=format!("{}: {whose}", text.win_chance)
            lines=vec![percents]
            range=(0, 100)
            ends=text.match_ends.map(String::from)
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

/// Both sides' hits, shot by shot.
pub(super) fn hits(record: &Record, names: &Names, cursor: Cursor) -> AnyView {
    let (text, sides) = (text(), record.seats().shooters());
    let hits_so_far = |&side: &Side| {
        let mut hits = vec![0];
        for shot in record.shots_by(side) {
            hits.push(hits[hits.len() - 1] + u8::from(shot.outcome.is_hit()));
        }
        hits
    };
    let lines: Vec<Vec<u8>> = sides.iter().map(hits_so_far).collect();
    let longest = lines.iter().map(|hits| hits.len() - 1).fold(0, usize::max);
    let decks = record.rules().fleet.lengths().iter().sum();
    let legend = sides
        .iter()
        .map(|&side| view! { <li>{names.name(side).to_owned()}</li> })
        .collect_view();
    let on_pick =
        move |line: usize, shots: usize| cursor.show(sides[line], shots.saturating_sub(1), false);
    view! {
        <Card title=text.review().race>
            <LineChart
                label=text.review().race.to_owned()
                lines
                range=(0, decks)
                ends=[String::new(), (text.shots)(longest)]
                on_pick
            />
            <ul class="legend">{legend}</ul>
            <p class="detail">{text.review().race_hint}</p>
        </Card>
    }
    .into_any()
}
