use engine::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub const CADET: Mode = Mode::Computer {
    level: Level::Cadet,
    strategy: 1,
};
pub const FRIENDS: Mode = Mode::Friends {
    starter: Side::P1,
    on_table: false,
};
pub const TABLE: Mode = Mode::Friends {
    starter: Side::P2,
    on_table: true,
};

pub fn at(name: &str) -> Cell {
    Cell::parse(name).unwrap()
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

pub fn every_rule_set() -> impl Iterator<Item = Rules> {
    Fleet::ALL.iter().flat_map(|&fleet| {
        Spacing::ALL.iter().flat_map(move |&spacing| {
            [true, false].map(|extra_shot| Rules {
                fleet,
                spacing,
                extra_shot,
            })
        })
    })
}

/// A fresh game in every mode, under every rule set.
pub fn every_game(seed: u64) -> impl Iterator<Item = Game> {
    let solos = every_rule_set()
        .filter(|rules| rules.extra_shot)
        .map(move |rules| Game::challenge(seed, Layout::dealt(rules.fleet, rules.spacing, seed)));
    every_rule_set()
        .flat_map(move |rules| {
            [CADET, FRIENDS, TABLE].map(|mode| Game::new(Ticket { id: seed, seed }, rules, mode))
        })
        .chain(solos)
        .chain([Game::daily(seed, Day(seed as u16))])
}

/// An action that the game will take, unless it is over.
pub fn legal_action(game: &Game, rng: &mut Pcg32) -> Option<Action> {
    Some(match game.scene() {
        Scene::Placement { .. } => Action::Ready,
        Scene::Handover { .. } => Action::Uncover,
        Scene::Battle(view) if view.turn == view.side => Action::Fire {
            side: view.side,
            cell: pick(view.enemy.untried(), rng),
        },
        Scene::Battle(_) => match game.computer_position() {
            Some(position) => Action::Fire {
                side: Side::P2,
                cell: pick(position.untried(), rng),
            },
            None => Action::Pass,
        },
        Scene::Summary(_) => return None,
    })
}

pub fn finished(mut game: Game, seed: u64) -> Game {
    let mut rng = rng(seed);
    while let Some(action) = legal_action(&game, &mut rng) {
        game.apply(action).unwrap();
    }
    game
}

pub fn view(game: &Game) -> BattleView {
    match game.scene() {
        Scene::Battle(view) => view,
        other => panic!("not a battle: {other:?}"),
    }
}

/// A game against the computer in which both sides have these ships.
pub fn duel(id: u64, rules: Rules, ships: &str) -> Game {
    let data = serde_json::json!({
        "id": id, "names": ["", ""], "series": [0, 0], "rules": rules, "mode": CADET,
        "fleets": [ships, ships], "shots": "",
    });
    serde_json::from_value(data).unwrap()
}

/// Fires each shot for the side whose turn it is.
pub fn fire(game: &mut Game, cells: &str) {
    for cell in cells.split(' ').map(at) {
        game.apply(Action::Fire {
            side: view(game).turn,
            cell,
        })
        .unwrap();
    }
}
