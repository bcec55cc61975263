//! What every screen has around its contents, and how one gives way to another.

mod announcer;
mod dead_end;
mod dialog;
mod frame;
mod keyed;
mod lazy;
mod notice;
mod redirect;
mod share_button;
mod tap_gate;

pub use announcer::{Announcer, announce};
pub use dead_end::{BadLink, DeadEnd, OtherLink};
pub use dialog::{Confirm, Dialog, DialogRef};
pub use frame::{Screen, TabTitle, TitleRef};
pub use keyed::Keyed;
pub(crate) use lazy::lazy;
pub use lazy::{Lazy, Loading, preload_screens};
pub use notice::NoticeStrip;
pub use redirect::Redirect;
pub use share_button::ShareButton;
pub use tap_gate::{TapGate, tap_gate};
