use ai::Player;
use engine::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub fn at(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> Cells {
    names.split(' ').map(at).collect()
}

/// A position drawn with a row on each line.
pub fn drawn(rules: &str, picture: &str) -> Position {
    let rows: Vec<_> = picture.split_whitespace().collect();
    format!("{rules} {}", rows.join("/")).parse().unwrap()
}

pub fn rule_sets() -> impl Iterator<Item = (Fleet, Spacing)> {
    (Fleet::ALL.iter()).flat_map(|&fleet| Spacing::ALL.iter().map(move |&spacing| (fleet, spacing)))
}

/// Each position of a game, with the shot made there.
pub fn play(layout: &Layout, mut shoot: impl FnMut(&Position) -> Cell) -> Vec<(Position, Cell)> {
    let mut chart = Chart::new(layout.fleet(), layout.spacing());
    let mut shots = Vec::new();
    while !chart.is_finished() {
        let position = chart.position();
        let cell = shoot(&position);
        assert!(chart.untried().contains(cell), "{cell} in {position}");
        chart.note(cell, layout.answer(&chart, cell));
        shots.push((position, cell));
    }
    shots
}

pub fn by(player: Player) -> impl Fn(&Position) -> Cell {
    move |position| ai::choose(player, position).unwrap().cell
}

pub fn at_random(seed: u64) -> impl FnMut(&Position) -> Cell {
    let mut rng = Pcg32::seed_from_u64(!seed);
    move |position| {
        let untried = position.untried();
        untried
            .iter()
            .nth(rng.random_range(0..untried.len()) as usize)
            .unwrap()
    }
}

/// Each position of a game of salvos, with the cells fired there.
pub fn play_salvos(
    layout: &Layout,
    player: Player,
    plan: u32,
    shots: u32,
) -> Vec<(Position, Cells)> {
    let mut chart = Chart::new(layout.fleet(), layout.spacing());
    let mut salvos = Vec::new();
    while !chart.is_finished() {
        let position = chart.position();
        let cells = turn(player, plan, shots, &position).cells();
        let cells = cells.unwrap_or_else(|| panic!("{player:?} has no salvo in {position}"));
        assert!(chart.untried().covers(cells), "{player:?} in {position}");
        assert_eq!(
            cells.len(),
            shots.min(chart.untried().len()),
            "{player:?} in {position}"
        );
        for cell in cells.iter() {
            chart.note(cell, layout.answer(&chart, cell));
        }
        salvos.push((position, cells));
    }
    salvos
}

pub fn turn(player: Player, plan: u32, shots: u32, position: &Position) -> ai::Question {
    ai::Question {
        player,
        plan,
        shots,
        position: position.clone(),
    }
}

/// A random layout under rules such as `6x6:3,2 apart`.
pub fn dealt(rules: &str, seed: u64) -> Layout {
    let (fleet, spacing) = rules.split_once(' ').unwrap();
    Layout::dealt(fleet.parse().unwrap(), spacing.parse().unwrap(), seed)
}

/// A layout of any fleet that fits, on a board of at most this side.
pub fn any_layout(most_size: u8, seed: u64) -> Layout {
    let mut rng = Pcg32::seed_from_u64(seed);
    loop {
        let lengths: Vec<u8> = (0..rng.random_range(1..=10))
            .map(|_| rng.random_range(1..=5))
            .collect();
        let fleet = Fleet::custom(rng.random_range(5..=most_size), &lengths).unwrap();
        let spacing = Spacing::ALL[rng.random_range(0..2)];
        if fleet.fits(spacing) {
            return Layout::random(fleet, spacing, &mut rng);
        }
    }
}

pub fn empty_board(layout: &Layout) -> Position {
    Chart::new(layout.fleet(), layout.spacing()).position()
}
