//! The one component that shows a match, whoever it is against.

use driver::{Arrival, Hold, Scene};
use engine::{Action, BattleView, Cells, Game, Side};
use leptos::prelude::*;

use super::{
    battle::{Answering, Battle},
    cover::Cover,
    placement::{NameField, OwnNameField, Placement, Placer},
};
use crate::{
    components::{Keyed, Redirect, Switch, preload_screens, tap_gate},
    routes::{self, Page},
    session::play::{Match, Session},
    store::{use_drafts, use_settings},
    text::{self, Names, t},
};

pub type Tutor = Callback<(Memo<BattleView>, Signal<Cells>), AnyView>;

/// Shows the screen that a match's driver names, and hands each only what it may show.
#[component]
pub fn Phases<M: Match>(
    session: Session<M>,
    /// Draws the match while it is held up. Only a page whose [`Match`] has holds needs it.
    #[prop(optional, into)]
    held: Option<Callback<(Hold, Game), AnyView>>,
    /// Draws the finished match. Without it, that leads on to the summary's page.
    #[prop(optional, into)]
    summary: Option<Callback<(Game,), AnyView>>,
    /// Only a match on paper needs it.
    #[prop(optional)]
    answering: Option<Answering>,
    /// What a lone shooter is to do, if the page has words of its own for it.
    #[prop(optional)]
    goal: Option<String>,
    /// Draws a line over the battle, from the player's view and their aim.
    #[prop(optional_no_strip)]
    tutor: Option<Tutor>,
) -> impl IntoView {
    let is_under_way = Memo::new(move |_| session.of.with(Game::shots_fired) > Some(0));
    Effect::new(move || {
        if is_under_way.get() {
            preload_screens();
        }
    });

    let screen = move |shown: Option<(u64, Scene)>| {
        let Some((_, scene)) = shown else {
            return Some(view! { <Redirect to=Page::Menu.path() /> }.into_any());
        };
        match session.arrival()? {
            Arrival::Asked => {}
            Arrival::Surprise => tap_gate().shut_for_surprise(),
            Arrival::Ending => tap_gate().shut_for_ending(),
        }
        let game = session.game()?;
        Some(match scene {
            Scene::Placement(side) => placement(session, &game, side)?,
            Scene::Cover(side) => {
                let name = Names::of(&game).name(side).to_owned();
                let on_lift = move || session.act(Action::Uncover);
                view! { <Cover side name on_lift /> }.into_any()
            }
            Scene::Battle(side) => battle(session, &game, side, answering, goal.clone(), tutor)?,
            Scene::Held(hold) => held?.run((hold, game)),
            Scene::Summary => match summary {
                Some(summary) => summary.run((game,)),
                None => view! { <Redirect to=routes::summary(game.id()) /> }.into_any(),
            },
        })
    };
    view! { <Keyed by=move || session.scene() children=screen /> }
}

fn placement<M: Match>(session: Session<M>, game: &Game, side: Side) -> Option<AnyView> {
    let (of, settings, seats) = (session.of, use_settings(), game.seats());
    // A name is typed on this screen.
    let words = |of_game: fn(&Game, Side) -> String| {
        Signal::derive(move || of.with(|game| of_game(game, side)).unwrap_or_default())
    };
    let friend = seats.is_shared().then(|| Placer {
        side,
        name: words(|game, side| Names::of(game).name(side).to_owned()),
    });
    let name = game.names()[side].clone();
    let name_field = if seats.is_shared() {
        let label = t!("name-field-of", side = Names::default_for(side));
        let on_change = move |name: String| {
            of.rename(side, &name);
            settings.edit(|all| all.names[side] = name);
        };
        let on_table =
            Signal::derive(move || of.with(|game| game.seats().is_on_table()) == Some(true));
        let put_on_table = move |is_on| {
            session.act(Action::PutOnTable(is_on));
            settings.edit(|all| all.on_table = is_on);
        };
        let view = view! {
            <NameField label name on_change />
            <Switch
                label=t!("on-table")
                hint=t!("on-table-hint")
                is_on=on_table
                on_change=put_on_table
            />
        };
        Some(view.into_any())
    } else {
        let on_change = move |name: String| of.rename(side, &name);
        of.sends_name()
            .then(|| view! { <OwnNameField name on_change /> }.into_any())
    };
    let (id, drafts) = (game.id(), use_drafts());
    let on_ready = move || {
        session.act(Action::Ready);
        // The next to place must not find this player's steps.
        drafts.keep(id, None);
    };
    let view = view! {
        <Placement
            title=words(text::placement_title)
            friend
            name_field
            layout=session.layout()?
            ready_label=t!("to-battle")
            on_edit=move |edit| session.edit(edit)
            draft_id=id
            on_ready
        />
    };
    Some(view.into_any())
}

fn battle<M: Match>(
    session: Session<M>,
    game: &Game,
    side: Side,
    answering: Option<Answering>,
    goal: Option<String>,
    tutor: Option<Tutor>,
) -> Option<AnyView> {
    let (seats, view, sight) = (game.seats(), session.view()?, session.aim(game.id()));
    let mark_as_hinted = Callback::new(move |()| session.act(Action::Hint));
    let view = view! {
        {tutor.map(|tutor| tutor.run((view, sight.into())))}
        <Battle
            view
            names=Names::of(game)
            goal=goal.or_else(|| seats.is_solo().then(|| text::solo_goal(game)))
            sight
            record=session.of.to_beat()
            on_pencil=move |cell| session.act(Action::Pencil(cell))
            on_fire=move |cells| session.act(Action::Salvo { side, cells })
            on_hurry=move || session.hurry()
            on_first_hint=session.of.offers_hints().then_some(mark_as_hinted)
            answering
        />
    };
    Some(view.into_any())
}
