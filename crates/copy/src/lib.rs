//! The copy of a player's progress that a server keeps. docs/copy.md describes it.

pub mod wire;
