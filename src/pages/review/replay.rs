//! One side's shots, one at a time.

use ai::Reason;
use engine::{Cell, Side};
use leptos::prelude::*;

use super::{
    caption::{Caption, GRADE_CLASSES},
    cursor::Cursor,
    moment::Moment,
};
use crate::{
    components::{Board, Look, Picture, ReplayControls, Switch},
    session::{Analysis, Insight, Playback},
    text::text,
};

#[component]
pub(super) fn Replay(analysis: Analysis, cursor: Cursor, side: Side) -> impl IntoView {
    let (text, record) = (text(), analysis.record());
    let (step, total) = (cursor.steps[side.index()], record.shots_by(side).count());
    let is_computer = record.seats().computer(side).is_some();
    let (probe, shows_fleet) = (RwSignal::new(None), RwSignal::new(is_computer));
    let go = move |to: usize| {
        step.set(to);
        probe.set(None);
        cursor.is_retrying.set(false);
    };
    let playback = Playback::new(step, total, go);
    let seek = move |to| {
        playback.pause();
        go(to);
    };
    let on_toggle_play = move || {
        go(step.get_untracked() % total.max(1));
        playback.toggle();
    };

    let moment = Memo::new(move |_| Moment {
        step: step.get(),
        chart: analysis.record().chart_after(side, step.get()),
        insight: analysis.insight(side, step.get()),
        probe: probe.get(),
        is_retrying: cursor.is_retrying.get(),
    });
    let picture = Memo::new(move |_| picture(analysis, side, &moment.read(), shows_fleet.get()));
    let on_tap = move |cell: Cell| {
        let fired = record
            .shots_by(side)
            .take(step.get_untracked())
            .position(|shot| shot.cell == cell);
        if let Some(index) = fired.filter(|_| !cursor.is_retrying.get_untracked()) {
            seek(index);
        } else if picture.read_untracked().chart.untried().contains(cell) {
            playback.pause();
            probe.set(Some(cell));
        }
    };
    let grades = (0..total)
        .map(|index| {
            let class = move || {
                analysis
                    .grade(side, index)
                    .map_or("", |grade| GRADE_CLASSES[grade as usize])
                    .to_owned()
            };
            view! { <span class=class></span> }
        })
        .collect_view();

    view! {
        <div class="replay">
            <p class="key centred">
                {if is_computer { text.review().computer_legend } else { text.review().legend }}
            </p>
            <Board
                words=text
                label=if is_computer { text.own_board } else { text.enemy_board }
                picture
                on_tap
            />
            <Caption analysis side moment />
            <Switch
                label=text.review().show_fleet
                is_on=shows_fleet
                on_change=move |is_on| shows_fleet.set(is_on)
            />
            <ReplayControls total step is_playing=playback.is_playing on_seek=seek on_toggle_play>
                {grades}
            </ReplayControls>
        </div>
    }
}

fn picture(analysis: Analysis, side: Side, moment: &Moment, shows_fleet: bool) -> Picture {
    let record = analysis.record();
    let mut picture = Picture::of_chart(moment.chart.clone());
    picture.numbered = record
        .shots_by(side)
        .take(moment.step)
        .map(|shot| shot.cell)
        .collect();

    if moment.is_retrying {
        picture.aim = moment.probe;
        if moment.probe.is_none() {
            // No hints until the player has chosen.
            return picture;
        }
    } else {
        picture.aim = analysis.shot(side, moment.step).map(|shot| shot.cell);
        picture.recent = moment.probe.into_iter().collect();
    }
    if let Some(odds) = moment.insight.odds() {
        picture.heat = (0..Cell::COUNT as u8)
            .map(|index| Cell::try_from(index).map_or(0, |cell| odds.chance(cell)))
            .collect();
    }
    picture.best = match &moment.insight {
        Insight::Appraised(appraisal) => appraisal.best(),
        Insight::Explained(explanation) if explanation.decision.reason != Reason::Random => {
            explanation.candidates.iter().copied().collect()
        }
        _ => picture.best,
    };
    match record.layout(side.other()) {
        Some(layout) if shows_fleet => picture.with_fleet(layout, Look::Faint),
        _ => picture,
    }
}
