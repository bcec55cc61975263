//! The queue in which strangers meet. It passes two keys across, and learns no secret.
//!
//! A server has a [`Queue`] hear each [`Seek`], and sends the [`News`] that come of it. Each says
//! all that its side has to say, so a lost one is made good by the next.

mod line;
mod standing;
mod walk_outs;
mod wire;

pub use self::{
    line::{Place, Queue},
    walk_outs::WalkOuts,
    wire::{Company, News, Partner, Seek, Stage},
};
pub(crate) use wire::{MOST_SERVERS, ServerTag};

/// Where the queue is, after its referee's address.
pub const PATH: &str = "queue";
