//! The guest cheats. It has its real keys, and says whatever it likes.

use engine::{Action, Cell, Cells, Layout, Outcome, Side, Status};

use super::world::{GUEST, HOST, QUICK, World};
use crate::{
    play::{Foul, Message, Progress, Secrets},
    room::Filing,
};

const FLEET: &str = "A1-D1 A3-C3 H1-H3 D6-E6";
const OTHER_FLEET: &str = "A1-D1 A3-C3 H1-H3 D8-E8";

fn at(name: &str) -> Cell {
    name.parse().unwrap()
}

struct Cheat {
    world: World,
    secrets: Secrets,
}

impl Cheat {
    /// Commits to these ships, and plays on until it is the host's turn.
    fn with(ships: &str) -> Self {
        let mut cheat = Self::seated();
        cheat.say(cheat.secrets.commit(ships));
        cheat.say(Message::Coin(cheat.secrets.coin()));
        cheat.miss_if_due();
        cheat
    }

    fn seated() -> Self {
        let mut world = World::seated(1, QUICK);
        world.act(HOST, Action::Ready);
        world.settle();
        let secrets = world.room(GUEST).secrets();
        Self { world, secrets }
    }

    /// Sends a message past the guest's own referee, which would object.
    fn say(&mut self, message: Message) {
        let heard = self.world.room(HOST).saved.round.said[Side::P1].clone();
        let said = &mut self.world.room(GUEST).saved.round.said;
        said[Side::P1] = heard;
        said[Side::P2].0.push(message);
        self.world.post_as(GUEST, HOST);
    }

    fn hosts_fleet(&mut self) -> Layout {
        self.world.room(HOST).saved.round.layout().unwrap()
    }

    /// The cells that the guest has yet to try, if it is its turn.
    fn targets(&mut self) -> Option<Cells> {
        let view = self.world.room(HOST).game().view(Side::P1)?;
        (view.status == Status::Waiting).then(|| view.own.unwrap().untried())
    }

    fn miss_if_due(&mut self) {
        if let Some(targets) = self.targets() {
            let water = targets - self.hosts_fleet().cells();
            self.say(Message::Fire(water.first().unwrap().into()));
        }
    }

    fn answer(&mut self, cell: &str, outcome: Outcome) {
        let (side, cells) = (Side::P1, at(cell).into());
        self.world.act(HOST, Action::Salvo { side, cells });
        self.say(Message::Answer(vec![outcome]));
    }

    fn sink_the_host(&mut self) {
        while let Some(targets) = self.targets() {
            let decks = targets & self.hosts_fleet().cells();
            self.say(Message::Fire(decks.first().unwrap().into()));
        }
    }

    /// The host has recorded nothing, and has this to tell its player.
    #[track_caller]
    fn assert_ends(mut self, progress: Progress) {
        assert_eq!(self.world.progress(HOST), progress);
        self.world.restart(HOST);
        let room = self.world.room(HOST);
        assert_eq!((room.game().record(), room.result()), (None, None));
    }
}

#[test]
fn the_same_script_without_a_lie_wins() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("F8", Outcome::Miss);
    cheat.sink_the_host();
    cheat.say(cheat.secrets.reveal(FLEET));
    let record = cheat.world.room(HOST).game().record();
    assert_eq!(record.unwrap().winner(), Side::P2);
}

#[test]
fn a_false_miss_is_shown_with_the_fleet() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Miss);
    cheat.sink_the_host();
    cheat.say(cheat.secrets.reveal(FLEET));
    let fleet = Layout::parse(QUICK.fleet, QUICK.spacing, FLEET).ok();
    cheat.assert_ends(Progress::Foul(Foul::FalseAnswer(at("D6"), fleet)));
}

#[test]
fn a_sinking_that_is_denied_is_found_at_the_end() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Hit);
    cheat.answer("E6", Outcome::Hit);
    cheat.answer("F8", Outcome::Miss);
    cheat.sink_the_host();
    cheat.say(cheat.secrets.reveal(FLEET));
    let fleet = Layout::parse(QUICK.fleet, QUICK.spacing, FLEET).ok();
    cheat.assert_ends(Progress::Foul(Foul::FalseAnswer(at("E6"), fleet)));
}

#[test]
fn a_sinking_that_cannot_be_ends_the_match_at_once() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Sunk("D6-E6".parse().unwrap()));
    cheat.assert_ends(Progress::Foul(Foul::FalseAnswer(at("D6"), None)));
}

#[test]
fn a_ship_cannot_be_moved_out_of_the_way() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Miss);
    cheat.sink_the_host();
    cheat.say(cheat.secrets.reveal(OTHER_FLEET));
    cheat.assert_ends(Progress::Foul(Foul::MovedShips));
}

#[test]
fn an_illegal_fleet_wins_nothing() {
    for ships in [
        "A1-D1 A2-C2 H1-H3 D6-E6",
        "A1-D1 A3-C3 H1-H3",
        "A1-D1 A3-C3 H1-H3 J9-J10",
        "",
    ] {
        let mut cheat = Cheat::with(ships);
        cheat.answer("F8", Outcome::Miss);
        cheat.sink_the_host();
        cheat.say(cheat.secrets.reveal(ships));
        cheat.assert_ends(Progress::Foul(Foul::IllegalFleet));
    }
}

