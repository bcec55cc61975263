//! What is copied, and that it comes to the same everywhere.

use copy::{Haul, Held};
use engine::{
    Action, Answer, Cell, Challenge, Day, DuelId, Fleet, Game, Opponent, Person, Rules, Seats,
    Squadron, Theme, Ticket,
};
use online::Filing;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{world::computer, *};
use crate::store::tests::{
    file,
    memory::{Memory, settle},
};

const RELEASE_1: &str =
    include_str!("../../../../crates/engine/tests/engine/samples/release-1/history.json");
const WAITING: &str =
    include_str!("../../../../crates/engine/tests/engine/samples/waiting-v3.json");
const RELEASE_2: &str =
    include_str!("../../../../crates/engine/tests/engine/samples/release-2/history.json");

/// Each kind of thing that is copied. Ids are such that devices' games interleave.
fn live(phone: &Phone, id: u64, chance: &mut Pcg32) {
    match chance.random_range(0..8) {
        0 => phone.finish(Game::daily(id, Day(chance.random_range(0..3)))),
        1 => {
            let squadron = Squadron::all().next().unwrap();
            let ticket = Ticket { id, seed: id };
            phone.finish(Game::voyage(
                ticket,
                squadron.orders(),
                computer(engine::Foe::Squadron(squadron)),
            ));
        }
        2 => {
            let position = format!("5x5:2,1 apart {}", ["....."; 5].join("/"))
                .parse()
                .unwrap();
            let answer = Answer::new(
                id,
                Day(id as u16),
                Theme::Search,
                &position,
                chance.random(),
            );
            phone.store.training.edit(|all| all.note(answer));
        }
        3 => {
            let fleet = Fleet::custom(chance.random_range(6..9), &[3, 2]).unwrap();
            phone
                .store
                .settings
                .edit(|all| all.next.add_own_fleets(&[fleet]));
        }
        _ => phone.play(id),
    }
    settle();
}

/// Three that have played apart, two of them since earlier releases.
fn three_apart(server: &Rc<Server>, seed: u64) -> [Phone; 3] {
    let (phones, mut chance) = (
        [(); 3].map(|()| Phone::new(server)),
        Pcg32::seed_from_u64(seed),
    );
    for (phone, file) in phones
        .iter()
        .zip([RELEASE_1, RELEASE_2])
        .take(seed as usize % 3)
    {
        phone.store.import(file).unwrap();
    }
    (0..3).for_each(|device| phones[device].play(device as u64 + 1));
    (4..40).for_each(|id| live(&phones[chance.random_range(0..3)], id, &mut chance));
    phones
}

#[test]
fn three_devices_come_to_one_result_in_every_order_which_is_that_of_importing_files() {
    for seed in 0..3 {
        let [by_files, others @ ..] = three_apart(&Server::new(0), seed);
        for other in others {
            by_files
                .store
                .import(&other.store.history().to_plain_text())
                .unwrap();
        }
        for order in [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ] {
            let mut phones = three_apart(&Server::new(seed), seed);
            let [first, second, third] = phones.get_disjoint_mut(order).unwrap();
            first.round();
            second.join(first);
            third.join(second);
            first.round();
            second.round();
            for phone in &phones {
                assert_eq!(phone.results(), by_files.results(), "{seed} {order:?}");
            }
        }
    }
}

#[test]
fn devices_that_play_lose_messages_reload_and_are_erased_end_equal_with_every_game() {
    for seed in 0..8 {
        let (server, mut chance) = (Server::new(seed), Pcg32::seed_from_u64(seed));
        let mut phones = three_apart(&server, seed);
        let [first, others @ ..] = &mut phones;
        first.round();
        others.iter_mut().for_each(|phone| phone.join(first));
        server.loss.set(0.2);
        let mut played = Vec::new();
        for id in 100..160 {
            let phone = &mut phones[chance.random_range(0..3)];
            live(phone, id, &mut chance);
            played.extend(phone.store.archive.game(id).map(|_| id));
            match (
                chance.random_bool(0.6).then(|| phone.try_round()),
                chance.random_range(0..6),
            ) {
                (Some(Ok(())), 0) => *phone = phone.erased(),
                (_, 1) => *phone = phone.reloaded(),
                _ => {}
            }
        }
        server.loss.set(0.0);
        for _ in 0..2 {
            phones.shuffle(&mut chance);
            phones.iter_mut().for_each(Phone::round);
        }
        let mut restored = phones[0].erased();
        restored.round();
        assert!(
            played.iter().all(|id| restored.games().contains(id)),
            "{seed}"
        );
        for phone in &phones {
            assert_eq!(phone.results(), restored.results(), "{seed}");
            assert_eq!(phone.other_devices(), 2);
        }
        assert_eq!(server.open_copies().len(), 1);
    }
}

