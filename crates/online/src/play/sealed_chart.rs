//! What a defender leaves for the friend, so that a key from the referee answers a shot.

use engine::{Cell, Cells, Fleet, Outcome, Ship, Side};
use serde::{Deserialize, Serialize};

use super::{Message, Secrets};
use crate::{
    crypto::{Bytes, Cipher, Random, derive, hash},
    json::json,
    referee::{ENVELOPE, Key},
};

/// The text of any fleet fits, so the envelope's size tells nothing of it.
const ENVELOPE_CHARACTERS: usize = 128;

/// The cells of one board in an order that only the players know.
pub struct Slots(Vec<Cell>);

impl Slots {
    pub fn of(secrets: Secrets, defender: Side) -> Self {
        let purpose = format!("slots {} {}", secrets.round, defender.name());
        let draws = derive::<{ 8 * Cell::COUNT }>(&secrets.invite.0, &purpose).0;
        let mut cells: Vec<_> = Fleet::Classic.board().iter().collect();
        cells.sort_by_key(|cell| &draws[8 * cell.index()..][..8]);
        Self(cells)
    }

    /// In the order of the slots, which tells nothing of the cells.
    pub fn of_cells(&self, cells: Cells) -> Vec<u8> {
        (0..ENVELOPE)
            .filter(|&slot| cells.contains(self.cell(slot)))
            .collect()
    }

    pub fn cell(&self, slot: u8) -> Cell {
        self.0[usize::from(slot)]
    }

    pub fn cells(&self, slots: &[u8]) -> Cells {
        slots.iter().map(|&slot| self.cell(slot)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedChart {
    /// For each slot, whether a ship is there, XOR a bit of its key.
    bits: Bytes<16>,
    /// For each ship, a hash of its cells' keys. They are sorted.
    ships: Vec<Bytes<8>>,
    /// The message that reveals the fleet, under the last key.
    envelope: String,
}

fn pad(key: Key) -> bool {
    hash(&format!("bit {}", key.text())).0[0] & 1 == 1
}

/// `None` unless each of its cells is among those with a key.
fn ship_hash(ship: Ship, keys: &[(Cell, Key)]) -> Option<Bytes<8>> {
    let key = |cell| {
        keys.iter()
            .find(|known| known.0 == cell)
            .map(|known| known.1)
    };
    let keys: Option<Vec<_>> = ship.cells().iter().map(key).collect();
    Some(hash(&json(&("ship", ship.to_string(), keys?))).start())
}

fn envelope_cipher(key: Key) -> Cipher {
    Cipher::new(derive(&key.0, "envelope"))
}

impl SealedChart {
    /// `keys` has one for each slot, and the envelope's.
    pub fn new(
        ships: &[Ship],
        reveal: &Message,
        slots: &Slots,
        keys: &[Key],
        random: Random,
    ) -> Self {
        let by_cell: Vec<_> = slots.0.iter().copied().zip(keys.iter().copied()).collect();
        let afloat: Cells = ships.iter().copied().collect();
        let bit = |(slot, &(cell, key))| u128::from(afloat.contains(cell) ^ pad(key)) << slot;
        let bits: u128 = by_cell.iter().enumerate().map(bit).sum();
        let mut ships: Vec<_> =
            (ships.iter().filter_map(|&ship| ship_hash(ship, &by_cell))).collect();
        ships.sort_by_key(|hash| hash.0);
        let text = format!("{:ENVELOPE_CHARACTERS$}", reveal.text());
        Self {
            bits: Bytes(bits.to_le_bytes()),
            ships,
            envelope: envelope_cipher(keys[usize::from(ENVELOPE)]).seal(&text, "", random),
        }
    }

    pub fn is_hit(&self, slot: u8, key: Key) -> bool {
        (u128::from_le_bytes(self.bits.0) >> slot & 1 == 1) ^ pad(key)
    }

    /// The answer to a hit. `hits` has it, and all before it.
    pub fn outcome(&self, fleet: Fleet, cell: Cell, hits: &[(Cell, Key)]) -> Outcome {
        (1..=Ship::LONGEST)
            .flat_map(|length| Ship::placements(fleet, length))
            .filter(|ship| ship.cells().contains(cell))
            .find(|&ship| ship_hash(ship, hits).is_some_and(|hash| self.ships.contains(&hash)))
            .map_or(Outcome::Hit, Outcome::Sunk)
    }

    /// `None` if the defender has sealed anything but a fleet's revealing.
    pub fn open(&self, key: Key) -> Option<Message> {
        let text = envelope_cipher(key).open(&self.envelope, "")?;
        Message::of_text(str::from_utf8(&text).ok()?.trim_end())
            .filter(|message| matches!(message, Message::Reveal { .. }))
    }
}
