//! Takes the player's words, and holds the question that one of them has raised.

use engine::{Action, Cell, Cells, Game, Log, Reading, Shot, Side, Status, Word};
use leptos::prelude::*;

use crate::{
    components::{announce, tap_gate},
    platform::task::spawn,
    session::play::{Heard, Objection, Session, hear},
    store::Slot,
    text::t,
};

#[derive(Clone, PartialEq)]
pub(super) enum Asking {
    /// Which answer is to be corrected?
    Which,
    /// Which of these ships has sunk?
    Ship(Vec<Reading>),
    /// Is this word right, or is one of the others?
    Doubt(Cell, Word, Objection),
}

#[derive(Clone, Copy)]
pub(super) struct Talk {
    session: Session<Slot>,
    /// The word that is being checked.
    said: RwSignal<Option<(Cell, Word)>>,
    pub question: RwSignal<Option<Asking>>,
}

impl Talk {
    pub fn new(session: Session<Slot>) -> Self {
        let talk = Self {
            session,
            said: RwSignal::new(None),
            question: RwSignal::new(None),
        };
        // A word and a question are about the game as it stood, and another tab may move on.
        let game = Memo::new(move |_| session.of.with(Game::clone));
        Effect::new(move || {
            game.track();
            talk.said.set(None);
            talk.question.set(None);
        });
        Effect::new(move || {
            if let Some(((cell, word), game)) = talk.said.get().zip(game.get_untracked()) {
                spawn(async move { talk.heed(cell, word, hear(&game, cell, word).await) });
            }
        });
        talk
    }

    /// Answers the cell that is called, or corrects an earlier one.
    pub fn say(self, cell: Cell, word: Word) {
        if self.said.read_untracked().is_none() {
            tap_gate().shut();
            self.said.set(Some((cell, word)));
        }
    }

    fn heed(self, cell: Cell, word: Word, heard: Heard) {
        match heard {
            Heard::Sound(readings) if readings.len() == 1 => self.take(readings[0].action),
            Heard::Sound(readings) => self.question.set(Some(Asking::Ship(readings))),
            Heard::Doubted(objection) => self
                .question
                .set(Some(Asking::Doubt(cell, word, objection))),
        }
        self.said.set(None);
    }

    pub fn take(self, action: Action) {
        self.question.set(None);
        self.session.act(action);
        if matches!(action, Action::Correct { .. }) {
            announce(&t!("paper-corrected"));
        }
    }

    /// Tracked.
    pub fn game(self) -> Option<Game> {
        self.session.game()
    }

    /// The cells that are being called, which a correction takes back. Tracked.
    pub fn unanswered(self) -> Cells {
        let log = self.game().and_then(|game| game.log().map(Log::unanswered));
        log.unwrap_or_default()
    }

    /// Those that can be corrected now: not while the computer is choosing by them. Tracked.
    pub fn answers(self) -> Vec<Shot> {
        let is_players_move = |game: &Game| {
            let status = game.view(Side::P1).map(|view| view.status);
            matches!(status, Some(Status::Aiming { .. } | Status::Called(_)))
        };
        let game = self.game().filter(is_players_move);
        game.map(|game| game.answers()).unwrap_or_default()
    }
}
