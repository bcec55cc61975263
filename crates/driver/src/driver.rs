use engine::{Action, BattleView, Cells, ComputerTurn, Firing, Game, Outcome, Status};

use crate::{
    pace::{HURRIED_MS, MATCH_END_MS, SALVO_END_MS, TURN_END_MS, UNCHECKED_END_MS},
    scene::{Arrival, Scene},
    situation::{Hold, Situation},
};

/// Something that the driver must hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The situation is another, or the [deadline](Driver::deadline) has come.
    Changed,
    /// The player has tapped while waiting. It lands their own salvo at once, or cuts the
    /// opponent's pauses short until the turn comes back.
    Hurry,
    /// The phone may have changed hands: the page was hidden, shown or come back to.
    PutDown,
    /// The opponent's answer to a [question](Driver::question).
    Chosen(ComputerTurn, Cells),
}

/// What the driver wants done to the game. It is then told of the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Act(Action),
    /// [`Game::cover`].
    Cover,
}

/// What the screen has shown of a match, and what it is waiting for. Times are in milliseconds, on
/// a clock that nobody sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Driver {
    game: u64,
    scene: Scene,
    arrival: Arrival,
    /// How many shots have had their time on the screen. A salvo is answered and saved at once,
    /// but lands one shot after another: the next one is landing.
    seen: usize,
    /// Whether the opponent's single shots came unseen, and are now shown one by one.
    is_replaying: bool,
    is_hurried: bool,
    /// Where the opponent will fire once its pause is over.
    chosen: Option<Cells>,
    pause: Option<Pause>,
}

/// What happens by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    /// So many shots will have landed.
    Land(usize),
    /// The opponent fires.
    Fire,
    /// The phone is passed.
    Pass,
    /// The battle's screen gives way.
    Leave,
}

/// It runs on for as long as the same thing is next, after the same shot, in the same hurry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pause {
    before: (Next, usize, bool),
    start: u64,
    end: u64,
}

impl Driver {
    /// Takes up a match. Whatever was fired before has landed, unless the player has missed it.
    pub fn new(situation: Situation) -> Self {
        Self::coming_from(None, situation)
    }

    fn coming_from(before: Option<Scene>, situation: Situation) -> Self {
        let game = situation.game;
        let may_replay =
            !matches!(before, Some(Scene::Battle(_))) && situation.hold != Some(Hold::Stopped);
        let missed = (situation.shown.filter(|_| may_replay))
            .and_then(|shown| situation.first_missed(shown));
        let scene = missed.map_or(Scene::of(situation), |_| Scene::Battle(game.seats().here()));
        Self {
            game: game.id(),
            scene,
            arrival: Arrival::of(before, scene, game),
            seen: missed.unwrap_or(game.shots_fired()),
            is_replaying: missed.is_some() && game.rules().firing != Firing::Salvo,
            is_hurried: false,
            chosen: None,
            pause: None,
        }
    }

    /// The id of the game that is on the screen.
    pub fn game(&self) -> u64 {
        self.game
    }

    pub fn scene(&self) -> Scene {
        self.scene
    }

    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    /// How many shots have had their time on the screen.
    pub fn seen(&self) -> usize {
        self.seen
    }

    /// The battle on the screen, as far as its shots have landed.
    pub fn view(&self, game: &Game) -> Option<BattleView> {
        match self.scene {
            Scene::Battle(side) if game.id() == self.game => {
                let view = game.view(side)?;
                Some(if self.is_replaying {
                    view.after(self.seen)
                } else {
                    view.as_it_lands(self.seen)
                })
            }
            _ => None,
        }
    }

    /// What the opponent on this device is to be asked now. It answers with [`Input::Chosen`].
    pub fn question(&self, game: &Game) -> Option<ComputerTurn> {
        let (next, ..) = self.pause?.before;
        let is_due = next == Next::Fire && self.chosen.is_none() && game.id() == self.game;
        game.computer_turn().filter(|_| is_due)
    }

    /// When to step again, if nothing else happens before.
    pub fn deadline(&self) -> Option<u64> {
        let Pause { before, end, .. } = self.pause?;
        (before.0 != Next::Fire || self.chosen.is_some()).then_some(end)
    }

    /// Takes an input, and does whatever is due by now.
    pub fn step(&mut self, input: Input, situation: Situation, now: u64) -> Option<Output> {
        let game = situation.game;
        self.follow(situation, now);
        match input {
            Input::Changed => {}
            Input::Hurry => self.is_hurried |= self.view(game).as_ref().is_some_and(can_hurry),
            Input::PutDown if game.seats().is_shared() => return Some(Output::Cover),
            Input::PutDown => {}
            // A late answer is to another question.
            Input::Chosen(question, cells) if self.question(game).as_ref() == Some(&question) => {
                self.chosen = Some(cells);
            }
            Input::Chosen(..) => {}
        }
        self.follow(situation, now);
        self.deadline().filter(|&deadline| deadline <= now)?;
        let output = self.finish_pause(situation);
        if output.is_none() {
            self.follow(situation, now);
        }
        output
    }

