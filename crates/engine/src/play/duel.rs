//! A duel by link: a challenge, with the friend's result against this player's fleet.

use super::{DuelId, Game, Record, Refusal, Rival, Sender, Side};
use crate::rules::{Layout, Rules};

/// A player may send several replies, and the friend may sink any of the latest.
const MOST_REPLIES: usize = 5;

impl Game {
    /// Says whose fleet the target is, and in which duel.
    pub fn sent_by(mut self, sender: &Sender, duel: Option<DuelId>) -> Self {
        self.rename(Side::P2, &sender.name);
        (self.friend, self.duel.id) = (sender.person, duel);
        self
    }

    pub fn duel_id(&self) -> Option<DuelId> {
        self.duel.id
    }

    /// Whether it is the game of a link. One of an earlier release has only its fleet to go by.
    pub fn is_of_link(&self, duel: Option<DuelId>, layout: &Layout) -> bool {
        self.has_target(layout) && (duel.is_none() || duel == self.duel.id)
    }

    /// Notes a fleet that the player has sent in reply to this challenge, under its rules.
    pub fn note_reply(&mut self, fleet: &Layout) {
        if self.rules() != Rules::solo(fleet) {
            return;
        }
        match &mut self.duel.rival {
            Some(Rival::Finished(_)) => {}
            Some(Rival::Awaited(replies)) if replies.contains(fleet) => {}
            Some(Rival::Awaited(replies)) => {
                replies.insert(0, fleet.clone());
                replies.truncate(MOST_REPLIES);
            }
            rival => *rival = Some(Rival::Awaited(vec![fleet.clone()])),
        }
    }

    /// Forgets the replies that the friend is yet to sink, and says whether there were any.
    pub fn forget_replies(&mut self) -> bool {
        (self
            .duel
            .rival
            .take_if(|rival| matches!(rival, Rival::Awaited(_))))
        .is_some()
    }

    /// Whether the player has put this fleet up in this duel.
    pub fn has_replied_with(&self, fleet: &Layout) -> bool {
        match &self.duel.rival {
            Some(Rival::Awaited(replies)) => replies.contains(fleet),
            Some(Rival::Finished(result)) => result.layout(Side::P2) == Some(fleet),
            _ => false,
        }
    }

    /// Makes a challenge a duel. The first result stands.
    pub fn add_rival(&mut self, result: &Record) -> Result<(), Refusal> {
        self.check_result(result)?;
        if self.rival().is_none() {
            self.duel.rival = Some(Rival::Finished(result.clone()));
        }
        Ok(())
    }

    /// Keeps the friend's result against a fleet that may be anyone's, in case the player claims it.
    pub fn add_unclaimed(&mut self, result: &Record) -> Result<(), Refusal> {
        self.check_result(result)?;
        (self.duel.rival).get_or_insert_with(|| Rival::Unclaimed(result.clone()));
        Ok(())
    }

    /// Takes a result against the player's reply. The friend's ends the duel, and anyone else's is
    /// kept beside it. Each person's first stands.
    pub fn add_score(&mut self, from: &Sender, result: &Record) -> Result<(), Refusal> {
        self.check_result(result)?;
        let is_friend = match (self.friend, from.person) {
            (Some(friend), Some(sender)) => friend == sender,
            _ => ["", &from.name].contains(&self.names[Side::P2].as_str()),
        };
        let is_known = |(sender, known): &(Sender, Record)| match from.person {
            Some(_) => sender.person == from.person,
            None => known == result,
        };
        if !is_friend {
            if !self.duel.others.iter().any(is_known) {
                self.duel.others.push((from.clone(), result.clone()));
            }
        } else if self.rival().is_none() {
            self.add_rival(result)?;
            if !from.name.is_empty() {
                self.rename(Side::P2, &from.name);
            }
        }
        Ok(())
    }

    /// Ends the duel with one of the other results: the friend has sent it from another browser.
    pub fn take_as_friends(&mut self, from: &Sender) {
        let place = (self.duel.others.iter()).position(|(sender, _)| sender == from);
        if let (Some(place), None) = (place, self.rival()) {
            self.duel.rival = Some(Rival::Finished(self.duel.others.remove(place).1));
        }
    }

    /// Takes the scores that have come to another copy of this game.
    pub fn merge_scores(&mut self, other: &Self) {
        let friend = Sender {
            person: other.friend,
            name: other.names[Side::P2].clone(),
        };
        let friends = other.rival().map(|result| (friend, result));
        for (sender, result) in friends.iter().chain(other.other_results()) {
            // Each has passed the same check in its own copy.
            _ = self.add_score(sender, result);
        }
    }

    fn check_result(&self, result: &Record) -> Result<(), Refusal> {
        let target = self.battle().and_then(|battle| battle.layout(Side::P2));
        (self.is_challenge() && target.is_some_and(|target| result.is_challenge_like(target)))
            .then_some(())
            .ok_or(Refusal::WrongFleets)
    }

    /// How the friend sank this player's fleet.
    pub fn rival(&self) -> Option<Record> {
        match &self.duel.rival {
            Some(Rival::Finished(result)) => Some(result.clone()),
            _ => None,
        }
    }

    pub fn unclaimed(&self) -> Option<&Record> {
        match &self.duel.rival {
            Some(Rival::Unclaimed(result)) => Some(result),
            _ => None,
        }
    }

    pub fn other_results(&self) -> &[(Sender, Record)] {
        &self.duel.others
    }
}
