//! Phones and relays in one process, under a seeded clock and network.

mod cheats;
mod deadlines;
mod matches;
mod outsiders;
mod presence;
mod real_relays;
mod relay;
mod release_2;
mod seats;
mod ways_out;
mod world;
