use driver::Hold;
use engine::{Action, Cells, Computer, ComputerTurn, Foe, Game, Seat, Side, Target};
use worker::Choose;

use crate::{
    session::requests::ask,
    store::{Refused, Slot, use_store},
};

/// The record of a kind of match: the fewest shots that have won it.
#[derive(Clone, Copy)]
pub enum ToBeat {
    /// None is kept, or none is set yet.
    Nothing,
    Shots(u8),
}

/// A match as its screens reach it, wherever it is kept. A new kind of opponent is a new
/// implementation of this, and a page.
pub trait Match: Copy + Send + Sync + 'static {
    /// Called as its page opens.
    fn open(self);

    /// Reads the game, if there is one. Tracked.
    fn with<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T>;

    /// Every move goes through this.
    fn act(self, action: Action) -> Result<(), Refused>;

    /// Names a person at this device.
    fn rename(self, side: Side, name: &str);

    /// What keeps the match from being played, that its game can't tell. Tracked.
    fn hold(self) -> Option<Hold> {
        None
    }

    /// How many shots the player has been shown, if the opponent can fire in their absence.
    fn shown(self) -> Option<usize> {
        None
    }

    fn note_shown(self, _shots: usize) {}

    /// Whether the opponent is told the player's name, so that placement asks for it.
    fn sends_name(self) -> bool {
        false
    }

    fn offers_hints(self) -> bool {
        false
    }

    fn to_beat(self) -> ToBeat {
        ToBeat::Nothing
    }

    /// Brings the cover down, if the match has one.
    fn cover(self) {}

    /// Where an opponent that plays on this device fires.
    async fn choose(self, turn: ComputerTurn) -> Cells {
        let untried = turn.position.untried().iter().take(turn.shots as usize);
        match ask(Choose(turn.into())).await {
            Some(cells) => cells.into_iter().collect(),
            // Answers on paper that no fleet gives, from a file. The next one will be questioned.
            None => untried.collect(),
        }
    }
}

impl Match for Slot {
    fn open(self) {
        // Whoever has just started the match is still holding the phone.
        if !self.take_just_started() {
            self.cover();
        }
    }

    fn with<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        Slot::with(self, read)
    }

    fn act(self, action: Action) -> Result<(), Refused> {
        Slot::act(self, action)
    }

    fn rename(self, side: Side, name: &str) {
        Slot::rename(self, side, name);
    }

    fn offers_hints(self) -> bool {
        Slot::with(self, |game| game.seats().allows_hints()) == Some(true)
    }

    fn to_beat(self) -> ToBeat {
        let archive = use_store().archive;
        let checked = |game: &Game| {
            (!game.seats().is_on_paper()).then(|| (game.seats().opponent(), game.rules()))
        };
        let best = match Slot::with(self, checked).flatten() {
            Some((
                Seat::Computer(Computer {
                    foe: Foe::Level(level),
                    ..
                }),
                rules,
            )) => archive.ledger().record(level, rules),
            Some((Seat::Target(Target::Daily(_)), _)) => archive.ledger().daily_record(),
            _ => return ToBeat::Nothing,
        };
        best.map_or(ToBeat::Nothing, |best| ToBeat::Shots(best.shots))
    }

    fn cover(self) {
        Slot::cover(self);
    }
}
