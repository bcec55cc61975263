//! The odds, the players and the review, through the crate's public interface.

mod custom;
mod odds;
mod plans;
mod players;
mod review;
mod salvos;
mod support;
