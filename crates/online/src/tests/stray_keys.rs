//! Friends who cheat in a refereed match. The guest cheats, and the host is honest.

use engine::{Action, Cells, Clock, Firing, Forfeit, Layout, Rules, Side};

use super::{
    clocks::DAY,
    world::{GUEST, HOST, QUICK, World},
};
use crate::{
    crypto::Signer,
    play::{Foul, Message, Progress, SealedChart},
    referee::{Answer, Ask, Deed, Hello, Key, Refusal, Subscription, Tags, Timeline, Visitor},
    room::{Filing, Letter, Note},
};

impl World {
    /// Asks the referee in the guest's name, past the guest's own client.
    fn ask_as_guest(&mut self, ask: &Ask) -> Answer {
        let room = &self.phones[GUEST].room;
        let signer = Signer::of(room.saved.key);
        let hello = Hello::new(
            room.ticket(),
            room.is_with_stranger(),
            room.saved.host,
            room.saved.guest,
            Side::P2,
            &signer,
        );
        let server = &mut self.server;
        (server.referee).answer(
            &mut server.book,
            Visitor::of(&hello).unwrap(),
            ask,
            server.now,
        )
    }

    pub fn log_as_guest(&mut self, deed: Deed) -> Answer {
        let room = &self.phones[GUEST].room;
        let timeline = Timeline::of(self.server.book.logs.get(&0).into_iter().flatten());
        let signature = Signer::of(room.saved.key).sign(deed.hash(room.book(), 0, timeline.digest));
        self.ask_as_guest(&Ask::Append {
            round: 0,
            number: timeline.count,
            deed,
            signature,
        })
    }

    pub fn take_keys(&mut self, cells: &str, after: u8) {
        let slots = self
            .room(GUEST)
            .slots(Side::P1)
            .of_cells(cells.parse().unwrap());
        assert!(matches!(
            self.log_as_guest(Deed::Fire { slots, after }),
            Answer::Page(_)
        ));
    }

    fn guests_keys(&mut self) -> Vec<Key> {
        let Answer::Keys(keys) = self.ask_as_guest(&Ask::Keys { round: 0 }) else {
            panic!()
        };
        keys
    }

    /// The host comes back, and finds a foul that wins the match.
    #[track_caller]
    pub fn caught(&mut self) -> Foul {
        self.switch(GUEST, false);
        self.switch(HOST, true);
        self.wait(1);
        let (Progress::Foul(foul), Some(Filing::Count(game))) =
            (self.progress(HOST), self.room(HOST).unfiled())
        else {
            panic!("{:?}", self.progress(HOST));
        };
        assert_eq!(
            game.log().unwrap().forfeit(),
            Some((Side::P2, Forfeit::Foul))
        );
        foul
    }

    /// The host has placed a fleet, and the guest has joined.
    fn before_guests_fleet() -> Self {
        let mut world = Self::with_clock(1, QUICK, 1, Some(Clock::NoHurry));
        world.visit();
        world.room(GUEST).join("Боря");
        world.act(HOST, Action::Ready);
        world.wait(3);
        world
    }

    /// Seals these ships for the guest, with a commitment to one text and an envelope with another.
    fn seal_falsely(
        &mut self,
        charted: &str,
        committed: &str,
        envelope: impl Fn(Message) -> Message,
    ) {
        let keys = self.guests_keys();
        let room = &self.phones[GUEST].room;
        let (secrets, ships) = (
            room.secrets(),
            charted.split_whitespace().map(|it| it.parse().unwrap()),
        );
        let reveal = envelope(secrets.reveal(committed));
        let note = Note {
            commit: secrets.commit(committed).text(),
            chart: SealedChart::new(
                &Vec::from_iter(ships),
                &reveal,
                &room.slots(Side::P2),
                &keys,
                [0; 32],
            ),
            name: String::new(),
            person: None,
        };
        let (cipher, context) = room.note_cipher(room.key());
        let note = cipher.seal(&serde_json::to_string(&note).unwrap(), &context, [0; 32]);
        self.switch(GUEST, false);
        self.log_as_guest(Deed::Seal {
            tags: Tags::of(&keys, Default::default()).unwrap(),
            note,
        });
    }

    fn hosts_water(&self) -> Cells {
        QUICK.fleet.board() - self.phones[HOST].room.saved.round.layout().unwrap().cells()
    }

    /// The guest misses, lets the host fire at one cell, and wins.
    fn guest_wins_after_a_shot_at(&mut self, target: &str) {
        self.take_keys(&self.hosts_water().first().unwrap().to_string(), 0);
        self.switch(HOST, true);
        self.wait(1);
        self.act(
            HOST,
            Action::Salvo {
                side: Side::P1,
                cells: target.parse().unwrap(),
            },
        );
        self.wait(1);
        for cell in (QUICK.fleet.board() - self.hosts_water()).iter() {
            self.take_keys(&cell.to_string(), 1);
        }
    }
}

