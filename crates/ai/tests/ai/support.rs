use ai::Player;
use engine::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub fn at(name: &str) -> Cell {
    Cell::parse(name).unwrap()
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
