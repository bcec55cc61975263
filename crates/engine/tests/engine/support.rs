use engine::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

pub const CADET: Seats = Seats::against(Computer {
    foe: engine::Foe::Level(Level::Cadet),
    strategy: 1,
    plan: 0,
});
pub const FRIENDS: Seats = Seats::shared(Side::P1, false);
pub const TABLE: Seats = Seats::shared(Side::P2, true);

pub fn at(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn rng(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

pub fn pick(cells: Cells, rng: &mut Pcg32) -> Cell {
    cells
        .iter()
        .nth(rng.random_range(0..cells.len()) as usize)
        .unwrap()
}

/// Every board with every set of ships, whether they fit or not.
pub fn every_fleet() -> Vec<Fleet> {
    let mut sets = vec![Vec::new()];
    for length in 1..=Ship::LONGEST {
        let with_more = |set: &Vec<u8>| -> Vec<_> {
            (0..=Fleet::MOST_SHIPS - set.len())
                .map(|ships| [set.clone(), vec![length; ships]].concat())
                .collect()
        };
        sets = sets.iter().flat_map(with_more).collect();
    }
    (Fleet::SMALLEST_SIZE..=Cell::SIDE)
        .flat_map(|size| {
            sets[1..]
                .iter()
                .map(move |set| Fleet::custom(size, set).unwrap())
        })
        .collect()
}

pub fn every_rule_set() -> impl Iterator<Item = Rules> {
    let custom = ["5x5:1", "6x6:3,2,2,1"].map(|fleet| fleet.parse().unwrap());
    Fleet::ALL.iter().copied().chain(custom).flat_map(|fleet| {
        Spacing::ALL.iter().flat_map(move |&spacing| {
            Firing::ALL.iter().map(move |&firing| Rules {
                fleet,
                spacing,
                firing,
            })
        })
    })
}

/// A fresh game of every kind that one device plays alone, under every rule set.
pub fn every_game(seed: u64) -> impl Iterator<Item = Game> {
    let with_a_plan = Seats::against(Computer {
        foe: Level::Admiral.into(),
        strategy: 1,
        plan: 0xFEED_0001,
    });
    let seats = [CADET, FRIENDS, TABLE, with_a_plan];
    let solos = every_rule_set()
        .filter(|rules| rules.firing == Firing::ExtraShot)
        .map(move |rules| Game::challenge(seed, Layout::dealt(rules.fleet, rules.spacing, seed)));
    every_rule_set()
        .flat_map(move |rules| {
            seats.map(|seats| Game::new(Ticket { id: seed, seed }, rules, seats))
        })
        .chain(solos)
        .chain([Game::daily(seed, Day(seed as u16))])
}

/// Rules drawn at random, from all whose fleet fits. Tight fleets are common among them.
pub fn any_rules(rng: &mut Pcg32) -> Rules {
    loop {
        let size = rng.random_range(Fleet::SMALLEST_SIZE..=Cell::SIDE);
        let ships = 0..rng.random_range(1..=Fleet::MOST_SHIPS as u8);
        let lengths: Vec<_> = ships.map(|_| rng.random_range(1..=Ship::LONGEST)).collect();
        let rules = Rules {
            fleet: Fleet::custom(size, &lengths).unwrap(),
            spacing: *Spacing::ALL.choose(rng).unwrap(),
            firing: *Firing::ALL.choose(rng).unwrap(),
        };
        if rules.fleet.fits(rules.spacing) {
            return rules;
        }
    }
}

/// A fresh game whose rules, kind, level and plan are drawn at random. Its id is the seed.
pub fn any_game(seed: u64) -> Game {
    let rng = &mut rng(seed);
    let rules = any_rules(rng);
    let seats = match rng.random_range(0..6) {
        0 => return Game::challenge(seed, Layout::random(rules.fleet, rules.spacing, rng)),
        1 => FRIENDS,
        2 => TABLE,
        _ => Seats::against(Computer {
            foe: (*Level::ALL.choose(rng).unwrap()).into(),
            strategy: 1,
            plan: if rng.random() { rng.random() } else { 0 },
        }),
    };
    Game::new(Ticket { id: seed, seed }, rules, seats)
}

/// As many untried cells as the side whose turn it is must fire at.
pub fn any_shots(log: &Log, rng: &mut Pcg32) -> Cells {
    let untried = log.chart(log.turn()).untried();
    (0..log.shots_due().min(untried.len())).fold(Cells::NONE, |cells, _| {
        cells | pick(untried - cells, rng).into()
    })
}

/// An action that the game will take, unless it is over.
pub fn legal_action(game: &Game, rng: &mut Pcg32) -> Option<Action> {
    if game.is_finished() {
        return None;
    }
    Some(match game.viewer().map(|side| game.view(side)) {
        None => Action::Uncover,
        Some(None) => Action::Ready,
        Some(Some(view)) if view.status == Status::TurnOver => Action::Pass,
        Some(Some(_)) => Action::Salvo {
            side: turn(game),
            cells: any_shots(game.log()?, rng),
        },
    })
}

/// The side that is to lift the cover, while it is down.
pub fn covered_for(game: &Game) -> Option<Side> {
    (game.viewer().is_none() && !game.is_finished()).then(|| game.turn())
}

pub fn turn(game: &Game) -> Side {
    game.log().unwrap().turn()
}

pub fn finished(mut game: Game, seed: u64) -> Game {
    let mut rng = rng(seed);
    while let Some(action) = legal_action(&game, &mut rng) {
        game.apply(action).unwrap();
    }
    game
}

pub fn view(game: &Game) -> BattleView {
    let side = game.viewer().expect("the cover is lifted");
    game.view(side).expect("the battle has begun")
}

/// A stored text with another version in its envelope.
pub fn in_version(text: &str, version: u32) -> String {
    let (_, data) = text.trim_end().split_once(',').unwrap();
    format!(r#"{{"sea_battle":{version},{data}"#)
}

/// Reads a stored text, and checks that the newest version holds all of it.
#[track_caller]
pub fn migrated<T: save::Document + PartialEq + std::fmt::Debug>(text: &str) -> T {
    let value: T = save::read(text).unwrap();
    let written = save::write(&value);
    assert_eq!(written, in_version(&written, T::VERSION));
    assert_eq!(save::read(&written).as_ref(), Ok(&value));
    value
}

/// A game against the computer in which both sides have these ships.
pub fn duel(id: u64, rules: Rules, ships: &str) -> Game {
    let data = serde_json::json!({
        "id": id, "names": ["", ""], "series": [0, 0], "rules": rules,
        "mode": { "computer": { "level": "cadet", "strategy": 1 } },
        "fleets": [ships, ships], "shots": "",
    });
    let saved = serde_json::json!({ "sea_battle": 2, "data": data });
    save::read(&saved.to_string()).unwrap()
}

/// Fires each shot for the side whose turn it is.
pub fn fire(game: &mut Game, cells: &str) {
    for cell in cells.split(' ').map(at) {
        game.apply(Action::Salvo {
            side: turn(game),
            cells: cell.into(),
        })
        .unwrap();
    }
}

/// The fault of a damaged save, in words.
pub fn damage(error: engine::save::ReadError) -> String {
    match error {
        engine::save::ReadError::Damaged(damage) => damage.to_string(),
        other => panic!("not damaged: {other}"),
    }
}

/// Checks that a game of an older version is written again with all that its text had. Version 1
/// wrote no answers, so they are left out.
#[track_caller]
pub fn assert_holds_all_of(game: &Game, text: &str) {
    let data = |text: &str| {
        let mut data = text.parse::<serde_json::Value>().unwrap()["data"].take();
        let words = data["shots"].as_str().unwrap().split(' ');
        let cells: Vec<_> = words.map(|word| word.split(['=', ',']).next()).collect();
        data["shots"] = serde_json::json!(cells);
        data
    };
    assert_eq!(data(&save::write(game)), data(text));
}

/// The one challenge that a release before version 3 kept.
pub fn only_challenge(text: &str, fleet: Fleet, spacing: Spacing) -> Challenge {
    let all: Challenges = migrated(text);
    all.latest(fleet, spacing).unwrap().clone()
}

pub fn challenges_of(layout: Layout) -> Challenges {
    let mut all = Challenges::default();
    all.put(Challenge::new(DuelId(1), layout));
    all
}

/// As a link of version 1 has it.
pub fn sender(name: &str) -> Sender {
    Sender {
        person: None,
        name: name.to_owned(),
    }
}
