//! Everything that the review says, checked on generated shots by code of its own. From `ai` it
//! takes only what a player is shown: the words, the chances and the costs.

mod paper;
mod reasons;
mod remarks;
mod shown;

use std::collections::BTreeMap;

use ai::{Mistake, Odds, Player, Remark};
use engine::*;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use self::{
    paper::{Paper, Spot, TooLong},
    reasons::Basis,
    shown::Shown,
};
use crate::support::*;

fn spot(cell: Cell) -> Spot {
    (cell.column().into(), cell.row().into())
}

fn cell((x, y): Spot) -> Cell {
    Cell::new(x as u8, y as u8).unwrap()
}

fn paper(position: &Position) -> Paper {
    Paper::read(&position.to_string(), position.fleet().lengths())
}

/// Whether any fleet gives these marks, unless that takes too long to tell.
pub fn has_a_layout(chart: &Chart) -> Option<bool> {
    let paper = Paper::read(&chart.to_string(), chart.fleet().lengths());
    let touches = |ship: &Ship| {
        let is_near = |mark: Spot| {
            ship.cells()
                .iter()
                .any(|deck| paper::distance(spot(deck), mark) == 1)
        };
        let struck = paper.marked("x12345").into_iter();
        struck
            .filter(|&mark| !ship.cells().contains(cell(mark)))
            .any(is_near)
    };
    if paper.is_apart && chart.sunk().iter().any(touches) {
        return Some(false);
    }
    Some(paper.layouts(&[], 1).ok()? > 0)
}

fn chances(odds: Option<&Odds>) -> impl Fn(Spot) -> u32 {
    move |spot| odds.map_or(0, |odds| odds.chance(cell(spot)).into())
}

fn shown<'a>(
    paper: &'a Paper,
    cell: Cell,
    salvo: Cells,
    chance: &'a dyn Fn(Spot) -> u32,
    is_exact: bool,
) -> Shown<'a> {
    Shown {
        paper,
        spot: spot(cell),
        fellows: (salvo - cell.into()).iter().map(spot).collect(),
        chance,
        is_exact,
    }
}

/// How often each thing was said and found true.
#[derive(Default)]
struct Tally {
    checked: BTreeMap<String, usize>,
    unsettled: usize,
}

impl Tally {
    fn note(
        &mut self,
        claim: String,
        holds: Result<bool, TooLong>,
        cell: Cell,
        position: &Position,
    ) {
        match holds {
            Ok(true) => *self.checked.entry(claim).or_default() += 1,
            Ok(false) => panic!("{claim} is untrue of {cell} in {position}"),
            Err(TooLong) => self.unsettled += 1,
        }
    }

    /// Add `-- --nocapture` to see the counts.
    fn expect(&self, kinds: usize, shots: usize) {
        let all: usize = self.checked.values().sum();
        println!(
            "{all} checked, {} unsettled: {:?}",
            self.unsettled, self.checked
        );
        assert_eq!(self.checked.len(), kinds, "every kind must come up");
        assert!(all >= shots && self.unsettled * 100 < all);
    }
}

/// Each named fleet under each spacing, and custom fleets, with single shots and with salvos.
fn matches(rounds: u64) -> impl Iterator<Item = (Layout, u32, u64)> {
    (0..rounds).flat_map(|seed| {
        let named = rule_sets().map(move |(fleet, spacing)| Layout::dealt(fleet, spacing, seed));
        let layouts = named.chain((0..3).map(move |index| any_layout(9, seed * 3 + index)));
        layouts.flat_map(move |layout| {
            [1, 2 + seed as u32 % 4].map(|shots| (layout.clone(), shots, seed))
        })
    })
}

/// A careless person: often by Мичман's rules, often somewhere near a hit, and else anywhere.
fn careless(position: &Position, shots: u32, rng: &mut Pcg32) -> Cells {
    let sensible = turn(Player::Midshipman, 0, shots, position)
        .cells()
        .unwrap();
    let near = position.hits().with_surroundings().with_surroundings();
    let mut salvo = Cells::NONE;
    for _ in 0..sensible.len() {
        let free = position.untried() - salvo;
        let liked = [sensible, sensible, near, free][rng.random_range(0..4)] & free;
        salvo |= liked
            .iter()
            .choose(rng)
            .or(free.iter().choose(rng))
            .unwrap()
            .into();
    }
    salvo
}

