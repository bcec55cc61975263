//! Shows the screen of the stage that an online match is in.

use engine::{Action, Firing, Game};
use leptos::prelude::*;
use online::{Friend, Room, Seat, Stage};

use super::{
    bar::Bar,
    stopped::{Stop, Stopped},
    waiting::{Ready, Unchecked},
};
use crate::{
    components::{Button, LinkButton, lazy, preload_screens, remounted, tap_gate},
    phases::{Battle, LatestMatch, LatestSummary, OwnNameField, Placement, ToBeat},
    platform::{document::set_title, storage, task::effect, timer::after},
    routes,
    session::{self, LiveRoom, Session},
    text::{self, Names, t},
};

/// For so long the last shot stays in sight while the winner's fleet is on its way.
const LAST_SHOT_MS: u32 = 4000;

#[derive(Clone, PartialEq)]
pub enum Shown {
    Placement,
    Ready,
    Battle,
    Unchecked,
    Summary,
    Stopped(Stop),
}

#[component]
pub fn Play(room: LiveRoom) -> impl IntoView {
    room.show();
    let game = Memo::new(move |_| room.with(|room| room.game().id()));
    remounted(move || {
        game.get()?;
        Some(untrack(|| one_match(room)))
    })
}

fn one_match(room: LiveRoom) -> AnyView {
    let (session, is_last_shot_seen) = (Session::follow(room), RwSignal::new(false));
    let id = room.with(|room| room.game().id());
    let shown = Memo::new(move |before: Option<&Option<Shown>>| {
        let was_battle = before == Some(&Some(Shown::Battle));
        let is_end_in_sight = was_battle && session.stage() != Some(session::Stage::Summary);
        room.with(|saved| {
            let is_outdated = room.is_outdated();
            (Some(saved.game().id()) == id).then(|| match shown(saved, is_outdated) {
                Shown::Summary if is_end_in_sight => Shown::Battle,
                Shown::Unchecked if was_battle && is_sunk(saved) && !is_last_shot_seen.get() => {
                    Shown::Battle
                }
                shown => shown,
            })
        })?
    });
    effect(move || {
        if room.with(is_sunk) == Some(true) {
            after(LAST_SHOT_MS, move || is_last_shot_seen.set(true));
        }
    });
    let screen = remounted(move || {
        let shown = shown.get()?;
        // Here a screen can come at any moment, by the friend's doing.
        tap_gate().shut_for_surprise();
        let screen = untrack(|| screen(room, session, shown));
        // A heading such as «Ход соперника» would go stale there.
        set_title(&t!("page-title", title = t!("online")));
        screen
    });
    view! {
        <Bar room shown />
        {screen}
    }
    .into_any()
}

fn shown(room: &Room, is_outdated: bool) -> Shown {
    let stop = match (room.seat(), room.friend(), room.stage()) {
        (Seat::Moved, ..) => Stop::Moved,
        _ if is_outdated => Stop::Outdated,
        (Seat::Arriving, ..) => Stop::Arriving,
        (.., Stage::Outdated) => Stop::Outdated,
        (.., Stage::Foul(foul)) => Stop::Foul(foul.clone()),
        (.., Stage::Finished { .. }) => return Shown::Summary,
        (_, Friend::ChoseAnother, _) => Stop::Taken,
        (_, Friend::Left, stage) => Stop::FriendLeft {
            is_unchecked: *stage == Stage::Unchecked,
        },
        (.., Stage::Placement) => return Shown::Placement,
        (.., Stage::Ready) => return Shown::Ready,
        (.., Stage::Battle) => return Shown::Battle,
        (.., Stage::Unchecked) => return Shown::Unchecked,
    };
    Shown::Stopped(stop)
}

fn is_sunk(room: &Room) -> bool {
    (room.game().log()).is_some_and(|log| log.chart(room.here().other()).is_finished())
}

fn screen(room: LiveRoom, session: Session<LiveRoom>, shown: Shown) -> Option<AnyView> {
    let game = room.with(|room| room.game().clone())?;
    let (side, names) = (game.seats().here(), Names::of(&game));
    Some(match shown {
        Shown::Placement => {
            let name = game.names()[side.index()].clone();
            // A friend is about to be invited under these rules.
            let title = match game.rules().firing {
                Firing::Salvo => text::facts([t!("placement-title"), t!("salvo")]),
                _ => t!("placement-title"),
            };
            let on_change = move |name: &str| _ = room.change(|room| room.rename(name));
            view! {
                <Placement
                    title
                    name_field=Some(view! { <OwnNameField name on_change /> }.into_any())
                    layout=session.layout()
                    ready_label=t!("to-battle")
                    on_edit=move |edit| session.edit(edit)
                    on_ready=move || session.act(Action::Ready)
                />
            }
            .into_any()
        }
        Shown::Ready => view! { <Ready room layout=session.layout().get() /> }.into_any(),
        Shown::Battle => {
            preload_screens();
            view! {
                <Battle
                    view=session.view(side)
                    names
                    sight=session.aim()
                    record=ToBeat::NotKept
                    on_pencil=move |cell| session.act(Action::Pencil(cell))
                    on_fire=move |cells| session.act(Action::Salvo { side, cells })
                    on_hurry=move || session.hurry()
                    on_first_hint=None
                />
            }
            .into_any()
        }
        Shown::Unchecked => view! { <Unchecked room game /> }.into_any(),
        Shown::Summary => summary(room, game),
        Shown::Stopped(stop) => view! { <Stopped room game stop /> }.into_any(),
    })
}

fn summary(room: LiveRoom, game: Game) -> AnyView {
    let here = game.seats().here();
    storage::ask_to_persist();
    tap_gate().shut_for_new_screen();
    // Whether the player has asked; `None` once the friend has left.
    let has_asked = Memo::new(move |_| {
        room.with(|room| match room.stage() {
            Stage::Finished { wants_again } if room.is_open() => Some(wants_again[here.index()]),
            _ => None,
        })?
    });
    let button = move || {
        match has_asked.get() {
        Some(false) => {
            let on_press = move || _ = room.change(|saved| saved.ask_again(room.now()));
            view! { <Button label=t!("summary-play-again") class="primary" on_press /> }.into_any()
        }
        Some(true) => {
            view! { <Button label=t!("online-awaiting-rival") disabled=true on_press=|| {} /> }.into_any()
        }
        None => view! { <LinkButton label=t!("online-new-match") class="primary" to=routes::new_room() /> }
            .into_any(),
    }
    };
    let rematch = ViewFn::from(move || remounted(button));
    provide_context(LatestMatch { game, rematch });
    lazy!(LatestSummary).view()
}
