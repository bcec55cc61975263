//! One side's shots, one at a time.

use ai::{Player, Reason};
use engine::{Cell, Cells, Firing, Record, Side};
use leptos::prelude::*;

use super::{
    caption::Caption, cursor::Cursor, moment::Moment, replay_controls::ReplayControls,
    retry_controls::RetryControls,
};
use crate::{
    components::{
        Board, BoardRef, Crossings, FleetAndKey, GradeBars, Look, Picture, Shape, Sign, Switch,
        Ways, tap_gate,
    },
    platform::{history::LATER_ENTRY, task::set_if_changed},
    routes,
    session::review::{Analysis, Insight, Playback},
    text::t,
};

#[component]
pub(super) fn Replay(analysis: Analysis, cursor: Cursor, side: Side) -> impl IntoView {
    let (record, verdict) = (analysis.record(), analysis.verdicts[side]);
    let (step, total) = (cursor.steps[side], record.shots_by(side).count());
    let is_computer = record.seats().computer(side).is_some();
    let (probe, shows_fleet) = (RwSignal::new(None), RwSignal::new(is_computer));
    let (shows_ways, board_ref) = (RwSignal::new(false), BoardRef::default());
    let go = move |to: usize| {
        step.set(to);
        probe.set(None);
        set_if_changed(cursor.is_retrying, false);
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
        shot: analysis.shot(side, step.get()),
        chart: analysis.record().chart_before(side, step.get()),
        fellows: fellows(&analysis.record(), side, step.get()),
        insight: analysis.insight(side, step.get()),
        probe: probe.get(),
        is_retrying: cursor.is_retrying.get(),
    });
    let crossings = Memo::new(move |_| {
        let moment = shows_ways.get().then(|| moment.read())?;
        let Insight::Appraised(appraisal) = &moment.insight else {
            return None;
        };
        Some(Crossings::of(
            &moment.chart.position(),
            appraisal,
            moment.cell()?,
        ))
    });
    let picture = Memo::new(move |_| {
        let moment = moment.read();
        // A salvo's answers come together, so only single shots are seen to land.
        let shot = (moment.step.checked_sub(1))
            .filter(|_| !has_salvos && playback.has_played(moment.step));
        Picture {
            shot: shot.and_then(|index| analysis.shot(side, index)),
            ..picture(
                &analysis.record(),
                side,
                &moment,
                shows_fleet.get(),
                crossings.read().as_ref(),
            )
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
    let grades = Memo::new(move |_| analysis.grades(side));
    let gaps: Vec<_> = (record.salvos(side).skip(1))
        .filter(|_| has_salvos)
        .map(|salvo| salvo.start)
        .collect();
    // The pressed button may be about to go, and would drop the focus.
    let leave_controls = move || board_ref.focus(Cell::A1);
    let gate = tap_gate();
    let on_retry = move |place: usize| {
        // An answer shows the solution, which can't be unseen.
        gate.shut();
        step.set(place);
        probe.set(None);
        // The ways would take the place of the next answer's chances.
        shows_ways.set(false);
        leave_controls();
    };
    let on_close = move || {
        go(step.get_untracked());
        leave_controls();
    };
    let controls = move || {
        let gaps = gaps.clone();
        view! {
            <ReplayControls total step is_playing=playback.is_playing on_seek=seek on_toggle_play>
                <GradeBars grades gaps />
            </ReplayControls>
        }
    };
    let switch = |label, is_on: RwSignal<bool>| view! { <Switch label is_on on_change=move |to| is_on.set(to) /> };
    let signs = signs(&record, side);
    let to_analysis = move || routes::analysis(&moment.read().chart);

    view! {
        <div class="replay numbered">
            <FleetAndKey picture signs>
                <a href=to_analysis prop:state=LATER_ENTRY class="button quiet">
                    {t!("analysis")}
                </a>
            </FleetAndKey>
            <Board
                label=if is_computer { t!("own-board") } else { t!("enemy-board") }
                picture
                board_ref
                on_tap
                attr:data-guarded=move || cursor.is_retrying.get() && probe.get().is_none()
            >
                <Ways crossings />
            </Board>
            <Caption record side moment verdict crossings />
            <div class="switches">
                {switch(t!("review-show-fleet"), shows_fleet)}
                {(!is_computer && total > 0).then(|| switch(t!("review-show-ways"), shows_ways))}
            </div>
            <Show when=move || cursor.is_retrying.get() fallback=controls>
                <RetryControls step verdict on_retry on_close />
            </Show>
        </div>
    }
}

/// What this side's replay draws.
fn signs(record: &Record, side: Side) -> Vec<Sign> {
    if record.tally(side).shots == 0 {
        return Vec::new();
    }
    let mut signs = vec![Sign::Sight, Sign::Number];
    signs.extend((record.rules().firing == Firing::Salvo).then_some(Sign::Fellows));
    signs.extend_from_slice(match record.seats().computer(side) {
        None => &[Sign::Heat, Sign::Chance, Sign::Best, Sign::Ways, Sign::Bars],
        Some(computer) if computer.strategy != ai::STRATEGY => &[],
        Some(computer) if matches!(computer.foe.into(), Player::Admiral | Player::Coach) => {
            &[Sign::ComputersHeat, Sign::Chance]
        }
        Some(_) => &[Sign::Candidates],
    });
    signs
}

fn fellows(record: &Record, side: Side, step: usize) -> Cells {
    let salvo = record.salvo_of(side, step);
    let shots = record.shots_by(side).enumerate();
    shots
        .filter(|(index, _)| salvo.contains(index) && *index != step)
        .map(|(_, shot)| shot.cell)
        .collect()
}

fn picture(
    record: &Record,
    side: Side,
    moment: &Moment,
    shows_fleet: bool,
    crossings: Option<&Crossings>,
) -> Picture {
    let mut picture = Picture::of_chart(moment.chart.clone())
        .with(Shape::Fellow, moment.fellows.iter())
        .with(Shape::Aim, moment.cell());
    picture.numbered = record
        .shots_by(side)
        .take(record.salvo_of(side, moment.step).end)
        .map(|shot| shot.cell)
        .collect();

    if !moment.is_retrying {
        picture = picture.with(Shape::Recent, moment.probe);
    } else if moment.probe.is_none() {
        // No hints until the player has chosen.
        return picture;
    }
    if let Some(odds) = moment.insight.odds().filter(|_| crossings.is_none()) {
        picture = picture.with_odds(odds);
    }
    let best = match &moment.insight {
        Insight::Appraised(appraisal) => crossings.map_or(appraisal.advised(), Crossings::better),
        Insight::Explained(explanation) if explanation.decision.reason != Reason::Random => {
            explanation.candidates.iter().copied().collect()
        }
        _ => Cells::default(),
    };
    let picture = picture.with(Shape::Best, (best - moment.fellows).iter());
    match record.layout(side.other()) {
        Some(layout) if shows_fleet => picture.with_fleet(layout, Look::Faint),
        _ => picture,
    }
}
