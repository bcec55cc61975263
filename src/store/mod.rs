//! The signals that are saved: the matches, the settings and the history.
//!
//! A change is made in memory, and one effect writes it, trying again for as long as there is no
//! room. Three things can't wait for that effect: an online room or a copy's key, which is saved before
//! anything is sent; a walk-out, whose tab may be about to close; and an import, which says what fitted.

mod archive;
mod backend;
mod backup;
mod copy;
mod dailies;
mod drafts;
mod duels;
mod identity;
mod install_offer;
mod intake;
mod key;
mod known_host;
mod layouts;
mod matches;
mod next_rules;
mod notices;
mod rooms;
mod root;
mod settings;
mod shelf;
mod slot;
mod stored;
mod studies;
#[cfg(test)]
pub mod tests;
mod walk_outs;

pub use self::{
    backup::{ImportError, Imported},
    copy::SavedCopy,
    duels::Destination,
    identity::{Identity, LastTab},
    known_host::KnownHost,
    matches::MatchKind,
    notices::{Notice, Notices},
    rooms::{Rooms, SavedRoom},
    root::{Store, use_drafts, use_earnings, use_layouts, use_settings, use_store},
    settings::{ColourScheme, Settings},
    slot::{Refused, Slot},
    stored::Stored,
    studies::{StudiedSlip, Study},
    walk_outs::SavedWalkOuts,
};