#[test]
fn slow_every_remark_on_a_persons_shot_is_true() {
    let mut tally = Tally::default();
    for (layout, shots, seed) in matches(6) {
        let (mut chart, mut rng) = (
            Chart::new(layout.fleet(), layout.spacing()),
            Pcg32::seed_from_u64(seed),
        );
        while !chart.is_finished() {
            let position = chart.position();
            let (salvo, paper) = (careless(&position, shots, &mut rng), paper(&position));
            for (cell, appraisal) in salvo
                .iter()
                .zip(ai::appraise_salvo(&position, salvo, None).unwrap())
            {
                chart.note(cell, layout.answer(&chart, cell));
                let chance = chances(Some(appraisal.odds()));
                let shot = shown(&paper, cell, salvo, &chance, appraisal.odds().is_exact());
                let top = spot(
                    appraisal
                        .odds()
                        .likeliest(appraisal.rivals())
                        .first()
                        .unwrap(),
                );
                // In a salvo, a likelier cell may have been offered in place of another shot.
                assert!(shots > 1 || shot.likeliest(&chance).contains(&top));
                let marks = remarks::Marks {
                    grade: appraisal.grade(cell),
                    cost: &|spot| appraisal.cost(self::cell(spot)).0,
                };
                let remark = appraisal.remark(&position, cell);
                let claim = match remark {
                    Remark::Mistake(mistake, _) => format!("{mistake:?}"),
                    Remark::SureHitWaits(_) => "SureHitWaits".to_owned(),
                    Remark::Dearer(_) => "Dearer".to_owned(),
                    praise => format!("{praise:?}"),
                };
                let holds = remarks::holds(&shot, &marks, remark, top);
                tally.note(claim, holds, cell, &position);
            }
        }
    }
    // These fleets have no habit, so `OffHabit` would be false here; the voyage's tests hold it.
    let mistakes = Mistake::ALL.len() - 1;
    tally.expect(mistakes + 11, 5000);
}

/// Fleets hidden with each habit, so that Адмирал has something to suspect.
const HABITUAL: &[(&str, &str)] = &[
    (
        "notebook apart",
        "A1-A4 A6-A8 J1-J3 J5-J6 J8-J9 A10-B10 D3 G5 E7 F1",
    ),
    ("classic apart", "A1-E1 J1-J4 A8-A10 H10-J10 A4-A5"),
    ("classic touching", "C4-G4 D5-G5 D6-F6 D7-F7 E3-F3"),
    ("classic apart", "A1-E1 G1-J1 A3-C3 E3-G3 I3-J3"),
    ("classic apart", "B1-B5 D6-D9 F2-F4 H5-H7 J8-J9"),
    ("classic touching", "A1-E1 G3-G6 B5-B7 E9-G9 J8-J9"),
    (
        "notebook apart",
        "A1-D1 A10-C10 H10-J10 I1-I2 C3-D3 G7-G8 E5 G4 C8 E7",
    ),
    (
        "notebook touching",
        "C3-F3 C5-E5 G4-G6 C7-D7 E7-F7 H3-H4 D4 F5 E8 H6",
    ),
    (
        "10x10:3,3,2,2,2,2,2,2 apart",
        "F4-F6 C4-C6 B8-B9 G9-H9 H4-H5 B2-C2 F2-G2 D8-E8",
    ),
    (
        "10x10:3,3,2,2,2,2,2,2,2,2 touching",
        "A1-C1 F2-F4 I1-I2 B4-C4 H5-I5 D6-D7 A7-A8 G7-G8 C10-D10 I9-I10",
    ),
    (
        "10x10:3,3,2,2,2,2,2,2,2,2 apart",
        "A1-C1 F2-H2 B3-C3 I4-J4 E5-F5 A6-B6 H7-I7 D8-E8 A9-B9 G10-H10",
    ),
    (
        "10x10:2,2,2,2,2,2,2,2,2,2 touching",
        "D4-D5 C9-D9 E5-E6 C4-C5 F5-F6 C7-D7 A8-A9 E7-E8 A4-A5 C3-D3",
    ),
];

