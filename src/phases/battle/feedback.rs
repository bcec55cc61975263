//! What each new shot sounds and feels like, and what a screen reader says of it.

use engine::{BattleView, Chart, Outcome, Shot, Status};
use leptos::prelude::*;

use super::{
    aim::Aim,
    commentary::{Incoming, told},
    cues::{Cue, FLIGHT, LAST_SHIP},
};
use crate::{
    components::{FLIGHT_MS, announce},
    platform::{document::has_motion, sound, timer::after_paint},
    session::play::ToBeat,
    store::use_settings,
    text::{self, Names, t},
};

pub fn follow(view: Memo<BattleView>, names: StoredValue<Names>, aim: Memo<Aim>, record: ToBeat) {
    let mut before = None;
    Effect::new(move || {
        let (view, names) = (view.read(), names.read_value());
        let awaits_answer = !view.unanswered.is_empty();
        match before.replace((view.shots.len(), view.is_landing(), awaits_answer)) {
            None => _ = Incoming::of(&view, &names).map(|it| announce(&it.spoken())),
            Some((heard, was_landing, has_flown)) => {
                let new = view.shots.get(heard..).unwrap_or_default();
                if new.is_empty() && (awaits_answer || !was_landing) {
                    return;
                }
                tell(new, &view, &names);
                perform(new, &view, record, has_flown);
            }
        }
        if view.has_salvos && view.may_fire() {
            announce(&aim.get_untracked().prompt());
        }
    });
}

fn tell(new: &[Shot], view: &BattleView, names: &Names) {
    for &shot in new {
        announce(&t!(
            "name-and-line",
            name = names.name(shot.side),
            line = told(shot, view, true)
        ));
    }
    match leaves_one_ship(new, view) {
        Some(shot) if shot.side == view.side => announce(&t!("last-enemy-ship")),
        Some(_) => announce(&t!("last-own-ship")),
        None => {}
    }
    let was_fired_at = view.shots.last().is_some_and(|shot| shot.side != view.side);
    if matches!(view.status, Status::Over { .. }) || was_fired_at && view.may_fire() {
        announce(&names.battle_title(view));
    }
}

/// The sinking among these shots that has left a side one ship.
fn leaves_one_ship(new: &[Shot], view: &BattleView) -> Option<Shot> {
    let shot = *new
        .iter()
        .rfind(|shot| matches!(shot.outcome, Outcome::Sunk(_)))?;
    let chart = if shot.side == view.side {
        Some(&view.enemy)
    } else {
        view.own.as_ref()
    };
    chart.is_some_and(Chart::has_one_ship_left).then_some(shot)
}

/// Of shots that land at once, the greatest is heard.
fn perform(new: &[Shot], view: &BattleView, record: ToBeat, has_flown: bool) {
    let settings = use_settings().get_untracked();
    let shot = new.iter().map(|shot| Cue::of_shot(shot.outcome)).max();
    let ending = Cue::of_ending(view, record);
    let is_tense = leaves_one_ship(new, view).is_some();
    after_paint(move || {
        let flight = if has_motion() && !has_flown {
            FLIGHT_MS
        } else {
            0
        };
        if settings.sound {
            if shot.is_some() && flight > 0 {
                sound::play(FLIGHT, 0);
            }
            for cue in [shot, ending].into_iter().flatten() {
                sound::play(cue.voices(), flight);
            }
            if is_tense {
                sound::play(LAST_SHIP, flight);
            }
            if shot == Some(Cue::Sinking) {
                sound::say(&t!("report-sunk"), &text::language());
            }
        }
        if let Some(cue) = ending.or(shot).filter(|_| settings.vibration) {
            sound::vibrate(cue.vibration());
        }
    });
}
