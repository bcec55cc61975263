//! A match with a person at another phone.

mod actions;
mod bar;
mod clock;
mod find;
mod invite;
mod join;
mod move_seat;
mod news;
mod notifying;
mod page;
mod phrases;
mod play;
mod rematch;
mod stopped;
mod waiting;

pub use news::OnlineNews;
pub use page::Online;
