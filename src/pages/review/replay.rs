//! One side's shots, one at a time.

use ai::Reason;
use engine::{Cell, Cells, Firing, Record, Side};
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
    let playback = Playback::new(step, total, cursor.take_start(), go);
    let seek = move |to| {
        playback.pause();
        go(to);
    };
    let on_toggle_play = move || {
        go(step.get_untracked() % total.max(1));
        playback.toggle();
    };

    let has_salvos = record.rules().firing == Firing::Salvo;
    let moment = Memo::new(move |_| Moment {
        step: step.get(),
        chart: analysis.record().chart_before(side, step.get()),
        fellows: fellows(&analysis.record(), side, step.get()),
        insight: analysis.insight(side, step.get()),
        probe: probe.get(),
        is_retrying: cursor.is_retrying.get(),
    });
    let picture = Picture::memo(move || {
        let moment = moment.read();
        // A salvo's answers come together, so only single shots are seen to land.
        let shot = (moment.step.checked_sub(1))
            .filter(|_| !has_salvos && playback.has_played(moment.step));
        Picture {
            shot: shot.and_then(|index| analysis.shot(side, index)),
            ..picture(analysis, side, &moment, shows_fleet.get())
        }
    });
    let on_tap = move |cell: Cell| {
        let moment = moment.get_untracked();
        let is_choice = (moment.chart.untried() - moment.fellows).contains(cell);
        let fired = (analysis.record().shots_by(side)).position(|shot| shot.cell == cell);
        if let Some(index) = fired.filter(|_| !is_choice && !moment.is_retrying) {
            seek(index);
        } else if is_choice {
            playback.pause();
            probe.set(Some(cell));
        }
    };
    let grades = (0..total)
        .map(|index| {
            let opens_salvo =
                has_salvos && index > 0 && record.salvo_of(side, index).start == index;
            let class = move || {
                let grade = analysis.grade(side, index);
                let grade = grade.map_or("", |grade| GRADE_CLASSES[grade as usize]);
                [grade, if opens_salvo { " opens-salvo" } else { "" }].concat()
            };
            view! { <span class=class></span> }
        })
        .collect_view();

    let mut key = String::from(if is_computer {
        text.review().computer_legend
    } else {
        text.review().legend
    });
    if has_salvos {
        key.extend([" ", text.review().salvo_legend]);
    }

    view! {
        <div class="replay">
            <p class="key centred">{key}</p>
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

fn fellows(record: &Record, side: Side, step: usize) -> Cells {
    let salvo = record.salvo_of(side, step);
    let shots = record.shots_by(side).enumerate();
    shots
        .filter(|(index, _)| salvo.contains(index) && *index != step)
        .map(|(_, shot)| shot.cell)
        .collect()
}

fn picture(analysis: Analysis, side: Side, moment: &Moment, shows_fleet: bool) -> Picture {
    let record = analysis.record();
    let mut picture = Picture::of_chart(moment.chart.clone());
    picture.fellows = moment.fellows;
    picture.numbered = record
        .shots_by(side)
        .take(record.salvo_of(side, moment.step).end)
        .map(|shot| shot.cell)
        .collect();

    if moment.is_retrying {
        picture.aim = moment.probe.into_iter().collect();
        if moment.probe.is_none() {
            // No hints until the player has chosen.
            return picture;
        }
    } else {
        picture.aim =
            (analysis.shot(side, moment.step)).map_or(Cells::NONE, |shot| shot.cell.into());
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
    picture.best = picture.best - moment.fellows;
    match record.layout(side.other()) {
        Some(layout) if shows_fleet => picture.with_fleet(layout, Look::Faint),
        _ => picture,
    }
}
