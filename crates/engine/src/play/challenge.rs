//! The fleets that the player has placed for friends to sink.

use super::{DuelId, Record, Side};
use crate::rules::{Fleet, Layout, Spacing};

/// One of them. It has no seats and no shots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: DuelId,
    pub layout: Layout,
    /// The game whose result goes with it.
    pub reply_to: Option<u64>,
    /// Once it is, it never changes, and the next challenge starts from a new fleet.
    pub is_sent: bool,
}

impl Challenge {
    pub fn new(id: DuelId, layout: Layout) -> Self {
        Self {
            id,
            layout,
            reply_to: None,
            is_sent: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenges {
    /// The latest last.
    pub(crate) own: Vec<Challenge>,
    /// The game against a friend's fleet that was last on the screen.
    pub last_opened: Option<u64>,
}

impl Challenges {
    /// Keeps a challenge as the latest, in place of any of its id.
    pub fn put(&mut self, challenge: Challenge) {
        self.own.retain(|other| other.id != challenge.id);
        self.own.push(challenge);
    }

    pub fn note_sent(&mut self, id: DuelId) {
        for challenge in self.own.iter_mut().filter(|challenge| challenge.id == id) {
            challenge.is_sent = true;
        }
    }

    /// Takes in another device's.
    pub fn merge(&mut self, other: &Self) {
        let new = other.own.iter().filter(|it| self.get(it.id).is_none());
        let new: Vec<_> = new.cloned().collect();
        self.own.splice(..0, new);
    }

    pub fn get(&self, id: DuelId) -> Option<&Challenge> {
        self.own.iter().find(|challenge| challenge.id == id)
    }

    /// The latest under these rules.
    pub fn latest(&self, fleet: Fleet, spacing: Spacing) -> Option<&Challenge> {
        (self.own.iter()).rfind(|it| (it.layout.fleet(), it.layout.spacing()) == (fleet, spacing))
    }

    /// The one that a link names. A link of an earlier release has only its fleet to go by.
    pub fn named(&self, id: Option<DuelId>, layout: &Layout) -> Option<&Challenge> {
        match id {
            Some(id) => self.get(id),
            None => self.own.iter().rfind(|it| it.layout == *layout),
        }
    }

    /// The one whose fleet a friend's result is against.
    pub fn answered_by(&self, id: Option<DuelId>, result: &Record) -> Option<&Challenge> {
        self.named(id, result.layout(Side::P2)?)
    }

    /// Whether the same ships have gone out in another challenge.
    pub fn has_sent_before(&self, challenge: &Challenge) -> bool {
        (self.own.iter()).any(|other| {
            other.is_sent && other.id != challenge.id && other.layout.lies_as(&challenge.layout)
        })
    }
}
