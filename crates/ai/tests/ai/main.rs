//! The odds, the players and the review, through the crate's public interface.

mod claims;
mod conflicts;
mod costs;
mod custom;
mod hiding;
mod odds;
mod plans;
mod players;
mod race;
mod remarks;
mod review;
mod salvos;
mod support;
mod training;
mod voyage;
