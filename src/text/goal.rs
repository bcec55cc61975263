use engine::{Game, Seat, Side, Target};

use super::{Names, t};

/// What a lone shooter is to do. The daily fleet's page has words of its own.
pub fn solo_goal(game: &Game) -> String {
    match game.seats().opponent() {
        Seat::Target(Target::Practice(day)) => t!("practice-goal", day = super::day(day)),
        _ => {
            let more = match (game.rival(), game.unclaimed()) {
                (Some(rival), _) => t!("challenge-rival-took", count = rival.shots().len()),
                (_, Some(result)) => t!("challenge-senders-result", count = result.shots().len()),
                _ => super::rules(game.rules().fleet, game.rules().spacing),
            };
            t!(
                "challenge-goal",
                name = Names::of(game).name(Side::P2),
                more = more
            )
        }
    }
}
