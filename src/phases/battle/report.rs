//! The banner's words: the aim, or else the player's own last result.

use engine::{BattleView, Cells, Outcome, Shot, Status};

use super::aim::Aim;
use crate::text::{self, Names, t};

/// So many cells fit one line of the banner in large type.
const IN_ONE_LINE: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub tone: Tone,
    pub cells: Cells,
    pub headline: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Hit,
    InFlight,
    /// A salvo's cells.
    List,
    /// The same in one line.
    ShortList,
}

impl Tone {
    fn of_result(is_hit: bool) -> Self {
        if is_hit { Self::Hit } else { Self::Plain }
    }
}

impl Report {
    /// `is_flying` holds the last shot's result back until its shell has landed.
    pub fn of(view: &BattleView, aim: Aim, names: &Names, is_flying: bool) -> Self {
        match view.outgoing().last() {
            _ if !view.unanswered.is_empty() => Self {
                tone: if view.has_salvos {
                    Tone::List
                } else {
                    Tone::Plain
                },
                cells: view.unanswered,
                headline: t!("awaiting-answer"),
                detail: String::new(),
            },
            _ if view.has_salvos && view.may_fire() => of_salvo_aim(aim, view),
            Some(_) if view.has_salvos && !matches!(view.status, Status::Fired(_)) => {
                of_salvo(view)
            }
            Some(&shot) if !aim.is_full() && is_flying => Self {
                tone: Tone::InFlight,
                ..of_aim(shot.cell.into(), view, names)
            },
            Some(&shot) if !aim.is_full() => of_shot(shot, view, names),
            _ => of_aim(aim.cells, view, names),
        }
    }
}

fn of_aim(cells: Cells, view: &BattleView, names: &Names) -> Report {
    let (headline, detail) = match cells.first() {
        Some(_) => (t!("aiming"), t!("tap-again")),
        None if view.status == Status::Waiting => (t!("opponents-turn"), String::new()),
        None if view.changes_hands => (
            t!("pick-a-cell"),
            t!("now-firing", name = names.name(view.side)),
        ),
        None => (t!("pick-a-cell"), t!("where-to-aim")),
    };
    Report {
        tone: Tone::Plain,
        cells,
        headline,
        detail,
    }
}

fn of_salvo_aim(aim: Aim, view: &BattleView) -> Report {
    let (tone, detail) = match aim.cells {
        Cells::NONE if view.outgoing().is_empty() => (Tone::List, t!("then-fire")),
        Cells::NONE => {
            let Report {
                headline, detail, ..
            } = of_salvo(view);
            (Tone::List, [headline, detail].join("\n"))
        }
        cells if cells.len() > IN_ONE_LINE => (Tone::List, String::new()),
        _ => (Tone::ShortList, String::new()),
    };
    Report {
        tone,
        cells: aim.cells,
        headline: aim.prompt(),
        detail,
    }
}

fn of_shot(shot: Shot, view: &BattleView, names: &Names) -> Report {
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
    Report {
        tone: Tone::of_result(shot.outcome.is_hit()),
        cells: shot.cell.into(),
        headline,
        detail,
    }
}

/// The player's latest salvo, once all of it has landed.
fn of_salvo(view: &BattleView) -> Report {
    let salvo = view.outgoing();
    let hits = salvo
        .iter()
        .filter(|shot| shot.outcome != Outcome::Miss)
        .count();
    let sunk: Vec<_> = (salvo.iter().filter_map(|&shot| view.class_sunk_by(shot))).collect();
    Report {
        tone: Tone::of_result(hits > 0),
        cells: Cells::NONE,
        headline: t!("salvo-hits", hits = hits, all = salvo.len()),
        detail: match sunk[..] {
            [] => String::new(),
            [class] => text::sinking(class),
            _ => t!("salvo-sank", count = sunk.len()),
        },
    }
}
