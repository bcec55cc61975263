//! Keeps every online match of this browser connected, whichever page is open. So a shot is
//! answered, and a guest is seated, while the player is in the menu or in another match.

mod alert;
mod awake;
mod conduct;
mod connection;
mod finder;
mod host;
mod live_room;
mod pushes;
mod queue_wire;
mod rooms;
mod sealed_seat;
mod sockets;
mod stop;
mod wire;

pub use self::{
    connection::Connection,
    finder::Finder,
    host::Relays,
    live_room::{LiveRoom, last_game_of},
    rooms::{provide_online, use_online},
    sealed_seat::fetch_seat,
    stop::Stop,
};
