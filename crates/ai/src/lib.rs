//! The computer's side of Battleship: the odds of a position, the players, the review and
//! the exercises.
//!
//! Everything here but [`hiding`] is a pure function of a [`Position`](engine::Position), which holds no layout.
//! The method is described in docs/computer.md and the scores in docs/review.md.
//!
//! ```
//! use ai::Player;
//!
//! let line = "quick apart xx....../......../......../......../......../......../......../........";
//! let decision = ai::choose(Player::Admiral, &line.parse().unwrap()).unwrap();
//! assert_eq!(decision.cell.to_string(), "C1");
//! ```

mod cost;
mod count;
pub mod hiding;
mod players;
mod prior;
mod review;
mod training;

pub use cost::paired_cost;
pub use count::{Count, Megabytes, Odds, TooLarge, Ways, conflict, count, is_possible};
pub use players::{
    Decision, Explanation, Player, Question, Reason, STRATEGY, SearchUse, choose, explain,
    typical_shots,
};
pub use prior::Habit;
pub use review::{
    Appraisal, Attempt, Cost, Grade, Luck, Mistake, Par, Race, Remark, Slip, Tip, TurningPoint,
    Verdict, appraise, appraise_salvo, turning_point, verdict,
};
pub use training::{Example, Order, generate, theme_of};
