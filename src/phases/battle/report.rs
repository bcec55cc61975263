//! The banner's words: the aim, or else the player's own last result.

use engine::{BattleView, Cells, Outcome, Shot, Status};
use leptos::prelude::*;

use super::{aim::Aim, texts::texts};
use crate::{
    platform::timer::Timer,
    text::{self, Names, t},
};

/// So many cells fit one line of the banner in large type.
const IN_ONE_LINE: u32 = 5;

struct Words {
    class: &'static str,
    cells: Cells,
    headline: String,
    detail: String,
}

/// Its elements last, and only their words change.
#[component]
pub fn Report(
    view: Memo<BattleView>,
    aim: Aim,
    names: StoredValue<Names>,
    flight: Timer,
) -> impl IntoView {
    let parts = texts(move || {
        let (view, names) = (view.read(), names.read_value());
        let words = match view.outgoing().last() {
            _ if !view.unanswered.is_empty() => Words {
                class: if view.has_salvos { "listing" } else { "" },
                cells: view.unanswered,
                headline: t!("awaiting-answer"),
                detail: String::new(),
            },
            _ if view.has_salvos && view.may_fire() => of_salvo_aim(aim, &view),
            Some(_) if view.has_salvos && !matches!(view.status, Status::Fired(_)) => {
                of_salvo(&view)
            }
            Some(&shot) if !aim.is_full() && flight.is_running() => Words {
                class: "in-flight",
                ..of_aim(shot.cell.into(), &view, &names)
            },
            Some(&shot) if !aim.is_full() => of_shot(shot, &view, &names),
            _ => of_aim(aim.cells(), &view, &names),
        };
        let cells: Vec<_> = words.cells.iter().map(text::cell).collect();
        let class = [
            "report ",
            words.class,
            if aim.is_overfull() { " overfull" } else { "" },
        ];
        [
            class.concat(),
            cells.join(" "),
            words.headline,
            words.detail,
        ]
    });
    let [class, cells, headline, detail] = parts.map(|part| move || part.get());
    view! {
        <div class=class>
            <span class="coordinate" translate="no" prop:textContent=cells></span>
            <p>
                <strong prop:textContent=headline></strong>
                <span class="detail" prop:textContent=detail></span>
            </p>
        </div>
    }
}

fn of_aim(cells: Cells, view: &BattleView, names: &Names) -> Words {
    let (headline, detail) = match cells.first() {
        Some(_) => (t!("aiming"), t!("tap-again")),
        None if view.status == Status::Waiting => (t!("opponents-turn"), String::new()),
        None if view.changes_hands => (
            t!("pick-a-cell"),
            t!("now-firing", name = names.name(view.side)),
        ),
        None => (t!("pick-a-cell"), t!("where-to-aim")),
    };
    Words {
        class: "",
        cells,
        headline,
        detail,
    }
}

fn of_salvo_aim(aim: Aim, view: &BattleView) -> Words {
    let (class, detail) = match aim.cells() {
        Cells::NONE if view.outgoing().is_empty() => ("listing", t!("then-fire")),
        Cells::NONE => {
            let Words {
                headline, detail, ..
            } = of_salvo(view);
            ("listing", [headline, detail].join("\n"))
        }
        cells if cells.len() > IN_ONE_LINE => ("listing", String::new()),
        _ => ("listing short", String::new()),
    };
    Words {
        class,
        cells: aim.cells(),
        headline: aim.prompt(),
        detail,
    }
}

fn of_shot(shot: Shot, view: &BattleView, names: &Names) -> Words {
    let headline = match view.class_sunk_by(shot) {
        Some(class) => text::sinking(class),
        None if shot.outcome.is_hit() => t!("report-hit"),
        None => t!("report-miss"),
    };
    let detail = match view.status {
        Status::Fired(to_come) if view.has_salvos => {
            let landed = view.outgoing().len();
            t!(
                "shot-of-salvo",
                number = landed,
                all = landed + to_come.len() as usize
            )
        }
        Status::Aiming { .. } if view.shots.last() == Some(&shot) => t!("fire-again"),
        Status::Aiming { .. } if view.changes_hands => t!("last-shot"),
        Status::Aiming { .. } => t!("fire-once-more"),
        Status::Waiting => names.replying(view.side.other()),
        _ => String::new(),
    };
    Words {
        class: class(shot.outcome.is_hit()),
        cells: shot.cell.into(),
        headline,
        detail,
    }
}

/// The player's latest salvo, once all of it has landed.
fn of_salvo(view: &BattleView) -> Words {
    let salvo = view.outgoing();
    let hits = salvo
        .iter()
        .filter(|shot| shot.outcome != Outcome::Miss)
        .count();
    let sunk: Vec<_> = (salvo.iter().filter_map(|&shot| view.class_sunk_by(shot))).collect();
    Words {
        class: class(hits > 0),
        cells: Cells::NONE,
        headline: t!("salvo-hits", hits = hits, all = salvo.len()),
        detail: match sunk[..] {
            [] => String::new(),
            [class] => text::sinking(class),
            _ => t!("salvo-sank", count = sunk.len()),
        },
    }
}

fn class(is_hit: bool) -> &'static str {
    if is_hit { "is-hit" } else { "" }
}
