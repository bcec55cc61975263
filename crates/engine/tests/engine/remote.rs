//! Two devices, each with one fleet.

use engine::{link::Link, *};
use rand_pcg::Pcg32;

use crate::support::*;

/// The game on `P1`'s device and on `P2`'s, and the fleet that each holds.
struct Devices {
    games: BySide<Game>,
    layouts: BySide<Layout>,
}

impl Devices {
    fn placed(rules: Rules, seed: u64) -> Self {
        let games = BySide::from_fn(|side| {
            let ticket = Ticket {
                id: seed,
                seed: seed * 2 + side as u64,
            };
            Game::new(ticket, rules, Seats::remote(side))
                .with_names(BySide::new("Аня".into(), "Боря".into()))
        });
        let layouts = games.each_ref().map(|game| game.placing().unwrap().clone());
        let mut devices = Self { games, layouts };
        devices.restart();
        devices.apply(Action::Ready);
        devices
    }

    fn begun(rules: Rules, seed: u64) -> Self {
        let mut devices = Self::placed(rules, seed);
        devices.apply(Action::Begin {
            starter: Side::BOTH[seed as usize % 2],
        });
        devices
    }

    /// Goes on from what each device has saved, which must be all that it knew.
    fn restart(&mut self) {
        for side in Side::BOTH {
            let game = &mut self.games[side];
            let resumed = save::read(&save::write(game)).unwrap();
            assert_eq!(*game, resumed);
            *game = resumed;
        }
    }

    fn apply(&mut self, action: Action) {
        for side in Side::BOTH {
            self.games[side].apply(action).unwrap();
        }
        self.restart();
    }

    fn exchange_fire(&mut self, rng: &mut Pcg32) {
        let side = turn(&self.games[Side::P1]);
        let cells = any_shots(self.games[side].log().unwrap(), rng);
        self.apply(Action::Salvo { side, cells });
        assert_eq!(view(&self.games[side]).status, Status::Fired(cells));

        let heard = self.games[side].shots_fired();
        let answered = &self.games[side.other()].log().unwrap().shots()[heard..];
        let outcomes: Vec<_> = answered.iter().map(|shot| shot.outcome).collect();
        self.games[side].answer(&outcomes).unwrap();
        self.restart();
        assert_eq!(self.games[Side::P1].log(), self.games[Side::P2].log());
    }

    fn play_out(&mut self, seed: u64) {
        let mut rng = rng(seed);
        while self.games[Side::P1].log().unwrap().winner().is_none() {
            self.exchange_fire(&mut rng);
        }
    }

    /// Returns the record, which must be the same on both devices.
    fn reveal(&mut self) -> Record {
        for side in Side::BOTH {
            let game = &mut self.games[side];
            let saved: serde_json::Value = serde_json::from_str(&save::write(game)).unwrap();
            assert_eq!(saved["data"]["fleets"][side.other() as usize], "");
            let wins = BySide::from_fn(|side| u16::from(game.winner() == Some(side)));
            assert_eq!((game.record(), game.series()), (None, wins));
            game.reveal(self.layouts[side.other()].clone()).unwrap();
        }
        self.restart();
        let [first, second] = Side::BOTH.map(|side| self.games[side].record().unwrap());
        assert_eq!(first, second);
        let link = Link::Review(first.clone());
        assert_eq!(format!("#{}", link.fragment()).parse::<Link>(), Ok(link));
        first
    }
}

const QUICK: Rules = Rules {
    fleet: Fleet::Quick,
    spacing: Spacing::Apart,
    firing: Firing::ExtraShot,
};

/// `P1`'s game, after these shots of theirs had these answers, and with the last cell unanswered.
fn awaiting(answered: &[(&str, Outcome)], last: &str) -> Game {
    let mut game = Devices::begun(QUICK, 0).games[Side::P1].clone();
    for &(cell, outcome) in answered {
        fire(&mut game, cell);
        game.answer(&[outcome]).unwrap();
    }
    fire(&mut game, last);
    game
}

fn sunk(ship: &str) -> Outcome {
    Outcome::Sunk(ship.parse().unwrap())
}

#[test]
fn two_games_with_one_fleet_each_reach_equal_records_under_every_rule_set() {
    for (seed, rules) in (0..2).flat_map(|seed| every_rule_set().map(move |rules| (seed, rules))) {
        let mut devices = Devices::begun(rules, seed);
        devices.play_out(seed);
        let record = devices.reveal();
        assert!(record.chart(record.winner()).is_finished());
        assert_eq!(
            BySide::from_fn(|side| record.layout(side)),
            devices.layouts.each_ref().map(Some)
        );
    }
}

#[test]
fn a_resigned_match_has_a_record_too() {
    for rules in every_rule_set().filter(|rules| rules.fleet.lengths().len() > 1) {
        let mut devices = Devices::begun(rules, 1);
        devices.exchange_fire(&mut rng(1));
        devices.apply(Action::Resign { side: Side::P1 });
        assert_eq!(devices.reveal().winner(), Side::P2);
    }
}

