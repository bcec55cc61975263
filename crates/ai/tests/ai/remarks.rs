//! Shots whose words were once untrue, and one for each kind of mistake about a line.

use ai::{Habit, Mistake, Player, Reason, Remark};
use engine::{link::Link, *};

use crate::support::*;

fn remark(position: &Position, cell: &str) -> Remark {
    ai::appraise(position).unwrap().remark(position, at(cell))
}

/// The classic board, with these hits and misses.
fn marked(hits: &str, misses: &[&str]) -> Position {
    let mut chart = Chart::new(Fleet::Classic, Spacing::Apart);
    cells(hits)
        .iter()
        .for_each(|cell| chart.note(cell, Outcome::Hit));
    misses
        .iter()
        .for_each(|name| chart.note(at(name), Outcome::Miss));
    chart.position()
}

/// A small board with one ship.
fn last_ship(length: u8, hit: &str, misses: &str) -> Position {
    let mut chart = Chart::new(Fleet::custom(6, &[length]).unwrap(), Spacing::Apart);
    chart.note(at(hit), Outcome::Hit);
    cells(misses)
        .iter()
        .for_each(|cell| chart.note(cell, Outcome::Miss));
    chart.position()
}

fn mistake(position: &Position, cell: &str) -> Option<Mistake> {
    match remark(position, cell) {
        Remark::Mistake(mistake, _) => Some(mistake),
        _ => None,
    }
}

#[test]
fn a_shot_at_the_centre_is_not_put_down_to_ships_at_the_edges() {
    let ships = "A1-A4 A6-A8 J1-J3 J5-J6 J8-J9 A10-B10 D3 G5 E7 F1";
    let layout = Layout::parse(Fleet::Notebook, Spacing::Apart, ships).unwrap();
    let mut suspected = Cells::NONE;
    for (position, cell) in play(&layout, by(Player::Admiral)) {
        if ai::choose(Player::Admiral, &position).unwrap().reason == Reason::Suspects(Habit::Edges)
        {
            suspected |= cell.into();
        }
    }
    let is_central = |cell: Cell| (2..8).contains(&cell.column()) && (2..8).contains(&cell.row());
    assert!(
        !suspected.is_empty() && !suspected.iter().any(is_central),
        "{suspected}"
    );
}

#[test]
fn the_roomiest_side_is_not_called_cramped() {
    let Ok(Link::Review(record)) = "#r14GtumkUe7XpdaCfuvcWuCwIioz41PzjPv".parse::<Link>() else {
        panic!("the link is a review");
    };
    let place = record
        .shots_by(Side::P1)
        .position(|shot| shot.cell == at("C5"));
    let position = record.chart_before(Side::P1, place.unwrap()).position();
    assert_eq!(mistake(&position, "C5"), None, "{position}");
}

#[test]
fn a_shot_that_may_hit_the_hit_ship_does_not_leave_it() {
    assert_eq!(mistake(&marked("H3", &[]), "H1"), None);
    assert_eq!(
        mistake(&last_ship(3, "C3", "B3"), "C5"),
        Some(Mistake::TooFar)
    );
    assert_eq!(
        mistake(&marked("H3", &[]), "I5"),
        Some(Mistake::LeftWounded)
    );
}

#[test]
fn leaving_a_line_and_leaving_a_gap_are_told_apart() {
    assert_eq!(
        mistake(&marked("D5 E5", &[]), "B4"),
        Some(Mistake::LeftLine)
    );
    assert_eq!(mistake(&marked("D5 E5", &[]), "D4"), Some(Mistake::Corner));
    assert_eq!(mistake(&marked("D5 F5", &[]), "D4"), Some(Mistake::LeftGap));
}

#[test]
fn of_two_sure_cells_the_better_one_is_beside_the_hit() {
    // With the four-decker sunk, three hits in a corner are the five-decker.
    let mut chart = Chart::of(&marked("A1 B1 C1 A10 B10 C10", &[]));
    let wreck = Ship::new(at("A10"), 4, Heading::Across).unwrap();
    chart.note(at("D10"), Outcome::Sunk(wreck));
    let appraisal = ai::appraise(&chart.position()).unwrap();
    assert_eq!(appraisal.first_choice(), Some(at("D1")));
}

#[test]
fn the_helps_advice_on_where_to_start_agrees_with_the_marks() {
    for fleet in [Fleet::Quick, Fleet::Classic, Fleet::Notebook] {
        for (spacing, starts) in [(Spacing::Apart, "E1 A5"), (Spacing::Touching, "E5")] {
            let opening = ai::appraise(&Chart::new(fleet, spacing).position()).unwrap();
            assert!(
                opening.best().covers(cells(starts)),
                "{fleet:?} {spacing:?}"
            );
        }
    }
}
