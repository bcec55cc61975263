//! The shots so far, and the record to beat.

use engine::BattleView;
use leptos::prelude::*;

use crate::{platform::timer::Timer, session::play::ToBeat, text::t};

impl ToBeat {
    pub(super) fn is_beaten_by(self, won: &BattleView) -> bool {
        match self {
            _ if won.has_hints => false,
            Self::Nothing => false,
            Self::Shots(best) => fired(won) < best.into(),
        }
    }
}

fn fired(view: &BattleView) -> usize {
    (view.shots.iter().filter(|shot| shot.side == view.side)).count()
}

#[component]
pub fn Score(view: Memo<BattleView>, record: ToBeat, flight: Timer) -> impl IntoView {
    let record = match record {
        ToBeat::Shots(shots) => t!("fact-separator") + &t!("score-record", count = shots),
        ToBeat::Nothing => String::new(),
    };
    let shots = Memo::new(move |_| {
        t!(
            "shots",
            count = fired(&view.read()).saturating_sub(usize::from(flight.is_running()))
        )
    });
    let note = Memo::new(move |_| {
        if view.read().has_hints {
            t!("fact-separator") + &t!("score-hints")
        } else {
            record.clone()
        }
    });
    view! {
        <p class="score">
            <strong prop:textContent=move || shots.get()></strong>
            <span prop:textContent=move || note.get()></span>
        </p>
    }
}

/// For a shooter whom nobody fires at: the score, and what it is for.
#[component]
pub fn Goal(view: Memo<BattleView>, goal: String, record: ToBeat, flight: Timer) -> impl IntoView {
    view! {
        <div class="aside">
            <Score view record flight />
            <p>{goal}</p>
        </div>
    }
}
