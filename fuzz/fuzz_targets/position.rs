//! Any line is refused or is a position, and every player has a shot and a salvo in a possible one.

#![no_main]

use ai::{Player, Question};
use engine::{Cells, Position};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(position) = line.parse::<Position>() else {
        return;
    };
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    let has_a_shot = !position.afloat().is_empty()
        && ai::is_possible(&position, ai::Megabytes::USUAL) == Ok(true);
    for &player in Player::ALL {
        let decision = ai::choose(player, &position);
        assert!(!has_a_shot || decision.is_some_and(|shot| position.untried().contains(shot.cell)));

        // The line's length stands in for two more inputs.
        let (plan, shots) = (line.len() as u32, line.len() as u32 % 10 + 1);
        let question = Question {
            player,
            plan,
            shots,
            position: position.clone(),
        };
        let (salvo, untried) = (question.cells(), position.untried());
        let is_full =
            |cells: Cells| untried.covers(cells) && cells.len() == shots.min(untried.len());
        assert!(!has_a_shot || salvo.is_some_and(is_full));
    }
});
