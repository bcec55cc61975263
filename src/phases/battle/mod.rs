mod aim;
mod commentary;
mod cues;
mod feedback;
mod report;

use engine::{BattleView, Cell, Cells, Chart, Side, Status};
use leptos::prelude::*;

use self::{
    aim::Aim,
    commentary::{Goal, LastTurn},
    report::Report,
};
use super::match_screen::MatchScreen;
use crate::{
    components::{Banner, Board, BoardRef, Button, FleetStatus, Icon, Look, Picture, tap_gate},
    platform::task::effect,
    text::{Names, text},
};

#[component]
pub fn Battle(
    view: Memo<BattleView>,
    names: Names,
    /// The cells that the player has chosen.
    sight: RwSignal<Cells>,
    #[prop(into)] on_fire: Callback<(Cells,)>,
    /// The player has tapped while waiting for the opponent, or for a salvo to land.
    #[prop(into)]
    on_hurry: Callback<()>,
) -> impl IntoView {
    let (text, names) = (text(), StoredValue::new(names));
    let BattleView {
        side,
        enemy,
        own,
        has_salvos,
        changes_hands,
        is_seen_by_both,
        ..
    } = view.get_untracked();
    let (fleet, has_own_board) = (enemy.fleet(), own.is_some());
    let is_waiting = Memo::new(move |_| !view.read().may_fire());
    let aim = Aim::new(view, sight);
    feedback::follow(view, names, aim);

    let gate = tap_gate();
    let mut was_waiting = false;
    effect(move || {
        if !is_waiting.get() && was_waiting {
            gate.shut_for_surprise();
        }
        was_waiting = is_waiting.get();
    });
    let hurry = move || {
        if view.with_untracked(|view| view.status == Status::Waiting || view.is_landing()) {
            on_hurry.run(());
        }
    };
    // Heard on the way down, so that the tap that fires does not also hurry the reply.
    let on_any_tap = move |_| hurry();

    let (is_own_large, enemy_board) = (RwSignal::new(false), BoardRef::default());
    let swap = move || {
        is_own_large.update(|is_large| *is_large ^= true);
        gate.shut();
    };
    let fire = move || {
        let cells = aim.cells();
        aim.clear();
        on_fire.run((cells,));
    };
    let on_target = move |cell: Cell| {
        if is_own_large.get() {
            swap();
        } else if is_waiting.get() {
            // A key gets here without being a tap.
            hurry();
        } else if !has_salvos && aim.cells().contains(cell) {
            fire();
        } else if view.read().enemy.untried().contains(cell) {
            aim.toggle(cell);
        }
    };
    let fire_at_aim = move || {
        if aim.is_full() {
            // No gate: the button stays where it is, and a second tap on it skips ahead.
            is_own_large.set(false);
            // The button is about to be disabled, and would drop the focus.
            enemy_board.focus_among(aim.cells());
            fire();
        }
    };

    let chart = Memo::new(move |_| enemy_picture(&view.read()));
    let enemy = Memo::new(move |_| {
        let mut picture = chart.get();
        picture.aim |= aim.cells();
        picture
    });
    // With both friends looking, «ваше» would be unclear.
    let heading = move |owner, usual: &str| {
        if is_seen_by_both {
            (text.board_of)(names.read_value().name(owner))
        } else {
            usual.to_owned()
        }
    };
    let own_board = own.map(|first_chart| {
        let own = Memo::new(move |_| {
            view.with(|view| own_picture(view, view.own.as_ref().unwrap_or(&first_chart)))
        });
        view! {
            <div class="caption own">
                <h2>{heading(side, text.own_board)}</h2>
                <FleetStatus fleet picture=own />
            </div>
            <div class="board-area own">
                <Board
                    label=text.own_board
                    words=text
                    picture=own
                    is_small=Signal::derive(move || !is_own_large.get())
                    on_tap=move |_: Cell| swap()
                />
            </div>
            <Button
                label=text.enlarge
                class="round swap"
                icon=Icon::Enlarge
                on_press=swap
                attr:aria-pressed=move || is_own_large.get().to_string()
            />
        }
    });
    let aside = if has_own_board {
        view! { <LastTurn view names /> }.into_any()
    } else {
        view! { <Goal view names /> }.into_any()
    };
    let class = match side {
        _ if !changes_hands => "battle",
        Side::P1 => "battle for-p1",
        Side::P2 => "battle for-p2",
    };
    view! {
        <MatchScreen
            title=Signal::derive(move || names.read_value().battle_title(&view.read()))
            class
        >
            <div
                class="battle-layout"
                class:swapped=move || is_own_large.get()
                class:waiting=move || is_waiting.get()
                class:solo=!has_own_board
                on:click:capture=on_any_tap
            >
                {aside}
                <div class="caption enemy">
                    <h2>{heading(side.other(), text.enemy_board)}</h2>
                    <FleetStatus fleet picture=chart />
                </div>
                <div class="board-area enemy">
                    <Board
                        label=text.enemy_board
                        words=text
                        picture=enemy
                        board_ref=enemy_board
                        is_target=true
                        is_small=is_own_large
                        disabled=is_waiting
                        on_tap=on_target
                    />
                </div>
                <Banner can_fire=Signal::derive(move || aim.is_full()) on_fire=fire_at_aim>
                    <Report view aim names />
                </Banner>
                {own_board}
            </div>
        </MatchScreen>
    }
}

fn enemy_picture(view: &BattleView) -> Picture {
    Picture {
        aim: match view.status {
            Status::Fired(to_come) => to_come,
            _ => Cells::NONE,
        },
        dimmed: view.enemy.dimmed(),
        recent: view.outgoing().iter().map(|shot| shot.cell).collect(),
        ..Picture::of_chart(view.enemy.clone())
    }
}

fn own_picture(view: &BattleView, chart: &Chart) -> Picture {
    let picture = Picture {
        aim: match view.status {
            Status::UnderFire(to_come) => to_come,
            _ => Cells::NONE,
        },
        recent: view.incoming().iter().map(|shot| shot.cell).collect(),
        ..Picture::of_chart(chart.clone())
    };
    match &view.fleet {
        Some(fleet) => picture.with_fleet(fleet, Look::Afloat),
        None => picture,
    }
}
