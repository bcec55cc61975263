use engine::{Game, Seat, Side, Target};

use super::{Names, text};

/// What a lone shooter is to do.
pub fn solo_goal(game: &Game) -> String {
    let (words, text, rules) = (text(), text().daily_page(), game.rules());
    match game.seats().opponent() {
        Seat::Target(Target::Daily(day)) => (text.daily_goal)(&words.day(day)),
        Seat::Target(Target::Practice(day)) => (text.practice_goal)(&words.day(day)),
        _ => {
            let more = match game.rival() {
                Some(rival) => (text.rival_took)(rival.shots().len()),
                None => words.rules(rules.fleet, rules.spacing),
            };
            (text.challenge_goal)(Names::of(game).name(Side::P2), &more)
        }
    }
}
