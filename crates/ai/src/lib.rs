//! The computer's side of Battleship: the odds of a position, the players, and the game review.
//!
//! Everything here is a pure function of a [`Position`](engine::Position), which holds no layout.
//! The method is described in docs/computer.md and the scores in docs/review.md.
//!
//! ```
//! use ai::Player;
//!
//! let line = "quick apart xx....../......../......../......../......../......../......../........";
//! let decision = ai::choose(Player::Admiral, &line.parse().unwrap()).unwrap();
//! assert_eq!(decision.cell.to_string(), "C1");
//! ```

mod belief;
mod berth;
mod cadet;
mod census;
mod decision;
mod dice;
mod endgame;
mod expert;
mod hider;
mod midshipman;
mod mixture;
mod odds;
mod plan;
mod player;
mod puzzle;
mod review;
mod spots;
mod taste;
mod terms;
mod typical;
mod worth;

pub use census::{Count, TooLarge, count, is_possible};
pub use decision::{Decision, Explanation, Habit, Reason};
pub use odds::Odds;
pub use player::{Player, STRATEGY, choose, explain};
pub use review::{Appraisal, Attempt, Grade, Mistake, Tip, Verdict, appraise, verdict};
pub use typical::typical_shots;
