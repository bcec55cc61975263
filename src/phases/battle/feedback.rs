//! What each new shot sounds and feels like, and what a screen reader says of it.

use engine::{BattleView, Outcome, Status};
use leptos::prelude::*;

use super::{commentary::incoming, cues::Cue};
use crate::{
    components::announce,
    platform::{sound, task::effect},
    store::use_settings,
    text::{Names, text},
};

pub fn follow(view: Memo<BattleView>, names: StoredValue<Names>) {
    let mut heard = None;
    effect(move || {
        let (view, names) = (view.read(), names.read_value());
        let Some(heard) = heard.replace(view.shots.len()) else {
            if let Some(summary) = incoming(&view, &names) {
                announce(&summary);
            }
            return;
        };
        for shot in view.shots.iter().skip(heard) {
            announce(&(text().shot_by)(
                names.name(shot.side),
                &text().shot(*shot),
            ));
        }
        if let Some(shot) = view.shots.last().filter(|_| view.shots.len() > heard) {
            if matches!(view.status, Status::Over { .. })
                || shot.side != view.side && view.may_fire()
            {
                announce(&names.battle_title(&view));
            }
            perform(&view, shot.outcome);
        }
    });
}

fn perform(view: &BattleView, outcome: Outcome) {
    let settings = use_settings().get_untracked();
    let shot = match outcome {
        Outcome::Miss => Cue::Miss,
        Outcome::Hit => Cue::Hit,
        Outcome::Sunk(_) => Cue::Sinking,
    };
    let ending = match view.status {
        Status::Over { winner } if winner == view.side => Some(Cue::Win),
        Status::Over { .. } => Some(Cue::Loss),
        _ => None,
    };
    if settings.sound {
        for cue in [shot].into_iter().chain(ending) {
            sound::play(cue.voices());
        }
        if let Outcome::Sunk(_) = outcome {
            sound::say(text().sunk, text().language.name());
        }
    }
    if settings.vibration {
        sound::vibrate(ending.unwrap_or(shot).vibration_ms());
    }
}
