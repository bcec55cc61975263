//! Links between three browsers.

use engine::{Challenge, DuelId, Layout, Person, Sender, link::Duel};

use super::*;

struct Player(Store, u64);

impl Player {
    fn new(person: u64) -> Self {
        let store = Memory::holding([]).open();
        store.identity.edit(|it| it.0 = Some(Person(person)));
        Self(store, person)
    }

    /// With the result of a game, if it is a reply.
    fn link(&self, id: Option<DuelId>, layout: Layout, game: Option<&Game>) -> Duel {
        Duel {
            sender: Sender {
                person: Some(Person(self.1)),
                name: String::new(),
            },
            is_score: id.is_none(),
            id,
            answers: game.and_then(Game::duel_id),
            layout,
            result: game.and_then(Game::record),
        }
    }

    fn send(&self, id: u64, day: u16, reply_to: Option<&Game>) -> Duel {
        let challenge = Challenge {
            reply_to: reply_to.map(Game::id),
            is_sent: true,
            ..Challenge::new(DuelId(id), Day(day).layout())
        };
        self.0.challenges.edit(|all| all.put(challenge));
        self.link(Some(DuelId(id)), Day(day).layout(), reply_to)
    }

    fn open(&self, link: &Duel) -> Slot {
        let Destination::Battle(slot) = self.0.take_duel(link) else {
            panic!()
        };
        slot
    }

    fn sink(&self, link: &Duel) -> Game {
        let slot = self.open(link);
        for cell in link.layout.cells().iter() {
            slot.act(shot(cell)).unwrap();
        }
        settle();
        slot.peek().unwrap()
    }
}

#[test]
fn any_number_of_challenges_stay_in_progress() {
    let (sender, player) = (Player::new(1), Player::new(2));
    let links = [1, 2, 3].map(|id| sender.send(id, id as u16, None));
    for link in &links {
        player.open(link).act(shot(Cell::A1)).unwrap();
    }
    assert_eq!(
        links.map(|link| player.open(&link).with(Game::shots_fired)),
        [Some(1); 3]
    );
}

#[test]
fn the_same_fleet_sent_again_is_a_new_duel_and_ones_own_link_is_none() {
    let (sender, player) = (Player::new(1), Player::new(2));
    let [first, second] = [1, 2].map(|id| sender.send(id, 1, None));
    let game = player.sink(&first);
    assert!(player.0.take_duel(&first) == Destination::Summary(game.id()));
    assert_eq!(player.open(&second).with(Game::shots_fired), Some(0));
    assert!(sender.0.take_duel(&first) == Destination::Sending(first.id.unwrap(), Day(1).layout()));

    let sent = sender.0.challenges.get_untracked();
    assert!(sent.has_sent_before(sent.get(DuelId(2)).unwrap()));
}

#[test]
fn a_reply_in_a_group_chat_is_a_duel_only_for_the_one_whose_fleet_it_sank() {
    let [first, second, third] = [1, 2, 3].map(Player::new);
    let answered = second.sink(&first.send(1, 1, None));
    let reply = second.send(2, 2, Some(&answered));
    let [theirs, real] = [&third, &first].map(|player| player.sink(&reply));
    assert_eq!((theirs.rival(), real.rival()), (None, answered.record()));

    for (player, game) in [(&third, &theirs), (&first, &real)] {
        let score = player.link(None, Day(1).layout(), Some(game));
        assert!(second.0.take_duel(&score) == Destination::Summary(answered.id()));
        assert!(player.0.take_duel(&score) == Destination::Summary(game.id()));
    }
    let duel = second.0.archive.game(answered.id()).unwrap();
    assert_eq!(duel.rival(), real.record());
    assert_eq!(
        Vec::from_iter(duel.other_results().iter().map(|(from, _)| from.person)),
        [Some(Person(3))]
    );
}
