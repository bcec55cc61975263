use driver::{Arrival, Driver, Input, Output, Scene, Situation};
use engine::{Action, BattleView, Cells, Edit, Game, Layout, Refusal, Side};
use leptos::{ev, prelude::*};

use super::{aim, kept_match::Match};
use crate::{
    platform::{
        clock::uptime_ms,
        events::listen,
        task::{set_if_changed, spawn},
        timer::after,
        visibility, web_worker,
    },
    store::{Notice, Notices, Refused, Settings, Stored, use_store},
};

/// Carries a match's [`Driver`], for as long as the component that started it lives: tells it
/// what happens, wakes it at its deadlines, and does what it commands.
#[derive(Clone, Copy)]
pub struct Session<M> {
    pub of: M,
    /// `None` while there is no game.
    driver: RwSignal<Option<Driver>>,
    settings: Stored<Settings>,
    notices: Notices,
}

impl<M: Match> Session<M> {
    pub fn start(of: M) -> Self {
        of.open();
        aim::forget_unless_returning(of);
        let store = use_store();
        let session = Self {
            of,
            driver: RwSignal::new(None),
            settings: store.settings,
            notices: store.notices,
        };
        session.tell(Input::Changed);
        Effect::new(move || {
            of.with(|_| of.hold());
            session.tell(Input::Changed);
        });
        // On leaving too, so that the app switcher's picture holds no fleet.
        visibility::on_change(move || session.tell(Input::PutDown));
        listen(&window(), ev::pagehide, move |_| {
            session.tell(Input::PutDown);
        });
        session.keep_deadlines();
        session.answer_questions();
        session
    }

    fn keep_deadlines(self) {
        let deadline = Memo::new(move |_| self.driver.read().as_ref()?.deadline());
        Effect::new(move || {
            if let Some(deadline) = deadline.get() {
                // A timer may ring a moment early.
                let ring = move || self.tell_at(Input::Changed, uptime_ms().max(deadline));
                after(deadline.saturating_sub(uptime_ms()) as u32, ring);
            }
        });
    }

    fn answer_questions(self) {
        let question = Memo::new(move |_| self.part(Driver::question));
        // Any change of the game runs this again, and cancels the shot that was being worked out.
        Effect::new(move || {
            if self.of.with(is_against_computer_now) == Some(true) {
                web_worker::warm_up();
            }
            if let Some(question) = question.get() {
                spawn(async move {
                    let cells = self.of.choose(question.clone()).await;
                    self.tell(Input::Chosen(question, cells));
                });
            }
        });
    }

    fn tell(self, input: Input) {
        self.tell_at(input, uptime_ms());
    }

    fn tell_at(self, input: Input, now: u64) {
        let step = |game: &Game| {
            let situation = Situation {
                game,
                hold: self.of.hold(),
                is_watched: visibility::is_visible(),
                pace: self.settings.read().pace,
                shown: self.of.shown(),
            };
            let mut driver = self.driver.get().unwrap_or_else(|| Driver::new(situation));
            let output = driver.step(input, situation, now);
            (driver, output)
        };
        let (driver, output) = untrack(|| self.of.with(step)).unzip();
        let seen = driver.as_ref().map(Driver::seen);
        set_if_changed(self.driver, driver);
        if let Some(seen) = seen {
            untrack(|| self.of.note_shown(seen));
        }
        match output.flatten() {
            None => return,
            Some(Output::Cover) => self.of.cover(),
            Some(Output::Act(action)) => match self.of.act(action) {
                // Another tab was quicker, and the player did nothing to be told about.
                Ok(()) | Err(Refused::Outdated) => {}
                refused => self.report(refused),
            },
        }
        self.tell(Input::Changed);
    }

    /// The game's id, so that another game gets a screen of its own, and its screen. Tracked.
    pub fn scene(self) -> Option<(u64, Scene)> {
        let driver = self.driver.read();
        driver.as_ref().map(|it| (it.game(), it.scene()))
    }

    pub fn arrival(self) -> Option<Arrival> {
        self.driver.read().as_ref().map(Driver::arrival)
    }

    /// The game that the screen is of. Tracked.
    pub fn game(self) -> Option<Game> {
        self.part(|_, game| Some(game.clone()))
    }

    /// The layout that is being placed.
    pub fn layout(self) -> Option<Memo<Layout>> {
        self.for_this_scene(|_, game| game.placing().cloned())
    }

    pub fn view(self) -> Option<Memo<BattleView>> {
        self.for_this_scene(Driver::view)
    }

    pub fn aim(self, game: u64) -> RwSignal<Cells> {
        aim::kept(self.of, game)
    }

    /// Takes a person's action, or tells them why not.
    pub fn act(self, action: Action) {
        self.report(self.of.act(action));
        self.tell(Input::Changed);
    }

    /// The same for a change of the layout. Where the ships have no room, the screen says so.
    pub fn edit(self, edit: Edit) -> Result<(), Refused> {
        let result = self.of.act(Action::Edit(edit));
        if !matches!(result, Err(Refused::ByRules(Refusal::Layout(_)))) {
            self.report(result);
        }
        result
    }

    pub fn hurry(self) {
        self.tell(Input::Hurry);
    }

    fn report(self, result: Result<(), Refused>) {
        self.notices.forget_refusals();
        match result {
            Ok(()) => {}
            Err(Refused::Outdated) => self.notices.raise(Notice::ChangedElsewhere),
            Err(Refused::ByRules(_)) => self.notices.raise(Notice::MoveRefused),
        }
    }

    /// Tracked.
    fn part<T>(self, read: impl FnOnce(&Driver, &Game) -> Option<T>) -> Option<T> {
        let driver = self.driver.read();
        self.of.with(|game| {
            let driver = driver.as_ref().filter(|driver| driver.game() == game.id());
            read(driver?, game)
        })?
    }

    /// A part of the game that keeps its last value once the game has moved on, since a screen
    /// outlives its phase by a moment. So it never holds what is meant for the next screen.
    fn for_this_scene<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&Driver, &Game) -> Option<T>,
    ) -> Option<Memo<T>> {
        let (scene, first) = untrack(|| self.scene().zip(self.part(read)))?;
        Some(Memo::new(move |before: Option<&T>| {
            let part = self.part(read).filter(|_| self.scene() == Some(scene));
            part.unwrap_or_else(|| before.unwrap_or(&first).clone())
        }))
    }
}

fn is_against_computer_now(game: &Game) -> bool {
    game.seats().computer(Side::P2).is_some() && game.log().is_some() && !game.is_finished()
}
