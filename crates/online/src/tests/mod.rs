//! Phones and relays in one process, under a seeded clock and network.

mod absent;
mod bad_referees;
mod cheats;
mod clocks;
mod deadlines;
mod matches;
mod outsiders;
mod presence;
mod queue;
mod real_relays;
mod referee;
mod relay;
mod release_2;
mod seats;
mod secrecy;
mod strangers;
mod stray_keys;
mod ways_out;
mod world;
