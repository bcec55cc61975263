use engine::{Action, BattleView, Cells, Edit, Game, Layout, Refusal, Scene, Side, Status};
use leptos::prelude::*;

use super::{aim, computer, handover, landing::Landing};
use crate::{
    platform::{task::effect, timer::after},
    store::{Match, Notice, Notices, Refused, Slot, use_store},
};

/// How long the last shot of a turn, a whole salvo or the last shot of the match stays in sight.
const TURN_END_MS: u32 = 1100;
const SALVO_END_MS: u32 = 1600;
const MATCH_END_MS: u32 = 1600;

/// Which screen a match is on, and for whom.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Placement(Side),
    Cover(Side),
    Battle(Side),
    Summary,
}

/// Drives one match, for as long as the component that started it lives.
#[derive(Clone, Copy)]
pub struct Session<M = Slot> {
    game: M,
    notices: Notices,
    /// With the game's id, so that another game gets a screen of its own.
    stage: Memo<Option<(u64, Stage)>>,
    landing: Landing<M>,
    is_hurried: RwSignal<bool>,
}

impl Session {
    /// For a match on this device, which may have a cover or the computer.
    pub fn start(slot: Slot) -> Self {
        handover::cover_on_every_return(slot);
        let session = Self::follow(slot);
        let is_landing = move || session.shown().is_some_and(|view| view.is_landing());
        computer::play(slot, session.is_hurried, is_landing, move |action| {
            session.act_by_itself(action);
        });
        session
    }
}

impl<M: Match> Session<M> {
    pub fn follow(game: M) -> Self {
        aim::forget_unless_returning(game);
        let is_end_seen = RwSignal::new(false);
        let stage = Memo::new(move |before: Option<&Option<_>>| {
            let (id, scene) = game.with(|game| (game.id(), game.scene()))?;
            let stage = match (scene, before.copied().flatten()) {
                (Scene::Placement { side, .. }, _) => Stage::Placement(side),
                (Scene::Handover { to }, _) => Stage::Cover(to),
                (Scene::Battle(view), _) => Stage::Battle(view.side),
                (Scene::Summary(_), Some((old, battle @ Stage::Battle(_))))
                    if old == id && !is_end_seen.get() =>
                {
                    battle
                }
                (Scene::Summary(_), _) => Stage::Summary,
            };
            Some((id, stage))
        });
        let session = Self {
            game,
            notices: use_store().notices,
            stage,
            landing: Landing::new(game),
            is_hurried: RwSignal::new(false),
        };

        effect(move || {
            let Some(view) = session.shown() else {
                return session.is_hurried.set(false);
            };
            match view.status {
                Status::Over { .. } => after(MATCH_END_MS, move || is_end_seen.set(true)),
                Status::TurnOver => {
                    let pause = if view.has_salvos {
                        SALVO_END_MS
                    } else {
                        TURN_END_MS
                    };
                    after(pause, move || session.act_by_itself(Action::Pass));
                }
                Status::Waiting | Status::Fired(_) | Status::UnderFire(_) => {}
                Status::Aiming { .. } => session.is_hurried.set(false),
            }
        });
        (session.landing).run(move || session.shown(), session.is_hurried);
        session
    }

    /// `None` while there is no game.
    pub fn stage(self) -> Option<Stage> {
        self.stage.get().map(|(_, stage)| stage)
    }

    /// The layout that is being placed.
    pub fn layout(self) -> Memo<Layout> {
        self.held(|game| match game.scene() {
            Scene::Placement { layout, .. } => Some(layout),
            _ => None,
        })
    }

    pub fn view(self, side: Side) -> Memo<BattleView> {
        self.held(move |game| self.landing.view(game, side))
    }

    pub fn aim(self) -> RwSignal<Cells> {
        aim::kept(self.game)
    }

    /// Takes a person's action, or tells them why not.
    pub fn act(self, action: Action) {
        self.report(self.game.act(action));
    }

    /// The same for a change of the layout. Where the ships have no room, the screen says so.
    pub fn edit(self, edit: Edit) -> Result<(), Refused> {
        let result = self.game.act(Action::Edit(edit));
        if !matches!(result, Err(Refused::ByRules(Refusal::Layout(_)))) {
            self.report(result);
        }
        result
    }

    /// Lands one's own salvo at once, or cuts the opponent's pauses short until the turn comes back.
    pub fn hurry(self) {
        self.is_hurried
            .maybe_update(|is_hurried| !std::mem::replace(is_hurried, true));
    }

    fn act_by_itself(self, action: Action) {
        match self.game.act(action) {
            // If another tab was quicker, its game starts the timers anew.
            Ok(()) | Err(Refused::Outdated) => {}
            refused => self.report(refused),
        }
    }

    fn report(self, result: Result<(), Refused>) {
        self.notices.forget_refusals();
        match result {
            Ok(()) => {}
            Err(Refused::Outdated) => self.notices.raise(Notice::ChangedElsewhere),
            Err(Refused::ByRules(_)) => self.notices.raise(Notice::MoveRefused),
        }
    }

    /// The battle on the screen.
    fn shown(self) -> Option<BattleView> {
        let Stage::Battle(side) = self.stage()? else {
            return None;
        };
        self.game.with(|game| self.landing.view(game, side))?
    }

    /// A part of the game that keeps its last value once the game has moved on: a screen outlives
    /// its phase by a moment.
    fn held<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Game) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |before: Option<&T>| {
            let part = self.game.with(&part).flatten();
            part.or_else(|| before.cloned())
                .expect("a screen opens in its own phase")
        })
    }
}
