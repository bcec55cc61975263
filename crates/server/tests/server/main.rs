//! The binary as an operator runs it, from a folder of its own, on loopback.

mod line;
mod player;
mod process;
mod push_service;
mod pushes;
mod referee;
mod referee_data;
mod relay;
