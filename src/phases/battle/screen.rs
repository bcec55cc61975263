use engine::{BattleView, Cell, Cells, Chart, Status};
use leptos::{either::Either, ev::PointerEvent, prelude::*};

use super::{
    aim::Aim,
    alarm::Alarm,
    banner::Banner,
    commentary::LastTurn,
    feedback,
    finger::Finger,
    hint::HintButton,
    own_board::OwnBoard,
    pictures,
    report::Report,
    score::{Goal, Score},
    sizes::Sizes,
};
use crate::{
    components::{
        Board, BoardRef, Crest, FLIGHT_MS, FleetStatus, Keyed, Shape, announce, tap_gate,
    },
    phases::match_screen::MatchScreen,
    platform::{
        document::{finish_animations, has_motion},
        timer::Timer,
    },
    session::play::ToBeat,
    store::use_settings,
    text::{self, Names, t},
};

/// The controls with which a player answers for a fleet that the game can't see.
#[derive(Clone, Copy)]
pub struct Answering {
    /// Takes the banner's place while a cell is called.
    pub call: Callback<(Cell,), AnyView>,
    /// Takes the hint's place in the bar.
    pub tool: Callback<(), AnyView>,
}

#[component]
pub fn Battle(
    view: Memo<BattleView>,
    names: Names,
    /// What a lone shooter is to do.
    #[prop(optional_no_strip)]
    goal: Option<String>,
    /// The cells that the player has chosen.
    sight: RwSignal<Cells>,
    record: ToBeat,
    #[prop(into)] on_fire: Callback<(Cells,)>,
    #[prop(into)] on_pencil: Callback<(Cell,)>,
    /// The player has tapped, which skips ahead if they are waiting.
    #[prop(into)]
    on_hurry: Callback<()>,
    /// Marks the match as one with hints, where it may have them.
    on_first_hint: Option<Callback<()>>,
    /// What a player with a fleet on paper answers with.
    answering: Option<Answering>,
) -> impl IntoView {
    let names = StoredValue::new(names);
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
    let is_overfull = RwSignal::new(false);
    let aim = Memo::new(move |_| Aim::new(&view.read(), sight.get(), is_overfull.get()));
    feedback::follow(view, names, aim, record);

    let gate = tap_gate();
    let mut has_waited = false;
    Effect::new(move || {
        let view = view.read();
        if view.may_fire() && has_waited {
            gate.shut_for_surprise();
        }
        has_waited = is_out_of_turn(&view);
    });

    let (sizes, enemy_board) = (Sizes::new(), BoardRef::default());
    let (is_own_large, swap) = (sizes.is_own_large, move || sizes.swap());
    let on_mark = Callback::new(move |(cell,)| {
        let view = view.get_untracked();
        let is_over = matches!(view.status, Status::Over { .. }) || view.is_landing();
        if !is_over && !is_own_large.get_untracked() && view.enemy.untried().contains(cell) {
            on_pencil.run((cell,));
            let state = if view.pencilled.contains(cell) {
                t!("pencil-removed")
            } else {
                t!("cell-pencilled")
            };
            announce(&text::list([text::spoken_cell(cell), state]));
        }
    });
    // The words wait for the shell, as the drawing does. So a shot's first frame lays out no text.
    let flight = Timer::new(FLIGHT_MS);
    let fire = move || {
        let cells = aim.get_untracked().cells;
        sight.set(Cells::NONE);
        on_fire.run((cells,));
        if has_motion() && !has_salvos && view.read_untracked().unanswered.is_empty() {
            flight.start();
        }
    };
    let settings = use_settings();
    let fires_at_once = Memo::new(move |_| settings.read().fires_at_once && !has_salvos);
    let can_aim_at = move |cell| {
        !is_own_large.get() && !is_waiting.get() && view.read().enemy.untried().contains(cell)
    };
    let on_target = move |cell: Cell| {
        if is_own_large.get() {
            swap();
        } else if is_waiting.get() {
            // A key gets here without being a tap.
            on_hurry.run(());
        } else if !has_salvos && aim.get().cells.contains(cell) {
            fire();
        } else if can_aim_at(cell) && fires_at_once.get() {
            sight.set(cell.into());
            fire();
        } else if can_aim_at(cell) {
            let aim = aim.get().toggled(cell);
            sight.set(aim.cells);
            is_overfull.set(aim.is_overfull);
            announce(&aim.told(cell));
        }
    };
    let finger = Finger::new(on_mark, aim);
    let on_press = move |event: PointerEvent| {
        finger.press(&event, can_aim_at);
        if finger.target().is_some() {
            // While anything moves, a touch waits for the next frame.
            finish_animations();
        }
    };
    let on_tap = move |cell: Cell| {
        if !finger.takes_click() {
            on_target(cell);
        }
    };
    // Heard on the way down, so that the tap that fires does not also hurry the reply.
    let on_any_tap = move |_| {
        if finger.has_spent_press() {
            return;
        }
        if view.with_untracked(is_out_of_turn) {
            gate.note_out_of_turn();
        }
        on_hurry.run(());
    };

    let fires_at = Memo::new(move |_| {
        let is_armed = !has_salvos && !is_own_large.get();
        aim.get().cells.first().filter(|_| is_armed)
    });
    let is_held = Memo::new(move |_| fires_at.get().is_some() && gate.holds_shot());
    let fire_at_aim = move || {
        if aim.get().is_full() {
            // No gate: the button stays where it is, and a second tap on it skips ahead.
            sizes.enlarge_enemy();
            // The button is about to be disabled, and would drop the focus.
            enemy_board.focus_among(aim.get().cells);
            fire();
        }
    };

    let report = Memo::new(move |_| {
        let names = names.read_value();
        // The words come with the sight, so that the release has none to lay out.
        let aim = match finger
            .target()
            .filter(|_| !has_salvos && !fires_at_once.get())
        {
            Some(cell) => Aim::new(&view.read(), cell.into(), false),
            None => aim.get(),
        };
        let mut report = Report::of(&view.read(), aim, &names, flight.is_running());
        if is_held.get() {
            report.detail = t!("press-fire");
        }
        report
    });

    let advice = RwSignal::new(None);
    let hint = on_first_hint
        .map(|on_first_hint| view! { <HintButton view advice on_first_hint /> }.into_any());

    let chart = Memo::new(move |_| match &*advice.read() {
        Some(advice) => pictures::enemy(&view.read()).with_advice(advice),
        None => pictures::enemy(&view.read()),
    });
    let enemy = Memo::new(move |_| {
        let cells = aim.get().cells;
        let guide = cells.first().filter(|_| !has_salvos);
        chart
            .get()
            .with(Shape::Aim, cells.iter())
            .with(Shape::Guide, guide)
    });
    let most_aims = if has_salvos { fleet.lengths().len() } else { 1 };
    // With both friends looking, «ваше» would be unclear.
    let heading = move |owner, usual: String| {
        if is_seen_by_both {
            t!("board-of", name = names.read_value().name(owner))
        } else {
            usual
        }
    };
    let own_board = own.map(|first_chart| {
        let heading = heading(side, t!("own-board"));
        view! { <OwnBoard view first_chart heading most_aims sizes /> }
    });
    let tool = answering.map(|it| it.tool.run(())).or(hint);
    let called = Memo::new(move |_| view.read().called());
    // The answer's buttons have gone, and dropped the focus.
    Effect::watch(
        move || called.get().is_some(),
        move |&is_called, was_called, _| {
            if !is_called && was_called == Some(&true) {
                let last = view
                    .read_untracked()
                    .outgoing()
                    .last()
                    .map(|shot| shot.cell);
                enemy_board.focus(last.unwrap_or(Cell::A1));
            }
        },
        false,
    );
    let banner = move |called: Option<Cell>| match answering.zip(called) {
        Some((answering, cell)) => answering.call.run((cell,)),
        None => view! {
            <Banner
                report
                can_fire=Signal::derive(move || aim.get().is_full())
                is_overfull=Signal::derive(move || aim.get().is_overfull)
                on_fire=fire_at_aim
            />
        }
        .into_any(),
    };
    let aside = match goal {
        Some(goal) => Either::Left(view! { <Goal view goal record flight /> }),
        None => Either::Right(view! { <LastTurn view names has_heading=is_own_large /> }),
    };
    view! {
        <MatchScreen
            title=Signal::derive(move || names.read_value().battle_title(&view.read()))
            class="battle"
            tool
            ink=changes_hands.then_some(side)
        >
            <div
                class="battle-layout"
                class:solo=!has_own_board
                class:swapped=move || is_own_large.get()
                class:waiting=move || is_waiting.get()
                class:last-enemy=move || view.read().enemy.has_one_ship_left()
                class:last-own=move || {
                    view.read().own.as_ref().is_some_and(Chart::has_one_ship_left)
                }
                on:pointerdown:capture=move |_| finger.start_anew()
                on:keydown:capture=move |_| finger.start_anew()
                on:click:capture=on_any_tap
            >
                {aside}
                <div class="caption enemy">
                    {names.read_value().foe().map(|foe| view! { <Crest foe /> })}
                    <div class="heading">
                        <h2>{heading(side.other(), t!("enemy-board"))}</h2>
                        {has_own_board.then(|| view! { <Score view record flight /> })}
                    </div> <FleetStatus of=chart is_in_battle=true />
                </div>
                <div
                    class="board-area enemy"
                    data-fires=move || {
                        (fires_at_once.get() && !is_waiting.get() && !is_own_large.get())
                            .then_some("")
                    }
                    on:pointerdown=on_press
                    on:pointermove=move |event| finger.follow(&event)
                    on:pointerup=move |_| _ = finger.lift().map(on_target)
                    on:touchend=move |event| finger.prevent_click(&event)
                    on:pointercancel=move |_| finger.release()
                    on:contextmenu=move |event| finger.replace_menu(&event)
                    on:keydown=move |event| finger.key(&event)
                >
                    <Board
                        label=t!("enemy-board")
                        picture=enemy
                        board_ref=enemy_board
                        is_target=true
                        most_aims
                        is_small=is_own_large
                        disabled=is_waiting
                        fires_at
                        pressed=Signal::derive(move || finger.target())
                        on_tap
                    />
                </div>
                <Keyed by=move || called.get() children=banner />
                {own_board}
                <Alarm view />
            </div>
        </MatchScreen>
    }
}

/// A shot that awaits its answer may leave the turn where it is.
fn is_out_of_turn(view: &BattleView) -> bool {
    !view.may_fire() && view.unanswered.is_empty() && view.called().is_none()
}
