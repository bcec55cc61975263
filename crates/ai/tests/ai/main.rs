//! The odds, the players and the review, through the crate's public interface.

mod odds;
mod players;
mod review;
mod support;
