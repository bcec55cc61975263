//! Matches played on a clock that the test moves.

mod computer;
mod friends;
mod opponents;
mod phone;
mod remote;
mod salvos;
