//! The game's own client, with its page open, over real sockets: for the server's tests and its
//! benchmark.

mod pair;
mod phone;
mod search;
mod wires;

use std::net::Ipv4Addr;
use std::time::SystemTime;

pub use pair::Pair;
pub use wires::{connect, open_socket};

/// An address of loopback, which a server takes for a client of its own.
pub fn address(number: u32) -> Ipv4Addr {
    Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 1).to_bits() + number)
}

/// What a site lists that has these servers, each as `IP:PORT`.
pub fn list_of(servers: &[&str]) -> online::Servers {
    let at = |path| Vec::from_iter(servers.iter().map(|it| format!("ws://{it}/{path}")));
    online::Servers {
        relays: at("relay"),
        referees: at("relay/referee"),
    }
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

pub fn random() -> online::Random {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).unwrap();
    bytes
}
