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

mod cadet;
mod decision;
mod dice;
mod midshipman;
mod odds;
mod player;
mod review;
mod sample;
mod spots;
mod typical;

pub use decision::{Decision, Explanation, Habit, Reason};
pub use odds::Odds;
pub use player::{Player, STRATEGY, choose, explain};
pub use review::{Appraisal, Attempt, Grade, Tip, Verdict, appraise, verdict};
pub use typical::typical_shots;
