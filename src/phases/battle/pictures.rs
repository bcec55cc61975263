//! What the two boards show of a battle.

use engine::{BattleView, Cells, Chart, Status};

use crate::components::{Look, Picture};

pub fn enemy(view: &BattleView) -> Picture {
    Picture {
        aim: match view.status {
            Status::Fired(to_come) => to_come,
            _ => Cells::NONE,
        },
        dimmed: view.enemy.dimmed(),
        pencilled: view.pencilled,
        recent: view.outgoing().iter().map(|shot| shot.cell).collect(),
        shot: view.outgoing().last().copied(),
        in_flight: view.unanswered.first(),
        ..Picture::of_chart(view.enemy.clone())
    }
}

pub fn own(view: &BattleView, chart: &Chart) -> Picture {
    let shot = view.incoming().last().copied();
    let picture = Picture {
        aim: match view.status {
            Status::UnderFire(to_come) => to_come,
            _ => Cells::NONE,
        },
        recent: view.incoming().iter().map(|shot| shot.cell).collect(),
        guide: shot.map(|shot| shot.cell),
        shot,
        ..Picture::of_chart(chart.clone())
    };
    match &view.fleet {
        Some(fleet) => picture.with_fleet(fleet, Look::Afloat),
        None => picture,
    }
}
