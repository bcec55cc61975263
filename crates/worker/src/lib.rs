//! What the page asks of `ai`, and how the questions and answers travel.
//!
//! Both travel as JSON. A [`Request`] is made of positions, so the worker is never sent a layout.
//!
//! ```
//! let request = r#"{"choose": {"player": "admiral", "plan": 0, "shots": 1,
//!     "position": "5x5:3,2 apart xx.../...../...../...../....."}}"#;
//! assert_eq!(worker::respond(request), r#"["C1"]"#);
//! ```

use ai::{Appraisal, Explanation, Order, Par, Question, Race};
use engine::{Cell, Cells, Chart, Hiding, Position};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The worker's first message. One of another release sends another.
pub const GREETING: &str = env!("FINGERPRINT");

/// A question, and the type of its answer. One about a salvo has a part for each shot, in reading order.
pub trait Request {
    type Answer: Serialize + DeserializeOwned;

    /// Works the answer out. A finished or impossible position has none.
    fn answer(&self) -> Option<Self::Answer>;

    /// The text for [`respond`].
    fn encode(&self) -> String;

    /// Reads what [`respond`] gave.
    fn decode(response: &str) -> Option<Self::Answer> {
        serde_json::from_str(response).ok()?
    }
}

/// Where a player fires.
pub struct Choose(pub Question);

impl Request for Choose {
    type Answer = Vec<Cell>;

    fn answer(&self) -> Option<Vec<Cell>> {
        Some(self.0.cells()?.iter().collect())
    }

    fn encode(&self) -> String {
        json(&Message::Choose(self.0.clone()))
    }
}

/// The same, with what each choice was based on.
pub struct Explain(pub Question);

impl Request for Explain {
    type Answer = Vec<Explanation>;

    fn answer(&self) -> Option<Vec<Explanation>> {
        self.0.explain()
    }

    fn encode(&self) -> String {
        json(&Message::Explain(self.0.clone()))
    }
}

/// What the coach makes of a shot, or of each in a salvo, knowing the hider's habit if it has one.
pub struct Appraise(pub Position, pub Cells, pub Option<Hiding>);

impl Request for Appraise {
    type Answer = Vec<Appraisal>;

    fn answer(&self) -> Option<Vec<Appraisal>> {
        ai::appraise_salvo(&self.0, self.1, self.2)
    }

    fn encode(&self) -> String {
        json(&Message::Appraise(self.0.clone(), self.1, self.2))
    }
}

/// `P1`'s chance to win.
pub struct Forecast(pub Race);

impl Request for Forecast {
    type Answer = u8;

    fn answer(&self) -> Option<u8> {
        self.0.chance()
    }

    fn encode(&self) -> String {
        json(&Message::Forecast(self.0.clone()))
    }
}

/// The shots that good play would take from a position, in salvos of these sizes.
pub struct Foresee(pub Position, pub Vec<u8>);

impl Request for Foresee {
    type Answer = Par;

    fn answer(&self) -> Option<Par> {
        Par::of(&self.0, &self.1)
    }

    fn encode(&self) -> String {
        json(&Message::Foresee(self.0.clone(), self.1.clone()))
    }
}

/// The marks that no fleet can give together. A possible chart has no answer.
pub struct Doubt(pub Chart);

impl Request for Doubt {
    type Answer = Cells;

    fn answer(&self) -> Option<Cells> {
        ai::conflict(&self.0)
    }

    fn encode(&self) -> String {
        json(&Message::Doubt(self.0.clone()))
    }
}

/// A new exercise's position.
pub struct Generate(pub Order);

impl Request for Generate {
    type Answer = Position;

    fn answer(&self) -> Option<Position> {
        ai::generate(&self.0)
    }

    fn encode(&self) -> String {
        json(&Message::Generate(self.0.clone()))
    }
}

/// A request on its way.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Choose(Question),
    Explain(Question),
    Appraise(Position, Cells, Option<Hiding>),
    Forecast(Race),
    Foresee(Position, Vec<u8>),
    Doubt(Chart),
    Generate(Order),
}

