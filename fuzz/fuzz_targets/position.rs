//! Any line is refused or is a position, and every player has a shot in a possible one.

#![no_main]

use ai::Player;
use engine::Position;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let Ok(position) = line.parse::<Position>() else {
        return;
    };
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    let has_a_shot = !position.afloat().is_empty() && ai::is_possible(&position) == Ok(true);
    for &player in Player::ALL {
        let decision = ai::choose(player, &position);
        assert!(!has_a_shot || decision.is_some_and(|shot| position.untried().contains(shot.cell)));
    }
});
