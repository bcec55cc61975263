use engine::{Action, BySide, Cells, Game, Layout, LayoutError, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Message, Messages, Progress, replay::Replay};
use crate::crypto::{Bytes, derive, hash};

/// One match of a series, as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// How many matches came before it.
    pub number: u16,
    /// The game's id on this phone.
    pub id: u64,
    pub rules: Rules,
    pub names: BySide<String>,
    /// Each side's wins before it.
    pub series: BySide<u16>,
    /// `None` leaves it to the coin.
    pub starter: Option<Side>,
    /// This phone's fleet.
    pub ships: String,
    pub pencilled: Cells,
    pub said: BySide<Messages>,
}

/// What binds a side's commitments to one match, and what hides them.
#[derive(Clone, Copy)]
pub struct Secrets {
    pub room: Bytes<16>,
    pub seat: Bytes,
    pub round: u16,
    pub here: Side,
}

/// Derived and not drawn, so that two tabs say the same.
pub fn secret_of_round<const N: usize>(seat: Bytes, round: u16, purpose: &str) -> Bytes<N> {
    derive(&seat.0, &format!("{purpose} {round}"))
}

impl Secrets {
    pub fn derive<const N: usize>(self, purpose: &str) -> Bytes<N> {
        secret_of_round(self.seat, self.round, purpose)
    }

    pub fn coin(self) -> Bytes {
        self.derive("coin")
    }

    pub fn commit(self, ships: &str) -> Message {
        Message::Commit {
            fleet: self.fleet_hash(self.here, self.derive("salt"), ships),
            coin: self.coin_hash(self.here, self.coin()),
        }
    }

    pub fn reveal(self, ships: &str) -> Message {
        Message::Reveal {
            salt: self.derive("salt"),
            ships: ships.to_owned(),
        }
    }

    pub fn fleet_hash(self, side: Side, salt: Bytes, ships: &str) -> Bytes {
        self.hash("fleet", side, &[&salt.text(), ships].join(" "))
    }

    pub fn coin_hash(self, side: Side, coin: Bytes) -> Bytes {
        self.hash("coin", side, &coin.text())
    }

    fn hash(self, kind: &str, side: Side, value: &str) -> Bytes {
        let (room, round, side) = (self.room.hex(), self.round, side.name());
        hash(&format!("{kind} {room} {round} {side} {value}"))
    }
}

impl Round {
    pub fn layout(&self) -> Result<Layout, LayoutError> {
        Layout::parse(self.rules.fleet, self.rules.spacing, &self.ships)
    }

    /// Plays all that has been said, and adds what this phone owes without asking its player.
    pub fn play(&mut self, secrets: Secrets) -> Result<(Game, Progress), LayoutError> {
        let (firing, layout) = (self.rules.firing, self.layout()?);
        let mut game = Game::remote(self.id, firing, secrets.here, layout, self.series)
            .with_names(self.names.clone());
        let progress = Replay::new(self, &mut game, secrets).run();
        for cell in self.pencilled.iter() {
            // A mark lasts only until its cell is known.
            _ = game.apply(Action::Pencil(cell));
        }
        Ok((game, progress))
    }
}
