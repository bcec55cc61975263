//! What the two boards show of a battle.

use engine::{BattleView, Cells, Chart, Shot, Status};

use crate::components::{Look, Picture, Shape};

pub fn enemy(view: &BattleView) -> Picture {
    let to_come = match view.status {
        Status::Fired(to_come) => to_come,
        _ => Cells::NONE,
    };
    under_fire(&view.enemy, view.outgoing(), to_come)
        .with(Shape::Dimmed, view.enemy.dimmed().iter())
        .with(Shape::Pencilled, view.pencilled.iter())
        .with(Shape::InFlight, view.unanswered.first())
}

pub fn own(view: &BattleView, chart: &Chart) -> Picture {
    let to_come = match view.status {
        Status::UnderFire(to_come) => to_come,
        Status::Called(cell) => cell.into(),
        _ => Cells::NONE,
    };
    let last = (view.called()).or(view.incoming().last().map(|shot| shot.cell));
    let picture = under_fire(chart, view.incoming(), to_come).with(Shape::Guide, last);
    match &view.fleet {
        Some(fleet) => picture.with_fleet(fleet, Look::Afloat),
        None => picture,
    }
}

fn under_fire(chart: &Chart, latest: &[Shot], to_come: Cells) -> Picture {
    let picture = Picture {
        shot: latest.last().copied(),
        ..Picture::of_chart(chart.clone())
    };
    picture
        .with(Shape::Recent, latest.iter().map(|shot| shot.cell))
        .with(Shape::Aim, to_come.iter())
}
