//! What each new shot sounds and feels like, and what a screen reader says of it.

use engine::{BattleView, Outcome};
use leptos::prelude::*;

use super::commentary::{incoming, title};
use crate::{
    platform::{
        page,
        sound::{self, Cue},
    },
    screens::cast::Cast,
    state::state,
    text::text,
};

pub fn follow(view: Memo<BattleView>, cast: StoredValue<Cast>) {
    Effect::new(move |heard: Option<usize>| {
        let (view, cast) = (view.read(), cast.read_value());
        let Some(heard) = heard else {
            if let Some(summary) = incoming(&view, &cast) {
                page::announce(&summary);
            }
            return view.shots.len();
        };
        for shot in view.shots.iter().skip(heard) {
            page::announce(&format!("{}: {}", cast.name(shot.side), text().shot(*shot)));
        }
        if let Some(shot) = view.shots.last().filter(|_| view.shots.len() > heard) {
            if view.is_over() || shot.side != view.side && view.turn == view.side {
                page::announce(&title(&view, &cast));
            }
            perform(&view, shot.outcome);
        }
        view.shots.len()
    });
}

fn perform(view: &BattleView, outcome: Outcome) {
    let settings = state().settings.get_untracked();
    let shot = match outcome {
        Outcome::Miss => Cue::Miss,
        Outcome::Hit => Cue::Hit,
        Outcome::Sunk(_) => Cue::Sinking,
    };
    let ending = view.is_over().then_some(if view.turn == view.side {
        Cue::Win
    } else {
        Cue::Loss
    });
    if settings.sound {
        [shot].into_iter().chain(ending).for_each(sound::play);
        if let Outcome::Sunk(_) = outcome {
            sound::say(text().sunk, settings.language().name());
        }
    }
    if settings.vibration {
        sound::vibrate(ending.unwrap_or(shot));
    }
}
