//! The banner's words: the aim, or else what has just landed.

use engine::{BattleView, Cells, Outcome, Shot, Status};
use leptos::prelude::*;

use super::aim::Aim;
use crate::{
    components::remounted,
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

#[component]
pub fn Report(view: Memo<BattleView>, aim: Aim, names: StoredValue<Names>) -> impl IntoView {
    let text = text();
    remounted(move || {
        let (view, names) = (view.read(), names.read_value());
        let words = match view.shots.last() {
            _ if view.has_salvos && view.may_fire() => of_salvo_aim(aim),
            Some(_) if view.has_salvos && !view.is_landing() => of_salvo(&view),
            Some(&shot) if !aim.is_full() => of_shot(shot, &view, &names),
            _ => of_aim(aim.cells()),
        };
        let cells: Vec<_> = words.cells.iter().map(|cell| text.cell(cell)).collect();
        view! {
            <div class=[words.class, if aim.is_overfull() { " overfull" } else { "" }].concat()>
                <span class="coordinate" translate="no">
                    {cells.join(" ")}
                </span>
                <p>
                    <strong>{words.headline}</strong>
                    <span class="detail">{words.detail}</span>
                </p>
            </div>
        }
    })
}

fn of_aim(cells: Cells) -> Words {
    let text = text();
    let (headline, detail) = match cells.first() {
        Some(_) => (text.aiming, text.tap_again),
        None => (text.pick_a_cell, text.first_tap_aims),
    };
    Words {
        class: "report",
        cells,
        headline: headline.to_owned(),
        detail: detail.to_owned(),
    }
}

fn of_salvo_aim(aim: Aim) -> Words {
    let (class, detail) = match aim.cells() {
        Cells::NONE => ("report listing", text().then_fire),
        cells if cells.len() > IN_ONE_LINE => ("report listing", ""),
        _ => ("report listing short", ""),
    };
    Words {
        class,
        cells: aim.cells(),
        headline: aim.prompt(),
        detail: detail.to_owned(),
    }
}

fn of_shot(shot: Shot, view: &BattleView, names: &Names) -> Words {
    let text = text();
    let headline = match shot.outcome {
        Outcome::Miss => text.miss,
        Outcome::Hit => text.hit,
        Outcome::Sunk(_) => text.sunk,
    };
    let detail = match (shot.side == view.side, view.status) {
        (true, Status::Fired(to_come)) if view.has_salvos => {
            let landed = view.outgoing().len();
            (text.shot_of_salvo)(landed, landed + to_come.len() as usize)
        }
        (true, Status::Aiming { .. }) => text.fire_again.to_owned(),
        (true, _) => String::new(),
        (false, Status::Aiming { .. }) if view.changes_hands => {
            (text.now_firing)(names.name(view.side))
        }
        (false, Status::Aiming { .. }) => (text.your_turn_after)(names.name(shot.side)),
        (false, _) => names.name(shot.side).to_owned(),
    };
    Words {
        class: class(shot.outcome.is_hit()),
        cells: shot.cell.into(),
        headline: headline.to_owned(),
        detail,
    }
}

/// The latest salvo, once all of it has landed.
fn of_salvo(view: &BattleView) -> Words {
    let (text, salvo) = (text(), view.latest_turn());
    let (mut hits, mut sunk) = (0, 0);
    for shot in salvo {
        hits += usize::from(shot.outcome.is_hit());
        sunk += usize::from(matches!(shot.outcome, Outcome::Sunk(_)));
    }
    Words {
        class: class(hits > 0),
        cells: Cells::NONE,
        headline: (text.salvo_hits)(hits, salvo.len()),
        detail: match sunk {
            0 => String::new(),
            _ => (text.salvo_sank)(sunk),
        },
    }
}

fn class(is_struck: bool) -> &'static str {
    if is_struck { "report struck" } else { "report" }
}
