use engine::{Action, BySide, Cells, Game, Layout, LayoutError, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Message, Messages, Progress, Refereed, Told, replay::Replay, ruling::Ruling};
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
    /// This side's messages, and those that the friend's letters have brought.
    pub said: BySide<Messages>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refereed: Option<Refereed>,
}

/// What binds a side's commitments to one match, and what hides them.
#[derive(Clone, Copy)]
pub struct Secrets {
    pub room: Bytes<16>,
    /// The room's secret.
    pub invite: Bytes<16>,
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

    pub fn commitment(self, ships: &str) -> Bytes {
        self.fleet_hash(self.here, self.derive("salt"), ships)
    }

    pub fn commit(self, ships: &str) -> Message {
        Message::Commit {
            fleet: self.commitment(ships),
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

    /// What the referee's log has told of a side. It tells only of the friend.
    fn told_of(&self, side: Side) -> Option<&Told> {
        let refereed = self.refereed.as_ref()?;
        (side != refereed.here).then_some(&refereed.told)
    }

    pub fn has_committed(&self, side: Side) -> bool {
        let is_told = |told: &Told| told.is_garbled || told.said.commit().is_some();
        !self.said[side].0.is_empty() || self.told_of(side).is_some_and(is_told)
    }

    pub fn has_resigned(&self, side: Side) -> bool {
        let is_in = |said: &Messages| said.0.contains(&Message::Resign);
        is_in(&self.said[side]) || self.told_of(side).is_some_and(|told| is_in(&told.said))
    }

    /// Whether a side has shown that it knows the battle is on: by more than its commitment and coin.
    pub fn has_fought(&self, side: Side) -> bool {
        let opening = if self.refereed.is_some() { 1 } else { 2 };
        self.said[side].0.len() > opening
            || self
                .told_of(side)
                .is_some_and(|told| !told.after.is_empty())
    }

    /// Plays all that has been said, and adds what this phone owes without asking its player.
    pub fn play(&mut self, secrets: Secrets) -> Result<(Game, Progress), LayoutError> {
        let (firing, layout) = (self.rules.firing, self.layout()?);
        let mut game = Game::remote(self.id, firing, secrets.here, layout, self.series)
            .with_names(self.names.clone());
        let progress = match &self.refereed {
            Some(refereed) => {
                let (progress, owed) = Ruling::new(self, refereed, &mut game, secrets).run();
                self.said[secrets.here].0.extend(owed);
                progress
            }
            None => Replay::new(self, &mut game, secrets).run(),
        };
        for cell in self.pencilled.iter() {
            // A mark lasts only until its cell is known.
            _ = game.apply(Action::Pencil(cell));
        }
        Ok((game, progress))
    }
}
