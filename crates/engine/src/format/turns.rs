//! A log as text: `C2=x C3=C2-C3 F5=o, A8=o, B1`. Commas part the turns. After `=` comes the
//! answer: `o` a miss, `x` a hit, or the ship that sank. Version 1 has the cells alone, and
//! the fleets supply its answers. On paper, `!F5=x` corrects an earlier answer.

use std::fmt::Write;

use super::save::{Cause, ReadError, damaged};
use crate::{
    board::Cell,
    play::{Battle, Log, Outcome, Refusal},
};

const CORRECTION: &str = "!";

/// `said` are the answers so far to a salvo that awaits more.
pub(super) fn write(log: &Log, said: &[Outcome]) -> String {
    let (mut text, mut shooter) = (String::new(), None);
    let mut put = |side, sign, cell: Cell, outcome| {
        text += match shooter.replace(side) {
            None => "",
            Some(before) if before != side => ", ",
            Some(_) => " ",
        };
        _ = match outcome {
            None => write!(text, "{cell}"),
            Some(Outcome::Miss) => write!(text, "{sign}{cell}=o"),
            Some(Outcome::Hit) => write!(text, "{sign}{cell}=x"),
            Some(Outcome::Sunk(ship)) => write!(text, "{sign}{cell}={ship}"),
        };
    };
    for (count, shot) in (1..).zip(log.shots()) {
        put(shot.side, "", shot.cell, Some(shot.outcome));
        for correction in log.corrections().iter().filter(|it| it.after == count) {
            let new = correction.shot;
            put(shot.side, CORRECTION, new.cell, Some(new.outcome));
        }
    }
    for (place, cell) in log.unanswered().iter().enumerate() {
        put(log.turn(), "", cell, said.get(place).copied());
    }
    text
}

/// Plays the shots by the rules, which also say where a turn ends. A fleet that is here answers
/// for itself, and must agree with any answer that is written.
pub(super) fn replay(text: &str, battle: &mut Battle) -> Result<(), ReadError> {
    let words = text.split_ascii_whitespace();
    let words: Vec<_> = words.map(|word| word.trim_end_matches(',')).collect();
    let mut rest = words.as_slice();
    while let Some(first) = rest.first() {
        let taken = if let Some(word) = first.strip_prefix(CORRECTION) {
            let Some((cell, Some(outcome))) = shot(word) else {
                return Err(damaged(Cause::NoCoordinate));
            };
            battle.correct(cell, outcome).map_err(damaged)?;
            1
        } else {
            let due = (battle.log().shots_due() as usize).clamp(1, rest.len());
            let shots: Option<Vec<_>> = rest[..due].iter().copied().map(shot).collect();
            let shots = shots.ok_or_else(|| damaged(Cause::NoCoordinate))?;
            fire(&shots, battle).map_err(damaged)?;
            due
        };
        rest = &rest[taken..];
    }
    Ok(())
}

fn fire(shots: &[(Cell, Option<Outcome>)], battle: &mut Battle) -> Result<(), Refusal> {
    let earlier = battle.log().shots().len();
    battle.fire(shots.iter().map(|&(cell, _)| cell).collect())?;
    let outcomes: Vec<_> = shots.iter().filter_map(|&(_, outcome)| outcome).collect();
    if !battle.log().unanswered().is_empty() {
        match &outcomes[..] {
            [] => {}
            said if battle.seats().is_on_paper() => {
                said.iter().try_for_each(|&one| battle.answer_aloud(one))?;
            }
            outcomes => battle.answer(outcomes)?,
        }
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
