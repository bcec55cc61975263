//! What each new shot sounds and feels like, and what a screen reader says of it.

use engine::{BattleView, Outcome, Shot, Status};
use leptos::prelude::*;

use super::{
    aim::Aim,
    commentary::{incoming, told},
    cues::{Cue, FLIGHT},
    score::ToBeat,
};
use crate::{
    components::{FLIGHT_MS, announce},
    platform::{document::has_motion, sound, task::effect, timer::after_paint},
    store::use_settings,
    text::{self, Names, t},
};

pub fn follow(view: Memo<BattleView>, names: StoredValue<Names>, aim: Aim, record: ToBeat) {
    let mut before = None;
    effect(move || {
        let (view, names) = (view.read(), names.read_value());
        let awaits_answer = !view.unanswered.is_empty();
        match before.replace((view.shots.len(), view.is_landing(), awaits_answer)) {
            None => _ = incoming(&view, &names).map(|summary| announce(&summary.concat())),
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
            announce(&untrack(|| aim.prompt()));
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
    let was_fired_at = view.shots.last().is_some_and(|shot| shot.side != view.side);
    if matches!(view.status, Status::Over { .. }) || was_fired_at && view.may_fire() {
        announce(&names.battle_title(view));
    }
}

/// Of shots that land at once, the greatest is heard.
fn perform(new: &[Shot], view: &BattleView, record: ToBeat, has_flown: bool) {
    let settings = use_settings().get_untracked();
    let cue = |shot: &Shot| match shot.outcome {
        Outcome::Miss => Cue::Miss,
        Outcome::Hit => Cue::Hit,
        Outcome::Sunk(_) => Cue::Sinking,
    };
    let shot = new.iter().map(cue).max();
    let ending = match view.status {
        Status::Over { winner } if winner == view.side => {
            let is_record = record.is_beaten_by(view);
            Some(if is_record { Cue::Record } else { Cue::Win })
        }
        Status::Over { .. } => Some(Cue::Loss),
        _ => None,
    };
    after_paint(Box::new(move || {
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
            if shot == Some(Cue::Sinking) {
                sound::say(&t!("report-sunk"), &text::language());
            }
        }
        if let Some(cue) = ending.or(shot).filter(|_| settings.vibration) {
            sound::vibrate(cue.vibration());
        }
    }));
}
