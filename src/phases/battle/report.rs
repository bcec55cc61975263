//! The banner's words: the aim, or else the player's own last result.

use engine::{BattleView, Cells, Outcome, Shot, Status};
use leptos::prelude::*;

use super::{aim::Aim, texts::texts};
use crate::{
    platform::timer::Timer,
    text::{Names, text},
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
    let text = text();
    let parts = texts(move || {
        let (view, names) = (view.read(), names.read_value());
        let words = match view.outgoing().last() {
            _ if !view.unanswered.is_empty() => Words {
                class: if view.has_salvos { "listing" } else { "" },
                cells: view.unanswered,
                headline: text.awaiting_answer.to_owned(),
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
        let cells: Vec<_> = words.cells.iter().map(|cell| text.cell(cell)).collect();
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
    let text = text();
    let (headline, detail) = match cells.first() {
        Some(_) => (text.aiming, text.tap_again.to_owned()),
        None if view.status == Status::Waiting => (text.opponents_turn, String::new()),
        None if view.changes_hands => (text.pick_a_cell, (text.now_firing)(names.name(view.side))),
        None => (text.pick_a_cell, text.where_to_aim.to_owned()),
    };
    Words {
        class: "",
        cells,
        headline: headline.to_owned(),
        detail,
    }
}

fn of_salvo_aim(aim: Aim, view: &BattleView) -> Words {
    let text = text();
    let (class, detail) = match aim.cells() {
        Cells::NONE if view.outgoing().is_empty() => ("listing", text.then_fire.to_owned()),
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
    let text = text();
    let headline = match view.class_sunk_by(shot) {
        Some(class) => text.sinking(class),
        None if shot.outcome.is_hit() => text.hit.to_owned(),
        None => text.miss.to_owned(),
    };
    let detail = match view.status {
        Status::Fired(to_come) if view.has_salvos => {
            let landed = view.outgoing().len();
            (text.shot_of_salvo)(landed, landed + to_come.len() as usize)
        }
        Status::Aiming { .. } if view.shots.last() == Some(&shot) => text.fire_again.to_owned(),
        Status::Aiming { .. } if view.changes_hands => text.last_shot.to_owned(),
        Status::Aiming { .. } => text.fire_once_more.to_owned(),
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
    let (text, salvo) = (text(), view.outgoing());
    let hits = salvo
        .iter()
        .filter(|shot| shot.outcome != Outcome::Miss)
        .count();
    let sunk: Vec<_> = (salvo.iter().filter_map(|&shot| view.class_sunk_by(shot))).collect();
    Words {
        class: class(hits > 0),
        cells: Cells::NONE,
        headline: (text.salvo_hits)(hits, salvo.len()),
        detail: match sunk[..] {
            [] => String::new(),
            [class] => text.sinking(class),
            _ => (text.salvo_sank)(sunk.len()),
        },
    }
}

fn class(is_hit: bool) -> &'static str {
    if is_hit { "is-hit" } else { "" }
}
