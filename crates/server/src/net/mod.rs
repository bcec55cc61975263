//! From a TCP connection to a request or a socket, each counted against its client's share.

mod headers;
mod http;
mod peer;
mod proxies;
mod socket;
mod stream;

pub use http::Door;
pub use peer::Peer;
pub use proxies::Proxies;
pub use socket::{Farewell, Heard, Socket};