#[test]
fn a_win_that_was_counted_is_annulled_if_its_fleet_shows_a_lie() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Miss);
    cheat.sink_the_host();
    let host = cheat.world.room(HOST);
    assert!(matches!(host.unfiled(), Some(Filing::Count(game)) if game.winner() == Some(Side::P2)));
    host.note_filed();
    cheat.say(cheat.secrets.reveal(FLEET));
    let host = cheat.world.room(HOST);
    assert_eq!(host.unfiled(), Some(Filing::Annul(host.game().id())));
}

#[test]
fn one_who_admits_the_last_sinking_has_lost_whatever_they_show() {
    for shown in [None, Some(OTHER_FLEET)] {
        let mut cheat = Cheat::with(FLEET);
        for ship in Layout::parse(QUICK.fleet, QUICK.spacing, FLEET)
            .unwrap()
            .ships()
        {
            let last = ship.cells().iter().last();
            for deck in ship.cells().iter() {
                let outcome = if Some(deck) == last {
                    Outcome::Sunk(*ship)
                } else {
                    Outcome::Hit
                };
                cheat.answer(&deck.to_string(), outcome);
            }
        }
        if let Some(ships) = shown {
            cheat.say(cheat.secrets.reveal(ships));
        }
        let Some(Filing::Count(game)) = cheat.world.room(HOST).unfiled() else {
            panic!()
        };
        assert_eq!((game.winner(), game.record()), (Some(Side::P1), None));
    }
}

#[test]
fn moves_out_of_turn_or_against_the_rules_are_fouls() {
    let shot = |cells: &[&str]| Message::Fire(cells.iter().map(|name| at(name)).collect());
    let in_hosts_turn = [
        shot(&["H8"]),
        Message::Answer(vec![Outcome::Miss]),
        Message::Again,
    ];
    for message in in_hosts_turn {
        let mut cheat = Cheat::with(FLEET);
        cheat.say(message);
        cheat.assert_ends(Progress::Foul(Foul::IllegalMove));
    }
    for message in [
        shot(&["G8", "H8"]),
        shot(&["J10"]),
        Cheat::seated().secrets.reveal(FLEET),
    ] {
        let mut cheat = Cheat::with(FLEET);
        cheat.answer("F8", Outcome::Miss);
        cheat.say(message);
        cheat.assert_ends(Progress::Foul(Foul::IllegalMove));
    }
}

#[test]
fn a_shot_cannot_be_said_again() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("F8", Outcome::Miss);
    let shot = Message::Fire(cheat.hosts_fleet().cells().first().unwrap().into());
    cheat.say(shot.clone());
    cheat.say(shot);
    cheat.assert_ends(Progress::Foul(Foul::IllegalMove));
}

#[test]
fn a_message_cannot_be_unsaid() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("D6", Outcome::Hit);
    let before = cheat.world.room(HOST).game().clone();
    cheat.world.room(GUEST).saved.round.said[Side::P2].0.pop();
    cheat.say(Message::Answer(vec![Outcome::Miss]));
    cheat.say(Message::Fire(at("H8").into()));
    assert_eq!(cheat.world.room(HOST).game(), &before);
}

#[test]
fn the_coin_cannot_be_chosen_or_borrowed() {
    let mut cheat = Cheat::seated();
    cheat.say(cheat.secrets.commit(FLEET));
    cheat.say(Message::Coin(cheat.secrets.derive("a better coin")));
    cheat.assert_ends(Progress::Foul(Foul::FalseCoin));

    // The host's own messages, and those of another match of the series.
    let mut cheat = Cheat::seated();
    for number in 0..2 {
        let echo = cheat.world.room(HOST).saved.round.said[Side::P1].0[number].clone();
        cheat.say(echo);
    }
    cheat.assert_ends(Progress::Foul(Foul::FalseCoin));
    let mut cheat = Cheat::seated();
    cheat.secrets.round += 1;
    cheat.say(cheat.secrets.commit(FLEET));
    cheat.say(Message::Coin(cheat.secrets.coin()));
    cheat.assert_ends(Progress::Foul(Foul::FalseCoin));
}

#[test]
fn a_name_stays_one_short_line() {
    let mut cheat = Cheat::seated();
    cheat.world.room(GUEST).saved.round.names[Side::P2] = "a\n\u{202e}b".repeat(50);
    cheat.say(cheat.secrets.commit(FLEET));
    assert_eq!(
        cheat.world.room(HOST).game().names()[Side::P2],
        "ab".repeat(10)
    );
}

#[test]
fn rubbish_after_the_reveal_cannot_make_the_room_grow() {
    let mut cheat = Cheat::with(FLEET);
    cheat.answer("F8", Outcome::Miss);
    cheat.sink_the_host();
    cheat.say(cheat.secrets.reveal(FLEET));
    cheat.say(Message::Resign);
    cheat.world.room(HOST).ask_again(0);
    let before = cheat.world.room(HOST).clone();
    cheat.world.room(GUEST).saved.round.number += 1;
    cheat.world.post_as(GUEST, HOST);
    assert_eq!(cheat.world.room(HOST), &before);
}
