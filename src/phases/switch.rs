use engine::{Action, Game, Ledger, Seat, Side, Target};
use leptos::prelude::*;

use super::{
    battle::{Battle, ToBeat},
    cover::Cover,
    placement::{Friend, NameField, Placement},
};
use crate::{
    components::{Redirect, preload_screens, remounted, tap_gate},
    platform::task::effect,
    routes::{self, Page},
    session::{Session, Stage},
    store::{Slot, use_store},
    text::{Names, t},
};

/// Plays the match in a slot, showing the screen of the phase that it is in. A finished match
/// leads on to its summary.
#[component]
pub fn Phases(
    of: Slot,
    /// Words a lone shooter's task. The page gives it, so that it is not in the first download.
    #[prop(optional)]
    goal: Option<fn(&Game) -> String>,
) -> impl IntoView {
    let slot = of;
    let session = Session::start(slot);
    effect(move || {
        if slot.has_shots_at_stake() {
            preload_screens();
        }
    });

    let was_battle = StoredValue::new(false);
    remounted(move || {
        let (Some(stage), Some(game)) = (session.stage(), slot.peek()) else {
            return view! { <Redirect to=Page::Menu.path() /> }.into_any();
        };
        // No tap ends a battle's screen: the next one comes by itself.
        let is_battle = matches!(stage, Stage::Battle(_));
        match std::mem::replace(&mut *was_battle.write_value(), is_battle) {
            true if is_battle => tap_gate().shut_for_surprise(),
            true => tap_gate().shut_for_new_screen(),
            false => {}
        }
        let names = Names::of(&game);
        match stage {
            Stage::Placement(side) => view! {
                <Placement
                    title=Signal::derive(move || {
                        slot.with(|game| Names::of(game).placement_title(side)).unwrap_or_default()
                    })
                    friend=game.seats().is_shared().then(|| friend(slot, side))
                    name_field=game.seats().is_shared().then(|| name_field(slot, &game, side))
                    layout=session.layout()
                    ready_label=t!("to-battle")
                    on_edit=move |edit| session.edit(edit)
                    on_ready=move || session.act(Action::Ready)
                />
            }
            .into_any(),
            Stage::Cover(side) => {
                let name = names.name(side).to_owned();
                view! { <Cover side name on_lift=move || session.act(Action::Uncover) /> }
                    .into_any()
            }
            Stage::Battle(side) => view! {
                <Battle
                    view=session.view(side)
                    names
                    goal=goal.map(|goal| goal(&game))
                    sight=session.aim()
                    record=record(&game, &untrack(|| use_store().archive.ledger()))
                    on_pencil=move |cell| session.act(Action::Pencil(cell))
                    on_fire=move |cells| session.act(Action::Salvo { side, cells })
                    on_hurry=move || session.hurry()
                    on_first_hint=game
                        .seats()
                        .computer(Side::P2)
                        .map(|_| Callback::new(move |()| session.act(Action::Hint)))
                />
            }
            .into_any(),
            Stage::Summary => view! { <Redirect to=routes::summary(game.id()) /> }.into_any(),
        }
    })
}

fn friend(slot: Slot, side: Side) -> Friend {
    let shown = move |game: &Game| Names::of(game).name(side).to_owned();
    let name = Signal::derive(move || slot.with(shown).unwrap_or_default());
    Friend { side, name }
}

/// A name is also remembered for the next match.
fn name_field(slot: Slot, game: &Game, side: Side) -> AnyView {
    let settings = use_store().settings;
    let on_change = Box::new(move |name: &str| {
        slot.rename(side, name);
        settings.edit(|all| all.names[side.index()] = name.to_owned());
    });
    let label = t!("name-field-of", side = Names::default_for(side));
    view! { <NameField label name=game.names()[side.index()].clone() on_change /> }.into_any()
}

fn record(game: &Game, ledger: &Ledger) -> ToBeat {
    let best = match game.seats().opponent() {
        Seat::Computer(computer) => ledger.record(computer.level, game.rules()),
        Seat::Target(Target::Daily(_)) => ledger.daily_record(),
        _ => return ToBeat::NotKept,
    };
    best.map_or(ToBeat::Unset, |best| ToBeat::Shots(best.shots))
}
