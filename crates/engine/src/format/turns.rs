//! A log as text: `C2=x C3=C2-C3 F5=o, A8=o, B1`. Commas part the turns. After `=` comes the
//! answer: `o` a miss, `x` a hit, or the ship that sank. Version 1 has the cells alone, and
//! the fleets supply its answers.

use std::fmt::Write;

use super::save::{Cause, ReadError, damaged};
use crate::{
    board::Cell,
    play::{Battle, Log, Outcome, Refusal},
};

pub(super) fn write(log: &Log) -> String {
    let mut text = String::new();
    let mut shooter = None;
    let answered = log
        .shots()
        .iter()
        .map(|shot| (shot.side, shot.cell, Some(shot.outcome)));
    let unanswered = log.unanswered().iter().map(|cell| (log.turn(), cell, None));
    for (side, cell, outcome) in answered.chain(unanswered) {
        text += match shooter.replace(side) {
            None => "",
            Some(before) if before != side => ", ",
            Some(_) => " ",
        };
        _ = match outcome {
            None => write!(text, "{cell}"),
            Some(Outcome::Miss) => write!(text, "{cell}=o"),
            Some(Outcome::Hit) => write!(text, "{cell}=x"),
            Some(Outcome::Sunk(ship)) => write!(text, "{cell}={ship}"),
        };
    }
    text
}

/// Plays the shots by the rules, which also say where a turn ends. A fleet that is here answers
/// for itself, and must agree with any answer that is written.
pub(super) fn replay(text: &str, battle: &mut Battle) -> Result<(), ReadError> {
    let words = text.split_ascii_whitespace();
    let shots: Option<Vec<_>> = words.map(|word| shot(word.trim_end_matches(','))).collect();
    let shots = shots.ok_or_else(|| damaged(Cause::NoCoordinate))?;
    let mut rest = shots.as_slice();
    while !rest.is_empty() {
        let due = (battle.log().shots_due() as usize).clamp(1, rest.len());
        let (together, later) = rest.split_at(due);
        fire(together, battle).map_err(damaged)?;
        rest = later;
    }
    Ok(())
}

fn fire(shots: &[(Cell, Option<Outcome>)], battle: &mut Battle) -> Result<(), Refusal> {
    let earlier = battle.log().shots().len();
    battle.fire(shots.iter().map(|&(cell, _)| cell).collect())?;
    let outcomes: Vec<_> = shots.iter().filter_map(|&(_, outcome)| outcome).collect();
    if !battle.log().unanswered().is_empty() && !outcomes.is_empty() {
        battle.answer(&outcomes)?;
    }
    for (&(cell, written), shot) in shots.iter().zip(&battle.log().shots()[earlier..]) {
        if written.is_some_and(|outcome| (cell, outcome) != (shot.cell, shot.outcome)) {
            return Err(Refusal::FalseAnswer(cell));
        }
    }
    Ok(())
}

fn shot(word: &str) -> Option<(Cell, Option<Outcome>)> {
    let Some((cell, answer)) = word.split_once('=') else {
        return Some((word.parse().ok()?, None));
    };
    let outcome = match answer {
        "o" => Outcome::Miss,
        "x" => Outcome::Hit,
        ship => Outcome::Sunk(ship.parse().ok()?),
    };
    Some((cell.parse().ok()?, Some(outcome)))
}
