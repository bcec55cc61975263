//! What a friend's link means to this browser.

use engine::{DuelId, Game, Layout, Side, link::Duel};
use leptos::prelude::*;

use super::{root::Store, slot::Slot};

/// Where a duel's link leads.
#[derive(PartialEq)]
pub enum Destination {
    Battle(Slot),
    /// That of the game of this id.
    Summary(u64),
    /// The sending screen of one's own challenge.
    Sending(DuelId, Layout),
    /// It is the score of a duel that is not here.
    Nowhere,
}

impl Store {
    /// Takes what the link brings: a score, or a fleet to sink.
    pub fn take_duel(self, duel: &Duel) -> Destination {
        let is_it = |game: &Game| game.is_challenge() && game.is_of_link(duel.id, &duel.layout);
        let played: Vec<_> = (self.archive.games_with(&duel.layout).into_iter())
            .filter(is_it)
            .collect();
        if let Some((game, result)) = self.awaiting_score(duel, &played).zip(duel.result.as_ref()) {
            self.archive
                .edit(game, |game| _ = game.add_score(&duel.sender, result));
            return Destination::Summary(game);
        }
        if let Some(game) = self.own_result(duel).or(played.first().map(Game::id)) {
            return Destination::Summary(game);
        }
        let challenges = self.challenges.get_untracked();
        let is_begun = untrack(|| self.received_challenges.find(is_it)).is_some();
        match challenges.named(duel.id, &duel.layout) {
            _ if duel.is_score => Destination::Nowhere,
            Some(own) if !is_begun => Destination::Sending(own.id, own.layout.clone()),
            _ => Destination::Battle(untrack(|| {
                (self.received_challenges)
                    .find_or_put(is_it, Slot::is_in_progress, || self.game_of(duel))
            })),
        }
    }

    /// Of the games against the link's fleet, the one whose reply its result is against.
    fn awaiting_score(self, duel: &Duel, played: &[Game]) -> Option<u64> {
        let (result, challenges) = (duel.result.as_ref()?, self.challenges.read_untracked());
        let reply_to = (challenges.answered_by(duel.answers, result)).and_then(|it| it.reply_to);
        let fleet = result.layout(Side::P2)?;
        let game = (played.iter().find(|game| Some(game.id()) == reply_to))
            .or_else(|| played.iter().find(|game| game.has_replied_with(fleet)));
        game.map(Game::id)
            .filter(|_| duel.is_score || duel.id.is_none())
    }

    /// The game whose result the link carries, if the player has opened a link that they sent.
    fn own_result(self, duel: &Duel) -> Option<u64> {
        let result = duel.result.as_ref()?;
        let is_own =
            duel.sender.person.is_none() || duel.sender.person == self.identity.read_untracked().0;
        let fleet = result.layout(Side::P2).filter(|_| is_own)?;
        let is_it = |game: &&Game| {
            game.is_of_link(duel.answers, fleet) && game.record().as_ref() == Some(result)
        };
        self.archive
            .games_with(fleet)
            .iter()
            .find(is_it)
            .map(Game::id)
    }

    fn game_of(self, duel: &Duel) -> Game {
        let mut game =
            Game::challenge(self.new_id(), duel.layout.clone()).sent_by(&duel.sender, duel.id);
        if let Some(result) = &duel.result {
            // A reply may go to a whole group. The link's reader has checked the rules.
            _ = match self
                .challenges
                .read_untracked()
                .answered_by(duel.answers, result)
            {
                Some(_) => game.add_rival(result),
                None => game.add_unclaimed(result),
            };
        }
        game
    }

    /// The slot of the friend's challenge of this id, or else of the one last opened.
    pub fn received_challenge(self, game: Option<u64>) -> Option<Slot> {
        let id = game.or(self.challenges.read_untracked().last_opened);
        let shelf = self.received_challenges;
        let any = || {
            shelf
                .find(|game| !game.is_finished())
                .or(shelf.find(|_| true))
        };
        (shelf.find(|game| Some(game.id()) == id)).or_else(|| any().filter(|_| game.is_none()))
    }
}