#[test]
fn nothing_is_sent_before_the_first_finished_match_and_all_is_back_after_an_erasure() {
    let server = Server::new(1);
    let mut phone = Phone::new(&server);
    phone.store.settings.edit(|all| all.own_name = "Аня".into());
    phone.store.identity.edit(|it| it.0 = Some(Person(9)));
    phone.round();
    assert!(server.copies.borrow().is_empty() && phone.saved.peek().standing.is_none());

    phone.play(1);
    phone.store.import(RELEASE_2).unwrap();
    phone.round();
    assert_eq!(phone.news(), None);
    let mut erased = phone.erased();
    erased.round();
    assert_eq!(erased.results(), phone.results());
    assert_eq!(erased.store.progress().owner, phone.store.progress().owner);
    assert_eq!(
        erased.news(),
        arrived(Arrival::ByCookie, phone.store.archive.ledger().battles())
    );
}

#[test]
fn a_match_played_before_the_cookie_could_be_read_joins_the_old_copy() {
    let server = Server::new(1);
    let mut erased = phone(&server, [1]).erased();
    erased.play(2);
    server.loss.set(1.0);
    assert_eq!(erased.try_round(), Err(Trouble::Unreachable));
    server.loss.set(0.0);
    erased.round();
    assert_eq!(
        (erased.games(), server.open_copies().len()),
        (vec![1, 2], 1)
    );
}

#[test]
fn no_fleet_that_could_be_in_play_is_in_the_copy() {
    let (server, fleet) = (Server::new(1), |day| Day(day).layout());
    let mut phone = Phone::new(&server);
    let store = phone.store;
    phone.finish(Game::challenge(1, fleet(1)));
    store.archive.edit(1, |game| game.note_reply(&fleet(2)));
    store.layouts.saved.edit(|saved| saved.add("", fleet(3)));
    (store.challenges).edit(|all| all.put(Challenge::new(DuelId(5), fleet(4))));
    let seats = Seats::against(computer(engine::Level::Cadet.into()));
    let slot = store.matches.start(Game::new(
        Ticket { id: 2, seed: 2 },
        Rules::default(),
        seats,
    ));
    let shot = Action::Salvo {
        side: engine::Side::P1,
        cells: Cell::A1.into(),
    };
    [Action::Ready, shot]
        .into_iter()
        .for_each(|it| slot.unwrap().act(it).unwrap());
    settle();
    phone.round();

    let key = phone.saved.peek().key().unwrap();
    let mut haul = Haul::after(Held::new(key), key);
    server.open_copies()[0]
        .iter()
        .for_each(|part| _ = haul.take(part));
    let [(1, save)] = &haul.games[..] else {
        panic!("{:?}", haul.games);
    };
    assert!(save.contains(&fleet(1).to_string()) && !save.contains(&fleet(2).to_string()));
    assert!(store.archive.game(1).unwrap().has_replied_with(&fleet(2)));

    let mut erased = phone.erased();
    erased.round();
    let history = erased.store.history();
    assert!(history.unfinished.is_empty());
    assert_eq!((history.layouts, history.challenges), Default::default());
}

#[test]
fn a_match_costs_as_little_after_a_long_history_and_a_restored_phone_sends_nothing_back() {
    let cost_after = |games: u64| {
        let server = Server::new(1);
        let mut phone = Phone::new(&server);
        (1..=games).for_each(|id| phone.play(id));
        phone.round();
        let parts = server.open_copies();
        let mut phone = phone.erased();
        phone.round();
        assert_eq!(server.open_copies(), parts);

        let mut phone = phone.reloaded();
        server.traffic.set(0);
        phone.finish(Game::daily(5000, Day(1)));
        phone.round();
        server.traffic.get()
    };
    let (short, long) = (cost_after(1), cost_after(300));
    assert!(short < 2000 && long < short + 50, "{short} {long}");
}

