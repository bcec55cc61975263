//! One side's shots, one at a time.

use ai::Reason;
use engine::{Cell, Chart, Side};
use leptos::prelude::*;

use super::{
    Cursor,
    caption::{Caption, GRADE_CLASSES},
};
use crate::{
    components::{Board, Button, Icon, Look, Picture, Switch},
    platform::task::after,
    state::{Analysis, Insight},
    text::text,
};

const PLAY_STEP_MS: u32 = 900;

/// The moment that the replay shows.
#[derive(Clone, PartialEq)]
pub(super) struct Moment {
    pub step: usize,
    /// The shooter's marks before this shot.
    pub chart: Chart,
    pub insight: Insight,
    /// The cell that was tapped: to read its chance, or to fire there instead.
    pub probe: Option<Cell>,
    pub is_retrying: bool,
}

#[component]
pub(super) fn Replay(analysis: Analysis, cursor: Cursor, side: Side) -> impl IntoView {
    let (text, record) = (text(), analysis.record());
    let (step, total) = (cursor.steps[side.index()], record.shots_by(side).count());
    let is_computer = side == Side::P2 && record.mode().level().is_some();
    let (probe, is_playing, shows_fleet) = (
        RwSignal::new(None),
        RwSignal::new(false),
        RwSignal::new(is_computer),
    );

    let go = move |to: usize| {
        step.set(to.min(total));
        probe.set(None);
        cursor.is_retrying.set(false);
    };
    let seek = move |to| {
        is_playing.set(false);
        go(to);
    };
    Effect::new(move || match (is_playing.get(), step.get()) {
        (true, step) if step < total => after(PLAY_STEP_MS, move || go(step + 1)),
        (true, _) => is_playing.set(false),
        (false, _) => {}
    });
    let toggle_play = move |_| {
        go(step.get_untracked() % total.max(1));
        is_playing.update(|is_playing| *is_playing ^= true);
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
            is_playing.set(false);
            probe.set(Some(cell));
        }
    };
    let grades = (0..total).map(|index| {
        let class = move || {
            analysis
                .grade(side, index)
                .map_or("", |grade| GRADE_CLASSES[grade as usize])
                .to_owned()
        };
        view! { <span class=class></span> }
    });

    view! {
        <div class="replay">
            <p class="key centred">{if is_computer { text.review().computer_legend } else { text.review().legend }}</p>
            <Board id="replay" label=if is_computer { text.own_board } else { text.enemy_board } picture on_tap />
            <Caption analysis side moment />
            <Switch label=text.review().show_fleet hint=None is_on=shows_fleet on_change=move |is_on| shows_fleet.set(is_on) />
            <div class="transport">
                <button type="button" class="button round primary play" aria-label=move || if is_playing.get() { text.review().pause } else { text.review().play }.to_owned() class:playing=move || is_playing.get() on:click=toggle_play>
                    {[Icon::Play, Icon::Pause].map(Icon::view)}
                </button>
                <div class="track">
                    <div class="grades" aria-hidden="true">{grades.collect_view()}</div>
                    <input
                        type="range"
                        min="1"
                        max=(total + 1).to_string()
                        aria-label=text.review().shot_slider
                        aria-valuetext=move || text.step_of(step.get(), total)
                        prop:value=move || (step.get() + 1).to_string()
                        on:input=move |event| seek(event_target_value(&event).parse::<usize>().map_or(0, |shot| shot.saturating_sub(1)))
                    />
                </div>
                <Button label=text.review().previous_shot class="round" icon=Icon::Back on_press=move || seek(step.get_untracked().saturating_sub(1)) />
                <Button label=text.review().next_shot class="round" icon=Icon::Next on_press=move || seek(step.get_untracked() + 1) />
            </div>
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
