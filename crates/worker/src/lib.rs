//! What the page asks of `ai`, and how the questions and answers travel.
//!
//! A [`Request`] goes as one line, `VERB PLAYER POSITION`, so the worker is never sent a layout.
//! Its answer comes back as an `Option`, in postcard.

use ai::{Appraisal, Decision, Explanation, Player};
use engine::Position;
use serde::{Serialize, de::DeserializeOwned};

/// The worker's first message. One of another release sends another.
pub const GREETING: &str = env!("FINGERPRINT");

/// A question, and the type of its answer.
pub trait Request: Sized {
    type Answer: Serialize + DeserializeOwned;

    /// The first word of its line.
    const VERB: &'static str;

    fn parts(&self) -> (Player, &Position);

    /// Works the answer out. A finished or impossible position has none.
    fn answer(player: Player, position: &Position) -> Option<Self::Answer>;

    /// The line for [`respond`].
    fn encode(&self) -> String {
        let (player, position) = self.parts();
        line(Self::VERB, player, position)
    }

    /// Reads what [`respond`] gave.
    fn decode(response: &[u8]) -> Option<Self::Answer> {
        postcard::from_bytes(response).ok()?
    }
}

/// Where a player fires.
pub struct Choose(pub Player, pub Position);

impl Request for Choose {
    type Answer = Decision;
    const VERB: &'static str = "choose";

    fn parts(&self) -> (Player, &Position) {
        (self.0, &self.1)
    }

    fn answer(player: Player, position: &Position) -> Option<Decision> {
        ai::choose(player, position)
    }
}

/// The same, with what the choice was based on.
pub struct Explain(pub Player, pub Position);

impl Request for Explain {
    type Answer = Explanation;
    const VERB: &'static str = "explain";

    fn parts(&self) -> (Player, &Position) {
        (self.0, &self.1)
    }

    fn answer(player: Player, position: &Position) -> Option<Explanation> {
        ai::explain(player, position)
    }
}

/// What the coach makes of every shot in a position.
pub struct Appraise(pub Position);

impl Request for Appraise {
    type Answer = Appraisal;
    const VERB: &'static str = "appraise";

    fn parts(&self) -> (Player, &Position) {
        (Player::Coach, &self.0)
    }

    fn answer(_: Player, position: &Position) -> Option<Appraisal> {
        ai::appraise(position)
    }
}

fn line(verb: &str, player: Player, position: &Position) -> String {
    format!("{verb} {} {position}", player.name())
}

/// Answers an encoded request, in the worker or in the page. Empty if the line is malformed.
pub fn respond(line: &str) -> Vec<u8> {
    try_respond(line).unwrap_or_default()
}

fn try_respond(line: &str) -> Option<Vec<u8>> {
    fn respond_to<R: Request>(player: Player, position: &Position) -> Option<Vec<u8>> {
        postcard::to_allocvec(&R::answer(player, position)).ok()
    }

    let (verb, rest) = line.split_once(' ')?;
    let (player, position) = rest.split_once(' ')?;
    let (player, position) = (Player::from_name(player)?, position.parse().ok()?);
    match verb {
        Choose::VERB => respond_to::<Choose>(player, &position),
        Explain::VERB => respond_to::<Explain>(player, &position),
        Appraise::VERB => respond_to::<Appraise>(player, &position),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str =
        "quick apart xx....../......../....o.../......../......../......../......../........";

    fn ask<R: Request>(request: R) -> R::Answer {
        R::decode(&respond(&request.encode())).unwrap()
    }

    #[test]
    fn each_request_comes_back_with_its_own_answer() {
        let (player, position) = (Player::Admiral, || LINE.parse::<Position>().unwrap());
        assert_eq!(ask(Choose(player, position())).cell.to_string(), "C1");
        assert_eq!(
            Some(ask(Explain(player, position()))),
            ai::explain(player, &position())
        );
        assert_eq!(Some(ask(Appraise(position()))), ai::appraise(&position()));
    }

    #[test]
    fn a_malformed_line_has_no_answer() {
        for line in [
            format!("guess cadet {LINE}"),
            format!("choose nobody {LINE}"),
            String::new(),
        ] {
            assert_eq!(Choose::decode(&respond(&line)), None);
        }
    }
}
