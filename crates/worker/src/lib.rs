//! What the page asks of `ai`, and how the questions and answers travel.
//!
//! A [`Request`] goes as one line, `VERB TERMS POSITION`, so the worker is never sent a layout.
//! The terms are joined by commas. Its answer comes back as an `Option`, in postcard.

use std::fmt::Write;

use ai::{Appraisal, Explanation, Order, Player, Race, Turn};
use engine::{Cell, Cells, Firing, Position, Side, Theme};
use serde::{Serialize, de::DeserializeOwned};

/// The worker's first message. One of another release sends another.
pub const GREETING: &str = env!("FINGERPRINT");

/// A question, and the type of its answer. One about a salvo has a part for each shot, in reading order.
pub trait Request {
    type Answer: Serialize + DeserializeOwned;

    /// Works the answer out. A finished or impossible position has none.
    fn answer(&self) -> Option<Self::Answer>;

    /// The line for [`respond`].
    fn encode(&self) -> String;

    /// Reads what [`respond`] gave.
    fn decode(response: &[u8]) -> Option<Self::Answer> {
        postcard::from_bytes(response).ok()?
    }
}

/// Where a player fires: `choose PLAYER,PLAN,SHOTS POSITION`.
pub struct Choose(pub Turn);

impl Request for Choose {
    type Answer = Vec<Cell>;

    fn answer(&self) -> Option<Vec<Cell>> {
        Some(self.0.cells()?.iter().collect())
    }

    fn encode(&self) -> String {
        turn_line("choose", &self.0)
    }
}

/// The same, with what each choice was based on.
pub struct Explain(pub Turn);

impl Request for Explain {
    type Answer = Vec<Explanation>;

    fn answer(&self) -> Option<Vec<Explanation>> {
        self.0.explain()
    }

    fn encode(&self) -> String {
        turn_line("explain", &self.0)
    }
}

/// What the coach makes of a shot, or of each in a salvo: `appraise CELLS POSITION`.
pub struct Appraise(pub Position, pub Cells);

impl Request for Appraise {
    type Answer = Vec<Appraisal>;

    fn answer(&self) -> Option<Vec<Appraisal>> {
        ai::appraise_salvo(&self.0, self.1)
    }

    fn encode(&self) -> String {
        let mut cells = String::new();
        for cell in self.1.iter() {
            _ = write!(cells, "{cell},");
        }
        format!("appraise {cells} {}", self.0)
    }
}

/// `P1`'s chance to win: `race FIRING,TURN,PLAYER,PLAYER POSITION;POSITION`.
pub struct Forecast(pub Race);

impl Request for Forecast {
    type Answer = u8;

    fn answer(&self) -> Option<u8> {
        self.0.chance()
    }

    fn encode(&self) -> String {
        let Race {
            firing,
            turn,
            players: [first, second],
            positions: [first_knows, second_knows],
        } = &self.0;
        let terms = [turn.name(), first.name(), second.name()].join(",");
        format!(
            "race {},{terms} {first_knows};{second_knows}",
            *firing as u8
        )
    }
}

/// The text of a new exercise's position: `generate THEME,LEVEL,SEED EMPTY_BOARD`.
pub struct Generate(pub Order);

impl Request for Generate {
    type Answer = String;

    fn answer(&self) -> Option<String> {
        Some(ai::generate(&self.0)?.to_string())
    }

    fn encode(&self) -> String {
        let Order {
            theme,
            level,
            seed,
            board,
        } = &self.0;
        format!("generate {},{level},{seed} {board}", theme.name())
    }
}

fn turn_line(verb: &str, turn: &Turn) -> String {
    let (player, position) = (turn.player.name(), &turn.position);
    format!("{verb} {player},{},{} {position}", turn.plan, turn.shots)
}

/// Answers an encoded request, in the worker or in the page. Empty if the line is malformed.
pub fn respond(line: &str) -> Vec<u8> {
    try_respond(line).unwrap_or_default()
}

fn try_respond(line: &str) -> Option<Vec<u8>> {
    fn respond_to(request: impl Request) -> Option<Vec<u8>> {
        postcard::to_allocvec(&request.answer()).ok()
    }

    let (verb, rest) = line.split_once(' ')?;
    let (terms, positions) = rest.split_once(' ')?;
    let (cells, mut terms) = (
        terms.split_terminator(',').map(Cell::parse),
        terms.split(','),
    );
    let mut positions = positions.split(';');
    let (mut term, mut position) = (|| terms.next(), || positions.next()?.parse().ok());
    let mut turn = || {
        Some(Turn {
            player: Player::from_name(term()?)?,
            plan: term()?.parse().ok()?,
            shots: term()?.parse().ok()?,
            position: position()?,
        })
    };
    match verb {
        "choose" => respond_to(Choose(turn()?)),
        "explain" => respond_to(Explain(turn()?)),
        "appraise" => respond_to(Appraise(position()?, cells.collect::<Option<_>>()?)),
        "race" => respond_to(Forecast(Race {
            firing: *Firing::ALL.get(term()?.parse::<usize>().ok()?)?,
            turn: Side::from_name(term()?)?,
            players: [Player::from_name(term()?)?, Player::from_name(term()?)?],
            positions: [position()?, position()?],
        })),
        "generate" => respond_to(Generate(Order {
            theme: Theme::from_name(term()?)?,
            level: term()?.parse().ok()?,
            seed: term()?.parse().ok()?,
            board: position()?,
        })),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;

    const LINE: &str = "6x6:4,3,2 apart xx..../....../....o./....../....../......";

    fn travels<R: Request<Answer: PartialEq + Debug>>(request: R) -> R::Answer {
        let answer = R::decode(&respond(&request.encode()));
        assert_eq!(answer, request.answer());
        answer.unwrap()
    }

    #[test]
    fn each_request_comes_back_with_its_own_answer() {
        let turn = Turn {
            player: Player::Admiral,
            plan: 999_999,
            shots: 3,
            position: LINE.parse().unwrap(),
        };
        let cells = travels(Choose(turn.clone()));
        assert_eq!((cells.len(), cells[0].to_string()), (3, "C1".to_owned()));
        assert_eq!(travels(Explain(turn.clone())).len(), 3);
        let salvo = cells.into_iter().collect();
        assert_eq!(travels(Appraise(turn.position.clone(), salvo)).len(), 3);

        let board = engine::Chart::new(turn.position.fleet(), turn.position.spacing()).position();
        let race = Race {
            firing: Firing::Salvo,
            turn: Side::P2,
            players: [Player::Cadet, Player::Admiral],
            positions: [board.clone(), turn.position],
        };
        assert!(travels(Forecast(race)) < 50);
        let order = Order {
            theme: Theme::Line,
            level: 1,
            seed: 7,
            board,
        };
        assert!(travels(Generate(order)).starts_with("6x6:4,3,2 apart "));
    }

    #[test]
    fn a_malformed_line_has_no_answer() {
        for line in [
            format!("guess cadet,0,1 {LINE}"),
            format!("choose nobody,0,1 {LINE}"),
            format!("choose cadet,0 {LINE}"),
            format!("appraise Z9 {LINE}"),
            String::new(),
        ] {
            assert!(respond(&line).is_empty(), "{line}");
        }
    }
}