#[test]
fn slow_every_reason_for_the_computers_shot_is_true() {
    let habitual = HABITUAL.iter().flat_map(|(rules, ships)| {
        let rules = dealt(rules, 0);
        let layout = Layout::parse(rules.fleet(), rules.spacing(), ships).unwrap();
        [(layout.clone(), 1, 0), (layout, 3, 1)]
    });
    let mut tally = Tally::default();
    for (layout, shots, seed) in matches(2).chain(habitual) {
        for player in Level::ALL.iter().map(|&level| Player::from(level)) {
            let plan = seed as u32;
            for (position, salvo) in play_salvos(&layout, player, plan, shots) {
                let explain = |player| turn(player, plan, shots, &position).explain().unwrap();
                let plain = (player == Player::Admiral)
                    .then(|| explain(Player::Coach).remove(0).odds.unwrap());
                let paper = paper(&position);
                for explanation in explain(player) {
                    let ai::Decision { cell, reason } = explanation.decision;
                    let chance = chances(explanation.odds.as_ref());
                    let is_exact = plain.as_ref().is_some_and(Odds::is_exact);
                    let basis = Basis {
                        plan,
                        candidates: explanation.candidates.iter().copied().map(spot).collect(),
                        plain: &chances(plain.as_ref()),
                    };
                    let holds = reasons::holds(
                        &shown(&paper, cell, salvo, &chance, is_exact),
                        &basis,
                        reason,
                    );
                    tally.note(format!("{reason:?}"), holds, cell, &position);
                }
            }
        }
    }
    tally.expect(28, 5000);
}

#[test]
fn the_ways_that_are_drawn_are_those_that_some_layout_has() {
    for (fleet, spacing) in rule_sets() {
        for (position, cell) in play(&Layout::dealt(fleet, spacing, 3), at_random(3)) {
            let appraisal = ai::appraise(&position).unwrap();
            let hull = |ship: Ship| ship.cells().iter().map(spot).collect();
            let mut drawn: Vec<Vec<_>> = appraisal
                .ways()
                .through(cell)
                .into_iter()
                .map(hull)
                .collect();
            if let Ok(mut ways) = paper(&position).ways(spot(cell), appraisal.odds().is_exact()) {
                drawn.sort();
                ways.sort();
                assert_eq!(drawn, ways, "{cell} in {position}");
            }
        }
    }
}

/// The help: take the row or the column with more free cells around the hit, and then the side
/// that has more of them. Add `-- --nocapture` to see how often that shot is good.
#[test]
fn the_helps_advice_after_a_hit_agrees_with_the_marks() {
    let (mut sound, mut all) = (0, 0);
    let fleets = rule_sets()
        .flat_map(|(fleet, spacing)| (0..12).map(move |seed| Layout::dealt(fleet, spacing, seed)));
    for (position, _) in fleets.flat_map(|layout| play(&layout, by(Player::Midshipman))) {
        let hits = position.hits();
        if hits.is_empty() || (position.spacing() == Spacing::Touching && hits.len() > 1) {
            continue;
        }
        let (paper, appraisal) = (paper(&position), ai::appraise(&position).unwrap());
        let shot = shown(&paper, Cell::A1, Cells::NONE, &|_| 0, false);
        let advised = (paper.marked(".").into_iter())
            .filter(|&spot| hits.len() == 1 || shot.continues_line(spot))
            .filter_map(|spot| Some((remarks::room(&shot, spot)?, spot)))
            .max_by_key(|(room, _)| (room.both, room.ahead));
        let advised = cell(advised.unwrap().1);
        let remark = appraisal.remark(&position, advised);
        assert!(
            !matches!(
                remark,
                Remark::Mistake(
                    Mistake::WrongSide | Mistake::WrongAxis | Mistake::LeftLine,
                    _
                )
            ),
            "{advised} in {position}"
        );
        all += 1;
        sound += usize::from(!appraisal.grade(advised).is_mistake());
    }
    println!("{sound} of {all} advised shots are best or good");
    assert!(all > 500 && sound * 100 >= all * 90);
}
