//! Phones and relays in one process, under a seeded clock and network.

mod cheats;
mod matches;
mod outsiders;
mod presence;
mod relay;
mod seats;
mod world;