#[test]
fn nobody_fires_before_the_coin_and_it_is_thrown_once() {
    let mut game = Devices::placed(QUICK, 0).games[Side::P1].clone();
    assert_eq!(view(&game).status, Status::Waiting);
    for side in Side::BOTH {
        assert!(
            game.apply(Action::Salvo {
                side,
                cells: Cell::A1.into()
            })
            .is_err()
        );
    }
    let begin = Action::Begin { starter: Side::P1 };
    game.apply(begin).unwrap();
    assert!(view(&game).may_fire());
    assert_eq!(game.apply(begin), Err(Refusal::WrongPhase));
}

#[test]
fn a_shot_waits_for_its_one_answer() {
    let mut game = awaiting(&[], "C3");
    let again = Action::Salvo {
        side: Side::P1,
        cells: Cell::A1.into(),
    };
    assert_eq!(game.apply(again), Err(Refusal::Unanswered));
    assert_eq!(game.answer(&[]), Err(Refusal::WrongCount));
    assert_eq!(
        game.reveal(Layout::dealt(Fleet::Quick, Spacing::Apart, 1)),
        Err(Refusal::WrongPhase)
    );
    game.answer(&[Outcome::Miss]).unwrap();
    assert_eq!(game.answer(&[Outcome::Miss]), Err(Refusal::WrongPhase));
}

#[test]
fn an_answer_that_cannot_be_true_is_refused_and_changes_nothing() {
    let hits = |cells: &'static str| {
        cells
            .split(' ')
            .map(|cell| (cell, Outcome::Hit))
            .collect::<Vec<_>>()
    };
    for (answered, cell, lie) in [
        (hits("A1"), "C1", sunk("A1-C1")),
        (hits("A1 B1"), "H8", sunk("A1-B1")),
        (hits("A1"), "H8", sunk("H8")),
        (hits("A1 C2"), "B1", sunk("A1-B1")),
        (hits("A1 A3 A5 A7 C1 C3 C5 C7"), "E1", Outcome::Hit),
    ] {
        let mut game = awaiting(&answered, cell);
        let before = game.clone();
        assert_eq!(
            game.answer(&[lie]),
            Err(Refusal::FalseAnswer(at(cell))),
            "{lie:?}"
        );
        assert_eq!(game, before);
    }
}

#[test]
fn a_fleet_that_would_have_answered_otherwise_gives_no_record() {
    let mut game = awaiting(&[("A1", Outcome::Hit)], "B1");
    game.answer(&[Outcome::Miss]).unwrap();
    game.apply(Action::Resign { side: Side::P1 }).unwrap();
    let layout = |spacing, ships| Layout::parse(Fleet::Quick, spacing, ships).unwrap();
    let (across, down) = ("A1-D1 C3-E3 H1-H3 D6-E6", "A1-A4 C3-E3 H1-H3 D6-E6");
    assert_eq!(
        game.reveal(layout(Spacing::Apart, across)),
        Err(Refusal::FalseAnswer(at("B1")))
    );
    assert_eq!(
        game.reveal(layout(Spacing::Touching, down)),
        Err(Refusal::WrongFleets)
    );
    assert_eq!(game.record(), None);
    game.reveal(layout(Spacing::Apart, down)).unwrap();
    assert_eq!(game.series(), BySide::new(0, 1));
}

#[test]
fn each_device_counts_the_match_against_the_other() {
    let mut devices = Devices::begun(QUICK, 1);
    devices.play_out(0);
    let record = devices.reveal();
    for (side, friend) in [(Side::P1, "Боря"), (Side::P2, "Аня")] {
        let mut ledger = Ledger::default();
        ledger.count(&devices.games[side]);
        let wins = if record.winner() == side {
            [1, 0]
        } else {
            [0, 1]
        };
        assert_eq!(ledger.wins(&Opponent::Named(friend.into())), wins);
        assert_eq!(save::read(&save::write(&ledger)), Ok(ledger));
    }
}

#[test]
fn saves_and_links_say_how_a_match_was_forfeited() {
    for (&how, side) in Forfeit::ALL
        .iter()
        .flat_map(|how| Side::BOTH.map(|side| (how, side)))
    {
        let mut devices = Devices::begun(QUICK, 1);
        for device in Side::BOTH {
            devices.games[device].lose(side, how).unwrap();
        }
        devices.restart();
        let record = devices.reveal();
        assert_eq!(record.log().forfeit(), Some((side, how)));
        let link = Link::Review(record);
        assert_eq!(format!("#{}", link.fragment()).parse(), Ok(link));
    }
}

#[test]
fn only_a_foul_takes_back_a_win() {
    let mut devices = Devices::begun(QUICK, 1);
    devices.play_out(0);
    let winner = devices.games[Side::P1].winner().unwrap();
    let game = &mut devices.games[winner.other()];
    assert_eq!(game.lose(winner, Forfeit::Time), Err(Refusal::WrongPhase));
    game.lose(winner, Forfeit::Foul).unwrap();
    devices.restart();
    assert_eq!(devices.games[winner.other()].winner(), Some(winner.other()));
}