#[test]
fn a_key_that_is_no_shot_loses() {
    let cheats: [fn(&mut World, String, String); 6] = [
        |world, _, _| world.take_keys("J10", 0),
        |world, miss, other| {
            [miss, other]
                .iter()
                .for_each(|cell| world.take_keys(cell, 0));
        },
        |world, _, _| _ = world.log_as_guest(Deed::Open { after: 0 }),
        |world, _, _| _ = world.log_as_guest(Deed::Open { after: 99 }),
        |world, miss, _| world.take_keys(&miss, 7),
        // The letter names another cell than the log.
        |world, miss, other| {
            world.server.is_down = true;
            world.act(
                GUEST,
                Action::Salvo {
                    side: Side::P2,
                    cells: other.parse().unwrap(),
                },
            );
            world.wait(2);
            world.server.is_down = false;
            world.take_keys(&miss, 0);
        },
    ];
    for (number, cheat) in cheats.into_iter().enumerate() {
        let mut world = World::refereed(1, QUICK, Clock::NoHurry);
        let water: Vec<_> = world
            .hosts_water()
            .iter()
            .map(|cell| cell.to_string())
            .collect();
        cheat(&mut world, water[0].clone(), water[1].clone());
        assert_eq!(world.caught(), Foul::StrayKey, "{number}");
        assert!(
            world.room(HOST).game().is_finished(),
            "the envelope gives a review"
        );
    }
}

#[test]
fn a_split_salvo_loses() {
    let mut world = World::refereed(
        1,
        Rules {
            firing: Firing::Salvo,
            ..QUICK
        },
        Clock::NoHurry,
    );
    world.take_keys("A1 B2", 0);
    assert_eq!(world.caught(), Foul::SplitSalvo);
}

const FLEET: &str = "A1-D1 A3-C3 A5-C5 A7-B7";

#[test]
fn a_false_seal_loses_a_match_that_it_had_won() {
    assert!(Layout::parse(QUICK.fleet, QUICK.spacing, FLEET).is_ok());
    let moved = "A1-D1 A3-C3 A5-C5 E7-F7";
    let shown = |ships: &'static str| {
        move |reveal| match reveal {
            Message::Reveal { salt, .. } => Message::Reveal {
                salt,
                ships: ships.to_owned(),
            },
            other => other,
        }
    };
    let foul_of = |charted, committed, envelope: &dyn Fn(Message) -> Message| {
        let mut world = World::before_guests_fleet();
        world.seal_falsely(charted, committed, envelope);
        world.guest_wins_after_a_shot_at("A7");
        world.caught()
    };
    assert!(matches!(
        foul_of(moved, FLEET, &|it| it),
        Foul::FalseAnswer(_, Some(_))
    ));
    assert_eq!(foul_of(moved, FLEET, &shown(moved)), Foul::MovedShips);
    assert_eq!(foul_of("A1-D1", "A1-D1", &|it| it), Foul::IllegalFleet);
    assert_eq!(
        foul_of(moved, moved, &|_| Message::Again),
        Foul::HiddenFleet
    );
}

#[test]
fn a_winner_who_has_sealed_nothing_and_shows_nothing_loses_when_the_time_is_up() {
    let mut world = World::before_guests_fleet();
    world.server.lie = |seat, answer| {
        if seat == Side::P2 {
            *answer = Answer::Refused(Refusal::Busy);
        }
    };
    world.act(GUEST, Action::Ready);
    world.wait(3);
    for cell in (QUICK.fleet.board() - world.hosts_water()).iter() {
        world.act(
            GUEST,
            Action::Salvo {
                side: Side::P2,
                cells: cell.into(),
            },
        );
        world.phones[HOST].is_on = false;
        world.wait(1);
        world.switch(HOST, true);
        world.switch(GUEST, false);
        world.wait(1);
        world.switch(GUEST, world.phones[HOST].room.game().winner().is_none());
        world.wait(3);
    }
    assert_eq!(world.room(HOST).result().unwrap().winner(), Some(Side::P2));
    world.room(HOST).note_filed();
    world.advance(3 * DAY);
    world.room(HOST).claim();
    world.wait(3);
    assert_eq!(world.caught(), Foul::HiddenFleet);
    world.switch(GUEST, true);
    world.wait(5);
    assert_eq!(world.assert_equal_records([HOST, GUEST]), Side::P1);
}

#[test]
fn a_claim_from_an_old_log_takes_back_no_match_that_was_played_by_letters() {
    for shots in [0, 6] {
        let mut world = World::refereed(1, QUICK, Clock::NoHurry);
        world.play([HOST, GUEST], shots);
        if shots > 0 {
            world.give_turn_to(HOST);
        }
        let after = world.room(GUEST).friends_salvos();
        let shots = world.room(GUEST).game().shots_fired() as u8;
        world.server.is_down = true;
        while world.fire(HOST) || world.fire(GUEST) {
            world.wait(2);
        }
        let record = world.room(HOST).game().record();
        [HOST, GUEST]
            .into_iter()
            .for_each(|phone| world.switch(phone, false));
        world.server.is_down = false;
        world.advance(4 * DAY);
        world.log_as_guest(Deed::Claim { after, shots });
        world.switch(HOST, true);
        world.wait(3);
        assert!(world.room(HOST).refereed().unwrap().receipts[Side::P1].is_some());
        assert!(record.is_some() && world.room(HOST).game().record() == record);
    }
}