/// The response to a text that is no request.
#[derive(Serialize)]
struct Malformed {
    error: String,
}

/// Answers an encoded request, in the worker or in the page: with `null` if it has no answer, and
/// with `{"error": CAUSE}` if it is malformed.
pub fn respond(request: &str) -> String {
    match serde_json::from_str(request) {
        Ok(Message::Choose(question)) => json(&Choose(question).answer()),
        Ok(Message::Explain(question)) => json(&Explain(question).answer()),
        Ok(Message::Appraise(position, cells, hiding)) => {
            json(&Appraise(position, cells, hiding).answer())
        }
        Ok(Message::Forecast(race)) => json(&Forecast(race).answer()),
        Ok(Message::Foresee(position, salvos)) => json(&Foresee(position, salvos).answer()),
        Ok(Message::Doubt(chart)) => json(&Doubt(chart).answer()),
        Ok(Message::Generate(order)) => json(&Generate(order).answer()),
        Err(error) => json(&Malformed {
            error: error.to_string(),
        }),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("requests and answers are plain data")
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use ai::Player;
    use engine::{BySide, Firing, Side, Theme};
    use serde_json::json;

    use super::*;

    const LINE: &str = "6x6:4,3,2 apart xx..../....../....o./....../....../......";

    fn travels<R: Request<Answer: PartialEq + Debug>>(request: R) -> R::Answer {
        let answer = R::decode(&respond(&request.encode()));
        assert_eq!(answer, request.answer());
        answer.unwrap()
    }

    #[test]
    fn each_request_comes_back_with_its_own_answer() {
        let question = Question {
            player: Player::Admiral,
            plan: 999_999,
            shots: 3,
            position: LINE.parse().unwrap(),
        };
        let cells = travels(Choose(question.clone()));
        assert_eq!((cells.len(), cells[0].to_string()), (3, "C1".to_owned()));
        assert_eq!(travels(Explain(question.clone())).len(), 3);
        let salvo = cells.into_iter().collect();
        assert_eq!(
            travels(Appraise(
                question.position.clone(),
                salvo,
                Some(Hiding::Edge)
            ))
            .len(),
            3
        );

        let board =
            engine::Chart::new(question.position.fleet(), question.position.spacing()).position();
        let race = Race {
            firing: Firing::Salvo,
            turn: Side::P2,
            players: BySide::new(Player::Cadet, Player::Admiral),
            positions: BySide::new(board.clone(), question.position),
        };
        assert!(travels(Forecast(race)) < 50);
        assert!(travels(Foresee(board.clone(), vec![2, 1])).mean > 9.0);
        let touching = "5x5:3,2 apart 22.../..x../...../...../....."
            .parse()
            .unwrap();
        assert_eq!(travels(Doubt(touching)).to_string(), "A1 B1 C2");
        let order = Order {
            theme: Theme::Line,
            level: 1,
            seed: 7,
            board,
        };
        assert!(
            travels(Generate(order))
                .to_string()
                .starts_with("6x6:4,3,2 apart ")
        );
    }

    #[test]
    fn a_malformed_request_gets_its_cause_and_no_answer() {
        let question = |player| json!({"player": player, "plan": 0, "shots": 1, "position": LINE});
        for (request, cause) in [
            (
                json!({"guess": question("cadet")}).to_string(),
                "unknown variant `guess`",
            ),
            (
                json!({"choose": question("nobody")}).to_string(),
                "unknown variant `nobody`",
            ),
            (
                json!({"choose": {"player": "cadet", "plan": 0, "position": LINE}}).to_string(),
                "missing field `shots`",
            ),
            (
                json!({"appraise": [LINE, "Z9", null]}).to_string(),
                "expected a cell",
            ),
            (String::new(), "EOF"),
        ] {
            let response = respond(&request);
            assert!(response.contains(cause), "{request}: {response}");
            assert_eq!(Choose::decode(&response), None);
        }
    }
}
