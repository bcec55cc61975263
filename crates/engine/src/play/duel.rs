//! A duel by link: a challenge, with the friend's result against this player's fleet.

use super::{Game, Record, Refusal, Rival, Side};
use crate::rules::{Layout, Rules};

/// A player may send several replies, and the friend may sink any of the latest.
const MOST_REPLIES: usize = 5;

impl Game {
    /// Notes a fleet that the player has sent in reply to this challenge, under its rules.
    pub fn note_reply(&mut self, fleet: &Layout) {
        if self.rules() == Rules::solo(fleet)
            && let Rival::Awaited(replies) = self.rival.get_or_insert(Rival::Awaited(Vec::new()))
            && !replies.contains(fleet)
        {
            replies.insert(0, fleet.clone());
            replies.truncate(MOST_REPLIES);
        }
    }

    /// Whether a result against this fleet is the one that the player is waiting for.
    pub fn awaits(&self, fleet: &Layout) -> bool {
        matches!(&self.rival, Some(Rival::Awaited(replies)) if replies.contains(fleet))
    }

    /// Makes a challenge a duel. The first result stands.
    pub fn add_rival(&mut self, result: &Record) -> Result<(), Refusal> {
        let target = self.battle().and_then(|battle| battle.layout(Side::P2));
        if !self.is_challenge() || !target.is_some_and(|target| result.is_challenge_like(target)) {
            return Err(Refusal::WrongFleets);
        }
        if self.rival().is_none() {
            self.rival = Some(Rival::Finished(result.clone()));
        }
        Ok(())
    }

    /// How the friend sank this player's fleet.
    pub fn rival(&self) -> Option<Record> {
        match &self.rival {
            Some(Rival::Finished(result)) => Some(result.clone()),
            _ => None,
        }
    }
}