#[test]
fn games_that_the_player_has_deleted_stay_away_and_others_keep_them() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    first.store.delete_games(&[2]);
    second.play(3);
    second.round();
    first.round();
    assert_eq!((first.games(), second.games()), (vec![1, 3], vec![1, 2, 3]));
    assert_eq!(first.store.archive.ledger().battles(), 3);
}

#[test]
fn a_score_that_comes_to_one_device_reaches_the_other() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    first.finish(Game::challenge(3, Day(1).layout()));
    first.finish(Game::challenge(4, Day(2).layout()));
    first.round();
    second.round();
    let score = first.store.archive.game(4).unwrap().record().unwrap();
    first
        .store
        .archive
        .edit(3, |game| game.add_rival(&score).unwrap());
    first.round();
    let mut erased = first.erased();
    for phone in [&mut second, &mut erased] {
        phone.round();
        assert_eq!(
            phone.store.archive.game(3).unwrap().rival().as_ref(),
            Some(&score)
        );
    }
}

#[test]
fn two_tabs_make_one_copy_with_each_game_once() {
    let server = Server::new(1);
    let mut first = Phone::holding(&server, Memory::holding([]));
    let mut second = first.second_tab();
    for id in 1..=4 {
        first.play(id);
        first.memory.tell_every_tab();
        second.round();
        first.round();
    }
    assert_eq!(
        Vec::from_iter(server.open_copies().iter().map(Vec::len)),
        [4]
    );
    let wins = |level| {
        first
            .store
            .archive
            .ledger()
            .wins(&Opponent::Computer(level))
    };
    assert_eq!(
        engine::Level::ALL
            .iter()
            .copied()
            .flat_map(wins)
            .sum::<u32>(),
        4
    );
}

#[test]
fn each_erased_browser_gets_its_own_id_and_its_last_name() {
    let server = Server::new(1);
    let mut phones = [phone(&server, [1]), phone(&server, [2])];
    for (phone, id) in phones.iter().zip([8, 9]) {
        phone.store.identity.edit(|it| it.0 = Some(Person(id)));
    }
    let [first, second] = &mut phones;
    second.join(first);
    for (device, name) in [(0, "Аня"), (0, "Маша"), (0, "Аня"), (1, "Анна")] {
        phones[device]
            .store
            .settings
            .edit(|all| all.own_name = name.into());
        phones[device].round();
    }
    for (phone, id, name) in [(&phones[0], 8, "Аня"), (&phones[1], 9, "Анна")] {
        let mut erased = phone.erased();
        erased.round();
        let owner = erased.store.progress().owner;
        assert_eq!((owner.person, &*owner.name), (Some(Person(id)), name));
    }
}

#[test]
fn one_whose_daily_battle_is_finished_on_another_device_is_told() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    let shot = Action::Salvo {
        side: engine::Side::P1,
        cells: Cell::A1.into(),
    };
    second
        .store
        .dailies
        .find_or_start(Day(2))
        .act(shot)
        .unwrap();
    for (id, news) in [(1, None), (2, Some(News::DailyPlayed))] {
        first.finish(Game::daily(10 + u64::from(id), Day(id)));
        first.round();
        second.round();
        assert_eq!(second.news(), news);
    }
}

#[test]
fn a_result_that_is_annulled_counts_nowhere_and_its_game_is_not_restored() {
    let server = Server::new(1);
    let [mut first, mut second] = pair(&server);
    let mut game: Game = engine::save::read(WAITING).unwrap();
    game.apply(Action::Resign {
        side: engine::Side::P2,
    })
    .unwrap();
    file(first.store, Filing::Count(game.clone()));
    first.round();
    second.round();
    assert_eq!(second.store.archive.ledger().remote_friends().len(), 1);

    file(first.store, Filing::Annul(game.id()));
    first.round();
    let mut erased = first.erased();
    for phone in [&mut second, &mut erased] {
        phone.round();
        assert!(phone.store.archive.ledger().remote_friends().is_empty());
    }
    assert_eq!(erased.games(), [1, 2]);
}