    /// Catches up with the game, and starts the pause before whatever is next.
    fn follow(&mut self, situation: Situation, now: u64) {
        let game = situation.game;
        let is_up_to_date = self.scene == Scene::of(situation) || self.shows_the_end(situation);
        if game.id() != self.game || !is_up_to_date {
            *self = Self::coming_from(Some(self.scene), situation);
        }
        self.note_missed(situation);
        let view = self.view(game);
        if !self.is_replaying && !view.as_ref().is_some_and(BattleView::is_landing) {
            self.seen = game.shots_fired();
        }
        self.is_hurried &= view.as_ref().is_some_and(can_hurry);

        let next = view.and_then(|view| self.next(&view, situation));
        let pause = next.map(|(next, length)| {
            let before = (next, game.shots_fired(), self.is_hurried);
            let running = self.pause.filter(|pause| pause.before == before);
            let start = running.map_or(now, |pause| pause.start);
            let end = start + u64::from(length);
            Pause { before, start, end }
        });
        let purpose = |pause: Option<Pause>| pause.map(|Pause { before, .. }| (before.0, before.1));
        if purpose(pause) != purpose(self.pause) {
            self.chosen = None;
        }
        self.pause = pause;
    }

    /// One shot that comes while the player looks is shown at once. More are replayed.
    fn note_missed(&mut self, situation: Situation) {
        let (game, missed) = (situation.game, situation.first_missed(self.seen));
        let is_backlog =
            |first| self.is_replaying || !situation.is_watched || first + 1 < game.shots_fired();
        self.is_replaying = missed.is_some_and(is_backlog) && game.rules().firing != Firing::Salvo;
        self.seen = missed.unwrap_or(self.seen);
    }

    /// Whether the battle is over, and its last shot is still in sight.
    fn shows_the_end(&self, situation: Situation) -> bool {
        let Situation { game, .. } = situation;
        let is_sunk = |log: &engine::Log| log.winner().is_some() && log.forfeit().is_none();
        matches!(self.scene, Scene::Battle(_))
            && match Scene::of(situation) {
                Scene::Summary => true,
                Scene::Held(Hold::Unchecked) => game.log().is_some_and(is_sunk),
                _ => false,
            }
    }

    /// What comes next in a battle without anybody's doing, and after how long.
    fn next(&self, view: &BattleView, situation: Situation) -> Option<(Next, u32)> {
        let (game, pause) = (situation.game, situation.pace.pause_ms());
        match view.status {
            Status::Over { .. } if game.is_finished() => Some((Next::Leave, MATCH_END_MS)),
            Status::Over { .. } => Some((Next::Leave, UNCHECKED_END_MS)),
            Status::TurnOver if view.has_salvos => Some((Next::Pass, SALVO_END_MS)),
            Status::TurnOver => Some((Next::Pass, TURN_END_MS)),
            Status::Aiming { .. } | Status::Called(_) => None,
            _ if !situation.is_watched => None,
            Status::Waiting if self.is_replaying => Some((
                Next::Land(self.seen + 1),
                if self.is_hurried { HURRIED_MS } else { pause },
            )),
            Status::Waiting => {
                game.seats().computer(game.turn())?;
                Some((Next::Fire, if self.is_hurried { HURRIED_MS } else { pause }))
            }
            // The answers have yet to come.
            _ if self.seen >= game.shots_fired() => None,
            _ if self.is_hurried => Some((Next::Land(game.shots_fired()), HURRIED_MS)),
            Status::Fired(_) | Status::UnderFire(_) => {
                let has_sunk = matches!(view.shots.last()?.outcome, Outcome::Sunk(_));
                let length = if has_sunk { pause } else { pause / 2 };
                Some((Next::Land(self.seen + 1), length))
            }
        }
    }

    fn finish_pause(&mut self, situation: Situation) -> Option<Output> {
        let (game, (next, ..)) = (situation.game, self.pause.take()?.before);
        match next {
            Next::Fire => {
                let (side, cells) = (game.turn(), self.chosen.take()?);
                return Some(Output::Act(Action::Salvo { side, cells }));
            }
            Next::Pass => return Some(Output::Act(Action::Pass)),
            Next::Leave => *self = Self::coming_from(Some(self.scene), situation),
            Next::Land(seen) => {
                // One who skips their own salvo may still want to watch the reply.
                self.is_hurried &= !matches!(self.view(game)?.status, Status::Fired(_));
                self.seen = seen;
            }
        }
        None
    }
}

fn can_hurry(view: &BattleView) -> bool {
    view.status == Status::Waiting || view.is_landing()
}
