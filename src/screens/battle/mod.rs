mod commentary;
mod computer;
mod feedback;

use engine::{Action, BattleView, Cell, Scene, Side};
use leptos::prelude::*;

use self::commentary::{Aside, Report, title};
use super::cast::Cast;
use crate::{
    components::{Banner, Board, Button, FleetStatus, Icon, Look, Picture, Screen, focus_cell},
    platform::{page, task::after},
    state::{Table, TapGuard},
    text::text,
};

const ENEMY_BOARD: &str = "enemy";
/// How long the last shot of a turn, or of the match, stays in sight.
const TURN_END_MS: u32 = 1100;
const MATCH_END_MS: u32 = 1600;
const QUIET_MS: u32 = 350;

#[component]
pub fn Battle(
    table: Table,
    side: Side,
    cast: Cast,
    #[prop(into)] on_over: Callback<()>,
) -> impl IntoView {
    let text = text();
    let view = table.held(move |game| match game.scene() {
        Scene::Battle(view) => (view.side == side).then_some(view),
        Scene::Summary(record) => Some(record.view(side)),
        _ => None,
    });
    let (mode, fleet) = view.with_untracked(|view| (view.mode, view.enemy.fleet()));
    let cast = StoredValue::new(cast);
    let is_waiting = Memo::new(move |_| view.with(|view| view.turn != side || view.is_over()));

    // Taps that hurried the computer must not run on into a shot.
    let guard = TapGuard::new(QUIET_MS);
    let is_hurried = RwSignal::new(false);
    // Heard on the way down, so that the tap that fires does not also hurry the reply.
    let on_any_tap = move |_| match mode.level() {
        Some(_) if is_waiting.get_untracked() => {
            is_hurried.maybe_update(|is_hurried| !std::mem::replace(is_hurried, true));
            guard.shut();
        }
        _ => guard.note_tap(),
    };
    if let Some(level) = mode.level() {
        computer::play(table, level, is_hurried);
    }
    feedback::follow(view, cast);
    Effect::new(move || match &*view.read() {
        view if view.is_over() => after(MATCH_END_MS, move || on_over.run(())),
        view if view.turn == side => is_hurried.set(false),
        _ if mode.is_friends() => after(TURN_END_MS, move || _ = table.act(Action::Pass)),
        _ => {}
    });

    let is_own_large = RwSignal::new(false);
    let is_shut = Signal::derive(move || is_waiting.get() || guard.is_shut());
    let sight = RwSignal::new(None);
    let aim = Memo::new(move |_| {
        sight
            .get()
            .filter(|&cell| !is_waiting.get() && view.read().enemy.untried().contains(cell))
    });
    let fire = move |cell| {
        sight.set(None);
        _ = table.act(Action::Fire { side, cell });
    };
    let on_target = move |cell: Cell| {
        if is_own_large.get_untracked() {
            is_own_large.set(false);
        } else if aim.get_untracked() == Some(cell) {
            fire(cell);
        } else if !is_shut.get_untracked() && view.read_untracked().enemy.untried().contains(cell) {
            sight.set(Some(cell));
            page::announce(&format!("{}, {}", text.cell(cell), text.cell_aimed));
        }
    };
    let on_fire = move || {
        if let Some(cell) = aim.get_untracked() {
            is_own_large.set(false);
            fire(cell);
            // The button is about to be disabled, and would drop the focus.
            focus_cell(ENEMY_BOARD, cell);
        }
    };

    let chart = Memo::new(move |_| enemy_picture(&view.read()));
    let enemy = Memo::new(move |_| Picture {
        aim: aim.get(),
        ..chart.get()
    });
    let own = Memo::new(move |_| own_picture(&view.read()));
    let swap = move || is_own_large.update(|is_large| *is_large ^= true);
    // Both friends see a phone on the table, so there «ваше» would be unclear.
    let heading = move |owner, usual: &str| {
        if mode.is_on_table() {
            (text.board_of)(cast.read_value().name(owner))
        } else {
            usual.to_owned()
        }
    };
    let own_waters = (!mode.is_solo()).then(|| {
        view! {
            <div class="caption own">
                <h2>{heading(side, text.own_board)}</h2>
                <FleetStatus fleet picture=own />
            </div>
            <div class="waters own">
                <Board id="own" label=text.own_board picture=own is_small=Signal::derive(move || !is_own_large.get()) on_tap=move |_: Cell| swap() />
            </div>
            <Button label=text.enlarge class="round swap" icon=Icon::Enlarge on_press=swap attr:aria-pressed=move || is_own_large.get().to_string() />
        }
    });
    let class = match side {
        _ if !mode.is_friends() => "battle",
        Side::P1 => "battle for-p1",
        Side::P2 => "battle for-p2",
    };

    view! {
        <Screen title=Signal::derive(move || title(&view.read(), &cast.read_value())) class in_match=true>
            <div class="theatre" class:swapped=move || is_own_large.get() class:waiting=move || is_waiting.get() class:solo=mode.is_solo() on:click:capture=on_any_tap>
                <Aside view cast />
                <div class="caption enemy">
                    <h2>{heading(side.other(), text.enemy_board)}</h2>
                    <FleetStatus fleet picture=chart />
                </div>
                <div class="waters enemy">
                    <Board id=ENEMY_BOARD label=text.enemy_board picture=enemy is_target=true is_small=is_own_large disabled=is_shut on_tap=on_target />
                </div>
                <Banner can_fire=Signal::derive(move || aim.get().is_some()) on_fire>
                    <Report view aim cast />
                </Banner>
                {own_waters}
            </div>
        </Screen>
    }
}

fn enemy_picture(view: &BattleView) -> Picture {
    let latest = view.shots.iter().rfind(|shot| shot.side == view.side);
    Picture {
        dimmed: view.enemy.dimmed(),
        recent: latest.iter().map(|shot| shot.cell).collect(),
        ..Picture::of_chart(view.enemy.clone())
    }
}

fn own_picture(view: &BattleView) -> Picture {
    let picture = Picture {
        recent: view.incoming().iter().map(|shot| shot.cell).collect(),
        ..Picture::of_chart(view.own.clone())
    };
    match &view.fleet {
        Some(fleet) => picture.with_fleet(fleet, Look::Afloat),
        None => picture,
    }
}
