//! The three words: under a called cell, and beside each answer that can be corrected.

use engine::{Cell, Outcome, Reading, Ship, Shot, Side, Word};
use leptos::{html::Div, prelude::*};

use super::talk::{Asking, Talk};
use crate::{
    components::{Button, Dialog, Icon, Keyed, WhichShip, announce, tap_gate},
    platform::document::focus,
    session::play::Objection,
    text::{self, t},
};

/// The cell that the computer calls, in the banner's place.
#[component]
pub(super) fn Call(talk: Talk, cell: Cell) -> impl IntoView {
    let (place, gate) = (NodeRef::<Div>::new(), tap_gate());
    let question = t!("paper-call", cell = text::spoken_cell(cell));
    gate.shut_for_surprise();
    announce(&question);
    Effect::new(move || {
        if let Some(place) = place.get() {
            focus(&place);
            gate.hold_controls();
        }
    });
    view! {
        <div
            node_ref=place
            class="banner call guarded"
            role="group"
            aria-label=question
            tabindex="-1"
        >
            <span class="coordinate" translate="no">
                {text::cell(cell)}
            </span>
            {words(talk, cell, None)}
        </div>
    }
}

fn words(talk: Talk, cell: Cell, said: Option<Word>) -> impl IntoView {
    let button = move |&word: &Word| {
        let is_said = said == Some(word);
        let on_press = move || {
            if !is_said {
                talk.say(cell, word);
            }
        };
        view! {
            <Button
                label=text::word(word)
                on_press
                attr:aria-pressed=said.map(|_| is_said.to_string())
            />
        }
    };
    Word::ALL.iter().map(button).collect_view()
}

#[component]
pub(super) fn CorrectButton(talk: Talk) -> impl IntoView {
    let is_idle = Memo::new(move |_| talk.answers().is_empty());
    let on_press = move || {
        if !is_idle.get_untracked() {
            talk.question.set(Some(Asking::Which));
        }
    };
    view! {
        <Button
            label=t!("paper-correct")
            class="round"
            icon=Icon::PENCIL
            is_idle=is_idle.into()
            on_press
        />
    }
}

/// The dialog for whatever question is open.
#[component]
pub(super) fn Questions(talk: Talk) -> impl IntoView {
    let on_close = move || talk.question.set(None);
    let dialog = move |question: Option<Asking>| {
        Some(match question? {
            Asking::Which => view! {
                <Dialog title=t!("paper-correct") on_close>
                    <p class="detail">{t!("paper-correct-hint")}</p>
                    {list(talk, talk.answers())}
                </Dialog>
            }
            .into_any(),
            Asking::Doubt(
                cell,
                word,
                Objection {
                    sinks_nothing,
                    against,
                },
            ) => {
                let (name, said) = (text::cell(cell), text::word(word));
                let cause = if sinks_nothing {
                    t!("sinks-nothing")
                } else {
                    t!("paper-no-such-fleet", cell = name, word = said)
                };
                let others = (!against.is_empty()).then(|| {
                    view! {
                        <p class="detail">{t!("paper-check-these")}</p>
                        {list(talk, against)}
                    }
                });
                view! {
                    <Dialog title=t!("paper-doubt") close_label=t!("paper-answer-again") on_close>
                        <p>{cause}</p>
                        {others}
                    </Dialog>
                }
                .into_any()
            }
            Asking::Ship(readings) => {
                let chart = talk.game()?.view(Side::P1)?.own?;
                let ships = readings.iter().filter_map(sunk_by).collect();
                let on_close = move |ship: Option<Ship>| match readings
                    .iter()
                    .find(|&reading| sunk_by(reading) == ship)
                {
                    Some(reading) => talk.take(reading.action),
                    None => on_close(),
                };
                view! { <WhichShip chart ships on_close /> }.into_any()
            }
        })
    };
    view! { <Keyed by=move || talk.question.get() children=dialog /> }
}

fn sunk_by(reading: &Reading) -> Option<Ship> {
    match reading.outcome {
        Outcome::Sunk(ship) => Some(ship),
        _ => None,
    }
}

/// The latest first.
fn list(talk: Talk, answers: Vec<Shot>) -> impl IntoView {
    let row = move |shot: Shot| {
        view! {
            <div role="group" aria-label=text::spoken_cell(shot.cell)>
                <span class="coordinate" translate="no">
                    {text::cell(shot.cell)}
                </span>
                {words(talk, shot.cell, Some(shot.outcome.into()))}
            </div>
        }
    };
    let called = text::list(talk.unanswered().iter().map(text::cell));
    let warning = (!called.is_empty())
        .then(|| view! { <p class="detail">{t!("paper-taken-back", cells = called)}</p> });
    view! {
        {warning}
        <div class="answers">{answers.into_iter().rev().map(row).collect_view()}</div>
    }
}
