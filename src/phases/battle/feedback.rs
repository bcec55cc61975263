//! What each new shot sounds and feels like, and what a screen reader says of it.

use engine::{BattleView, Outcome, Shot, Status};
use leptos::prelude::*;

use super::{aim::Aim, commentary::incoming, cues::Cue};
use crate::{
    components::announce,
    platform::{sound, task::effect},
    store::use_settings,
    text::{Names, text},
};

pub fn follow(view: Memo<BattleView>, names: StoredValue<Names>, aim: Aim) {
    let mut before = None;
    effect(move || {
        let (view, names) = (view.read(), names.read_value());
        match before.replace((view.shots.len(), view.is_landing())) {
            None => _ = incoming(&view, &names).map(|summary| announce(&summary)),
            Some((heard, was_landing)) => {
                let new = view.shots.get(heard..).unwrap_or_default();
                if new.is_empty() && !was_landing {
                    return;
                }
                tell(new, &view, &names);
                perform(new, &view);
            }
        }
        if view.has_salvos && view.may_fire() {
            announce(&untrack(|| aim.prompt()));
        }
    });
}

fn tell(new: &[Shot], view: &BattleView, names: &Names) {
    let text = text();
    for &shot in new {
        announce(&(text.shot_by)(names.name(shot.side), &text.shot(shot)));
    }
    let was_fired_at = view.shots.last().is_some_and(|shot| shot.side != view.side);
    if matches!(view.status, Status::Over { .. }) || was_fired_at && view.may_fire() {
        announce(&names.battle_title(view));
    }
}

/// Of shots that land at once, the greatest is heard.
fn perform(new: &[Shot], view: &BattleView) {
    let settings = use_settings().get_untracked();
    let cue = |shot: &Shot| match shot.outcome {
        Outcome::Miss => Cue::Miss,
        Outcome::Hit => Cue::Hit,
        Outcome::Sunk(_) => Cue::Sinking,
    };
    let shot = new.iter().map(cue).max();
    let ending = match view.status {
        Status::Over { winner } if winner == view.side => Some(Cue::Win),
        Status::Over { .. } => Some(Cue::Loss),
        _ => None,
    };
    if settings.sound {
        for cue in [shot, ending].into_iter().flatten() {
            sound::play(cue.voices());
        }
        if shot == Some(Cue::Sinking) {
            sound::say(text().sunk, text().language.name());
        }
    }
    if let Some(cue) = ending.or(shot).filter(|_| settings.vibration) {
        sound::vibrate(cue.vibration_ms());
    }
}
