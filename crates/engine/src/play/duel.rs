//! A duel by link: a challenge, with the friend's result against this player's fleet.

use super::{Action, Game, Record, Refusal, Side};
use crate::{board::Cell, rules::Layout};

/// A player may send several replies, and the friend may sink any of the latest.
const MOST_REPLIES: usize = 5;

impl Game {
    /// Notes a fleet that the player has sent in reply to this challenge.
    pub fn note_reply(&mut self, fleet: &Layout) {
        let [fleets, shots] = &self.rival;
        if shots.is_empty() && !self.awaits(fleet) {
            let ships = fleet.to_string();
            let all = [&*ships].into_iter().chain(fleets.split_terminator(','));
            self.rival[0] = all.take(MOST_REPLIES).collect::<Vec<_>>().join(",");
        }
    }

    /// Whether a result against this fleet is the one that the player is waiting for.
    pub fn awaits(&self, fleet: &Layout) -> bool {
        let ([fleets, shots], ships) = (&self.rival, fleet.to_string());
        shots.is_empty() && fleets.split(',').any(|sent| sent == ships)
    }

    /// Makes a challenge a duel. The first result stands.
    pub fn add_rival(&mut self, result: &Record) -> Result<(), Refusal> {
        let target = self.battle().and_then(|battle| battle.layout(Side::P2));
        let suits = self.seats() == result.seats()
            && target.is_some_and(|target| result.is_challenge_like(target));
        let fleet = result.layout(Side::P2).filter(|_| suits);
        let fleet = fleet.ok_or(Refusal::WrongFleets)?;
        if self.rival().is_none() {
            let shots: Vec<_> = (result.shots().iter())
                .map(|shot| shot.cell.to_string())
                .collect();
            self.rival = [fleet.to_string(), shots.join(" ")];
        }
        Ok(())
    }

    /// How the friend sank this player's fleet.
    pub fn rival(&self) -> Option<Record> {
        let ([ships, shots], rules) = (&self.rival, self.rules());
        let mut game = Self::challenge(0, Layout::parse(rules.fleet, rules.spacing, ships).ok()?);
        for cell in shots.split_ascii_whitespace() {
            let (side, cell) = (Side::P1, Cell::parse(cell)?);
            game.apply(Action::Fire { side, cell }).ok()?;
        }
        game.record()
            .filter(|record| record.seats() == self.seats())
    }

    /// Whether it has a friend's result that the rules don't allow.
    pub(crate) fn has_false_rival(&self) -> bool {
        !self.rival[1].is_empty() && self.rival().is_none()
    }
}