#[test]
fn a_shot_at_a_fleet_that_is_not_placed_loses() {
    let mut world = World::with_clock(1, QUICK, 1, Some(Clock::NoHurry));
    world.visit();
    world.room(GUEST).join("Боря");
    world.act(GUEST, Action::Ready);
    world.wait(3);
    world.switch(GUEST, false);
    world.take_keys("A1", 0);
    world.advance(4 * DAY);
    world.log_as_guest(Deed::Claim { after: 0, shots: 0 });
    world.switch(HOST, true);
    world.wait(1);
    world.act(HOST, Action::Ready);
    assert_eq!(world.caught(), Foul::StrayKey);
}

#[test]
fn a_host_seats_nobody_but_the_books_guest() {
    let mut world = World::with_clock(1, QUICK, 1, Some(Clock::NoHurry));
    world.act(HOST, Action::Ready);
    world.wait(1);
    let (puppet, open) = (world.visit(), world.visit());
    world.switch(puppet, false);
    let subscription = Subscription {
        endpoint: String::new(),
        p256dh: Default::default(),
        auth: Default::default(),
        room: String::new(),
    };
    world.ask_as_guest(&Ask::Subscribe(Some(subscription)));
    world.room(open).join("Боря");
    world.wait(30);
    assert!(world.room(HOST).awaits_guest());
}

#[test]
fn a_verdict_on_another_guest_is_not_believed() {
    let mut world = World::at_hosts_turn(Clock::Live);
    world.switch(HOST, false);
    world.wait(95);
    let receipt = world.room(GUEST).refereed().unwrap().receipts[Side::P1].unwrap();
    let mut other = world.room(HOST).clone();
    other.saved.guest = Some(Default::default());
    assert!(!other.take_receipt(receipt) && world.room(HOST).take_receipt(receipt));
}

#[test]
fn a_farewell_with_a_gap_is_a_resignation_too() {
    let mut world = World::at_hosts_turn(Clock::NoHurry);
    let farewell = Letter {
        from: 200,
        ..world.room(GUEST).letter(None, None)
    };
    world.room(HOST).take_farewell(&farewell, 0);
    assert_eq!(world.forfeit(HOST), Some((Side::P2, Forfeit::Resignation)));
}

#[test]
fn a_claim_wins_nothing_before_its_time_out_of_turn_or_after_a_stray_key() {
    let mut world = World::at_hosts_turn(Clock::NoHurry);
    let shots = world.room(HOST).game().shots_fired() as u8;
    world.log_as_guest(Deed::Claim { after: 0, shots });
    world.give_turn_to(GUEST);
    world.advance(4 * DAY);
    world.log_as_guest(Deed::Claim { after: 0, shots });
    let (after, shots) = (
        world.room(GUEST).friends_salvos(),
        world.room(HOST).game().shots_fired() as u8,
    );
    world.log_as_guest(Deed::Claim { after, shots });
    world.switch(HOST, true);
    world.wait(1);
    assert_eq!(world.progress(HOST), Progress::Playing);

    let mut world = World::at_hosts_turn(Clock::NoHurry);
    let shots = world.room(HOST).game().shots_fired() as u8;
    world.switch(HOST, false);
    world.log_as_guest(Deed::Open { after: 0 });
    world.advance(4 * DAY);
    world.log_as_guest(Deed::Claim { after: 0, shots });
    assert_eq!(world.caught(), Foul::StrayKey);
}

#[test]
fn the_referee_takes_no_false_tags_no_deed_of_anothers_and_no_endless_log() {
    let mut world = World::before_guests_fleet();
    let refused = |answer, why| assert_eq!(answer, Answer::Refused(why));
    let tags = Tags::of(&[Key::default(); 101], Default::default()).unwrap();
    refused(
        world.log_as_guest(Deed::Seal {
            tags,
            note: String::new(),
        }),
        Refusal::Invalid,
    );
    refused(
        world.log_as_guest(Deed::Open { after: 0 }),
        Refusal::Invalid,
    );
    let forged = Ask::Append {
        round: 0,
        number: 1,
        deed: Deed::Resign { after: 0 },
        signature: Default::default(),
    };
    refused(world.ask_as_guest(&forged), Refusal::Unsigned);
    let taken = (0..200).filter(|_| matches!(world.log_as_guest(Deed::Here), Answer::Page(_)));
    assert_eq!(taken.count(), 16);
}
